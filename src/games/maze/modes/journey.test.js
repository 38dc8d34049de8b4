import { expect, it } from 'vitest';
import { Device, settle } from '../../../testing/device';
import { inLanguage } from '../../../testing/texts';
import { STAGES } from '../rules/journey/stages';
import { DOWN, RIGHT, UP } from '../rules/maze';
import { JourneyMode } from './journey';

async function at(id) {
  const heard = [];
  const announce = (text) => heard.push(inLanguage(text));
  const mode = await new Device().open('maze', (host) => new JourneyMode({ ...host, announce }));
  await mode.session.beginFresh({}, STAGES.find((stage) => stage.id === id).number);
  await settle();
  return { mode, heard };
}

it.each(STAGES)('$id can be finished at par from the spoken hints alone', async ({ id }) => {
  const { mode, heard } = await at(id);
  for (let moves = 0; !mode.session.isOver && moves < 200; moves++) {
    mode.showHint();
    mode.go(['Go down.', 'Go right.', 'Go up.', 'Go left.'].indexOf(heard.at(-1)));
  }
  expect(mode.campaign.bests.of(id)).toEqual({ steps: mode.stage.value.par, stars: 2 });
});

it('gives stars by par, and two at most with a hint', async () => {
  const { mode } = await at('keys-1');
  const { par } = mode.stage.value;
  const starsAfter = (steps, help) =>
    mode.campaign.starsFor({ state: { id: 'keys-1', steps } }, { help });
  const fair = Math.floor(1.5 * par);
  expect([par, par + 1, fair, fair + 1].map((steps) => starsAfter(steps))).toEqual([3, 2, 2, 1]);
  expect(starsAfter(par, 'hint')).toBe(2);
});

it('says what is beside the walker, what is still to be found, and what has been', async () => {
  const { mode, heard } = await at('keys-1');
  expect(heard.at(-1)).toMatch(/^Level 1: Keys and doors\. Open: .* 2 down: the round key\.$/);
  mode.go(RIGHT);
  mode.go(RIGHT);
  expect(heard.at(-1)).toMatch(/^No way through: the round door/);
  mode.go(DOWN);
  expect(heard.at(-1)).toMatch(/^Found: the round key/);
});

it('tells a player who is stuck, who can undo at no cost', async () => {
  const { mode } = await at('gates-1');
  mode.go(RIGHT);
  expect(mode.isStuck).toBe(false);
  mode.go(UP);
  mode.go(UP);
  expect(mode.isStuck).toBe(true);
  mode.go(RIGHT);
  mode.backOut();
  expect([mode.isStuck, mode.session.game.moves.length, mode.session.attempt.help]).toEqual([
    false,
    2,
    undefined,
  ]);
});

it('follows a finger that has run ahead, but not through a door', async () => {
  const { mode } = await at('keys-1');
  mode.dragTo(4);
  expect(mode.shown.value.trail).toEqual([0, 1, 2]);
});

it('closes a replay when a move is undone', async () => {
  const { mode } = await at('keys-1');
  mode.go(RIGHT);
  mode.session.watchGame(mode.session.game);
  mode.session.history.undo();
  expect(mode.session.replay.value).toBeUndefined();
});

/** Plays a level by its spoken hints. `isUprightAt` says how the phone is held for each move. Returns the moves that are stored. */
async function movesByEar(id, isUprightAt) {
  const { mode, heard } = await at(id);
  for (let moves = 0; !mode.session.isOver && moves < 200; moves++) {
    mode.setUpright(isUprightAt(moves));
    mode.showHint();
    mode.go(['Go down.', 'Go right.', 'Go up.', 'Go left.'].indexOf(heard.at(-1)));
  }
  expect(mode.session.result.isWon).toBe(true);
  return mode.session.game.moves.map(({ move }) => move);
}

it.each(['keys-1', 'gates-1', 'portals-1', 'dark-1'])(
  'stores the same moves for %s however the phone is held',
  async (id) => {
    const onItsSide = await movesByEar(id, () => false);
    expect(await movesByEar(id, () => true)).toEqual(onItsSide);
    expect(await movesByEar(id, (move) => move % 2 === 0)).toEqual(onItsSide);
  },
);

it('shows, says and traces a turned level as the player sees it', async () => {
  const { mode, heard } = await at('keys-1');
  mode.setUpright(true);
  expect(mode.shown.value.maze).toMatchObject({ width: 5, height: 7 });
  expect(heard.at(-1)).toContain('Open: down. The end is 4 right and 6 down.');
  mode.dragTo(10);
  expect(mode.shown.value.trail).toEqual([0, 5, 10]);
  mode.showHint();
  expect(mode.hint.value.slice(0, 3)).toEqual([10, 11, 12]);
  mode.setUpright(false);
  expect(mode.shown.value.trail).toEqual([0, 1, 2]);
  expect(mode.hint.value.slice(0, 3)).toEqual([2, 9, 16]);
});
