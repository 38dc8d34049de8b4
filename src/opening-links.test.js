// A link stays in the address until its mode has finished opening it, so that must include any question.
import { expect, it } from 'vitest';
import { Device, fileOf, settle } from './testing/device';
import { drivers } from './testing/drivers/all';

async function playedOn(name, seed) {
  const device = new Device({}, seed);
  const mode = await device.open(name.split('/')[0], drivers[name].create);
  await drivers[name].work?.(mode, device);
  return { device, mode };
}

it('has not finished opening a link while its question stands, in any mode', async () => {
  const asking = [];
  const finishedEarly = [];
  for (const name of Object.keys(drivers)) {
    const { device, mode } = await playedOn(name, 1);
    if (!mode.shared || !mode.files || ('canShare' in mode && !mode.canShare())) continue;
    const friend = await playedOn(name, 2);
    Object.assign(device, { questions: [], answer: new Promise(() => {}) });
    let isFinished = false;
    const opening = mode.files.open(fileOf(friend.mode.shared(), 'link'));
    void Promise.resolve(opening).then(() => (isFinished = true));
    await settle();
    if (device.questions.length > 0) asking.push(name);
    if (device.questions.length > 0 && isFinished) finishedEarly.push(name);
  }
  expect(asking.length).toBeGreaterThan(5);
  expect(finishedEarly).toEqual([]);
});
