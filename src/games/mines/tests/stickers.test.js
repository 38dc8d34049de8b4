import { describe, expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { dayBefore } from '../../../session/dailies/days';
import { Device, settle } from '../../../testing/device';
import { drivers } from '../../../testing/drivers/all';
import { entriesOf, pages } from '../../../testing/sticker-tests';
import { LEVELS } from '../rules/modern/levels';

/** The stickers on the card of a game that is played by these steps. */
async function earnedIn(name, steps, stored = {}) {
  const device = new Device(entriesOf(stored));
  const mode = await device.open(name.split('/')[0], drivers[name].create);
  for (const step of steps) {
    await step(mode, device);
    await settle();
  }
  return mode.session.result.stickers;
}

describe('a game', () => {
  const { work, finish, hints } = drivers['mines/modern'];
  const expert = (mode) => mode.startAgain(LEVELS.expert);
  const firstClick = (mode) => mode.play([{ kind: 'open', cell: 0 }]);

  it('earns an Expert win without flags only without flags', async () => {
    expect(await earnedIn('mines/modern', [expert, firstClick, finish])).toContain(
      'mines-no-flags',
    );
    const flagged = await earnedIn('mines/modern', [expert, work, finish]);
    expect(flagged).toContain('mines-expert');
    expect(flagged).not.toContain('mines-no-flags');
  });

  it('earns none with a hint, and none twice', async () => {
    expect(await earnedIn('mines/modern', [work, hints.hint, finish])).toEqual([]);
    const stickers = { 'mines-first': '2026-01-01', 'mines-efficient': '2026-01-01' };
    expect(await earnedIn('mines/modern', [work, finish], { stickers })).toEqual(['mines-quick']);
  });

  it('earns those across games with the last that they need', async () => {
    const others = { tetris: '1', billiards: '1/1', maze: '0:10.0', balls: '1' };
    const days = Object.fromEntries(
      range(7).map((back) => [dayBefore('2026-12-25', back), others]),
    );
    const stickers = Object.fromEntries(
      pages.slice(1).map((page) => [page.STICKERS[0], '2026-01-01']),
    );
    const daily = ({ session }) => session.openDaily();
    expect(await earnedIn('mines/modern', [daily, work, finish], { days, stickers })).toEqual([
      'mines-first',
      'mines-intermediate',
      'recess-full',
      'recess-week',
      'all-five',
    ]);
  });
});
