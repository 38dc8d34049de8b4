import { expect, it } from 'vitest';
import { Device, settle } from '../../../testing/device';
import { withStroke } from '../rules/editing';
import { read } from '../rules/testing';
import { DrawMode } from './draw';
import { MakeMode } from './make';
import { SolveMode } from './solve';

/** All three tabs on one device, with Solve opened first and on the screen. */
async function tabsOn(device) {
  let others;
  const solve = await device.open('maze', (host) => {
    const first = new SolveMode(host);
    others = { draw: new DrawMode(host), make: new MakeMode(host) };
    return first;
  });
  await settle();
  return { solve, ...others };
}

it('solves what is made and drawn, and undoes both from any tab', async () => {
  const { solve, draw, make } = await tabsOn(new Device());
  const first = solve.maze;
  make.make({ width: 5, height: 5 });
  await settle();
  draw.commit(withStroke(draw.maze, { x: 0, y: 2 }, { x: 4, y: 2 }, 1));
  await settle();
  expect([solve.runs.value.length, solve.winner, make.generation.value]).toEqual([
    1,
    undefined,
    undefined,
  ]);
  solve.session.history.undo();
  await settle();
  expect([solve.winner.trace.path.at(-1), make.generation.value.maze]).toEqual([24, draw.maze]);
  make.session.history.undo();
  expect(draw.maze).toBe(first);
});

it('steps through the pseudocode line by line, to the end', async () => {
  const { solve } = await tabsOn(new Device());
  await solve.receive(read('OO\nOO').maze);
  solve.choose(['bfs']);
  await settle();
  solve.animation.seek(0, true);
  const seen = [];
  for (; solve.solverState.value; solve.nextLine())
    seen.push(`${solve.solverState.value.line} ${solve.solverState.value.waiting.join('')}`);
  expect(seen.join()).toBe(
    'begin 0,oldest ,isEnd ,add 21,oldest 1,isEnd 1,add 13,oldest 3,isEnd 3,add 3,oldest ,isEnd ',
  );
});
