// What a release really stored and shared in each mode, begun and finished, still opens with the same results.
// Each file in testing/releases/ was written by the drivers of the commit that it is named after. Never edit one.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { Device, fileOf, settle } from './testing/device';
import { drivers } from './testing/drivers/all';
import { formatNamed } from './testing/formats';

const FOLDER = 'src/testing/releases';
const RECORDED = readdirSync(FOLDER).flatMap((file) =>
  Object.entries(JSON.parse(gunzipSync(readFileSync(`${FOLDER}/${file}`)))).map(
    ([name, recorded]) => ({ release: file.split('.')[0], name, ...recorded }),
  ),
);

/** The device throws if an entry cannot be read and has to be set aside. */
async function open(name, entries) {
  const device = new Device({ ...entries }, 3);
  return { device, mode: await device.open(name.split('/')[0], drivers[name].create) };
}

const summaryOf = ({ outcome, figure, progress }) => ({
  isWon: outcome === 'won',
  figure,
  progress,
});

describe.each(RECORDED)('$name from $release', ({ name, begun, finished }) => {
  it('goes on with what was begun', async () => {
    for (const [key, text] of Object.entries(begun.entries)) formatNamed(key).decode(text);
    const { device, mode } = await open(name, begun.entries);
    expect(mode.session.hasWork).toBe(begun.hasWork);
    if (!finished) return;
    mode.session.resume();
    await drivers[name].finish(mode, device);
    await settle();
    expect(mode.session.isOver).toBe(true);
  });

  it.each([begun.shared, finished?.shared].filter(Boolean))('opens its link: %#', async (link) => {
    const { device, mode } = await open(
      link.opensIn ? name.replace(/\/.*/, `/${link.opensIn}`) : name,
    );
    // Golf's link is to the course that a first game is on, and changes nothing until that game is over.
    if (name === 'billiards/golf') await drivers[name].finish(mode, device);
    const before = mode.session.state;
    await mode.files.open(fileOf({ ...link, content: Buffer.from(link.base64, 'base64') }, 'link'));
    await settle();
    const isShown = mode.session.state !== before || mode.session.replay.value !== undefined;
    expect(isShown || device.handedOver !== undefined).toBe(true);
  });

  if (!finished) return;

  it('has its result, and can be watched again', async () => {
    for (const [key, text] of Object.entries(finished.entries)) formatNamed(key).decode(text);
    const { session } = (await open(name, finished.entries)).mode;
    expect(session.attempt.result).toEqual(finished.result);
    expect([session.isOver, session.canWatch(session.game)]).toEqual([true, true]);
    if (finished.standing)
      expect(summaryOf(session.challenges.standing)).toEqual(finished.standing);
  });

  if (finished.challenge)
    it('gives the same result to beat from its challenge', async () => {
      const { challenges } = (await open(name)).mode.session;
      await challenges.accept(finished.challenge);
      expect(summaryOf(challenges.rival.result)).toEqual(finished.standing);
    });
});
