// The processes of the benchmark. Each answers its parent's questions, and ends with its parent.
import { fork } from 'node:child_process';
import { once } from 'node:events';

export async function startChild(script, args = [], execArgv = []) {
  const child = fork(script, args, { execArgv });
  await once(child, 'message');
  async function ask(name, ...values) {
    child.send([name, ...values]);
    return (await once(child, 'message'))[0];
  }
  return { pid: child.pid, ask, stop: () => child.disconnect() };
}

/** Call this in the child. It also answers `usage`. */
export function answerWith(answers) {
  let megabytes = 0;
  setInterval(() => (megabytes = Math.max(megabytes, process.memoryUsage.rss() / 1e6)), 250);
  const all = { ...answers, usage: () => ({ ...process.cpuUsage(), megabytes }) };
  process.on('message', async ([name, ...values]) =>
    process.send((await all[name](...values)) ?? null),
  );
  process.on('disconnect', () => process.exit());
  process.send('ready');
}
