import { beforeEach, describe, expect, it, vi } from 'vitest';
import { movesOnly } from '../../../engine/move-log';
import { playerOf } from '../../../testing/challengers';
import { Device, fileOf, settle } from '../../../testing/device';
import { drivers, shoot } from '../../../testing/drivers/billiards';
import { entry } from '../../../testing/formats';
import { tableListFormat } from '../rules/editor/formats';
import { adjustedShot } from '../rules/physics/shot';
import { Simulation } from '../rules/physics/simulation';
import { puzzleOf } from '../rules/puzzles/setup';
import { statesUpTo } from '../rules/round/past';
import { pond, turtle, wall } from '../rules/table/items';
import { firstPositions, SCENERIES } from '../rules/table/layout';
import { EditorMode } from './editor';
import { PuzzleMode } from './puzzle';

const OPEN = [turtle(-200, 0), pond(200, 50)];
const SHUT = [...OPEN, wall(-10, -240, 10, 240)];
const NUDGE = { turtle: 0, vx: 0, vy: 1 };

let device;
const puzzles = () => device.open('billiards', (host) => new PuzzleMode(host));
const editor = () => device.open('billiards', (host) => new EditorMode(host));
const namesIn = ({ session }) => session.state.tables.map(({ name }) => name);
/** As the first release wrote it. */
const tableLink = (name, layout) =>
  fileOf({ content: entry('billiards-table', { name, layout }) }, 'link');

beforeEach(() => {
  device = new Device();
});

describe('a hint', () => {
  it('comes again for a player who followed the first by hand', async () => {
    const mode = await puzzles();
    await mode.pick(puzzleOf('zigzag'));
    await mode.showHint();
    shoot(mode, adjustedShot(mode.play.shownShot.value, 0.3, 0.99));
    await mode.showHint();
    expect(device.notice.text).toMatch(/\d+% power: it finishes the table\.$/);
    shoot(mode, adjustedShot(mode.play.shownShot.value, -0.3, 1.01));
    expect(mode.session.result.isWon).toBe(true);
  });

  it('says that undoing is better where no way is left, and undoes', async () => {
    const mode = await puzzles();
    await mode.pick(puzzleOf('hold-the-door'));
    shoot(mode, { turtle: 1, vx: 6, vy: 8 });
    expect(mode.session.state.positions[1].sunk).toBe(true);
    await mode.showHint();
    expect([device.notice.text, mode.session.attempt.help]).toEqual([
      expect.stringContaining('Undoing is better'),
      undefined,
    ]);
    device.notice.action.run();
    expect(mode.session.game.moves).toEqual([]);
  });

  it('is not started over by asking again', async () => {
    const mode = await puzzles();
    const run = vi.spyOn(mode.work, 'run');
    await Promise.all([mode.showHint(), mode.showHint()]);
    expect([run.mock.calls.length, mode.play.shownShot.value.turtle]).toEqual([1, 0]);
  });

  it('is dropped if the player has shot meanwhile', async () => {
    const mode = await puzzles();
    const hinting = mode.showHint();
    shoot(mode, NUDGE);
    await hinting;
    expect([mode.play.shownShot.value, mode.session.attempt.help]).toEqual([undefined, undefined]);
  });
});

it('deals a new table each day, which a friend gets as that day’s challenge', async () => {
  device.setDate('2027-01-02T12:00Z');
  const mode = await puzzles();
  await mode.session.openDaily('2027-01-01');
  const { layout } = mode.session.state;
  await mode.session.openDaily();
  expect(mode.session.state.layout).not.toEqual(layout);
  mode.facts.solution.forEach((shot) => shoot(mode, shot));
  const link = mode.session.challenges.send()('Anna');
  device = new Device();
  device.setDate('2027-01-02T12:00Z');
  const { session } = await puzzles();
  await session.challenges.accept(link);
  expect([session.attempt.origin, session.state.layout]).toEqual([
    { kind: 'daily', day: '2027-01-02' },
    mode.session.state.layout,
  ]);
});

it('gives three stars at par, two for one shot more, and at most two with help', async () => {
  const { campaign, session } = await puzzles();
  const setup = { id: 'zigzag' };
  const starsAfter = (shots, help) => {
    const state = { ...session.state, shots, positions: [{ sunk: true }] };
    return campaign.starsFor({ setup, state }, { help });
  };
  expect(puzzleOf('zigzag').par).toBe(2);
  expect([1, 2, 3, 4, 9].map((shots) => starsAfter(shots))).toEqual([3, 3, 2, 1, 1]);
  expect([2, 3, 4].map((shots) => starsAfter(shots, 'hint'))).toEqual([2, 2, 1]);
});

it('goes on with a daily that was a mirrored table, and keeps its result', async () => {
  const { id, layout, solution, par } = puzzleOf('pinball/xy');
  const save = JSON.parse(
    entry('billiards-puzzle', { layout, positions: firstPositions(layout), turns: [], id }, 3),
  );
  save.attempt = JSON.parse(entry('attempt', { origin: { kind: 'daily', day: '2026-12-25' } }, 3));
  device = new Device({ 'billiards-puzzle': JSON.stringify(save) });
  const mode = await puzzles();
  await mode.session.openDaily();
  expect([mode.setup.id, mode.facts.par]).toEqual([id, par]);
  solution.forEach((shot) => shoot(mode, shot));
  await settle();
  expect(JSON.parse(device.disk.entries.days).data).toEqual({
    '2026-12-25': { billiards: `${solution.length}/${par}` },
  });
  await mode.session.openDaily();
  expect([mode.setup.id, mode.session.daily.firstResult]).toEqual([
    'day/2026-12-25',
    `${solution.length}/${par}`,
  ]);
});

describe('a replay', () => {
  /** Runs the replay as the scene does, and returns where the turtles came to rest each time. */
  function watch({ play, session }) {
    const rests = [];
    while (session.replay.value) {
      const { shown } = play;
      while (shown.isMoving) play.step();
      rests.push(shown.positions);
      play.continueReplay(1000);
    }
    return rests;
  }

  async function solved() {
    const mode = await puzzles();
    await mode.pick(puzzleOf('after-you'));
    mode.facts.solution.forEach((shot) => shoot(mode, shot));
    return { mode, positions: statesUpTo(mode.session.state).map((state) => state.positions) };
  }

  it('shows a friend’s game shot by shot, and never simulates a whole shot at once', async () => {
    const { mode, positions } = await solved();
    const toRest = vi.spyOn(Simulation.prototype, 'toRest');
    mode.session.watchGame(movesOnly(mode.session.game));
    expect([watch(mode), toRest.mock.calls.length]).toEqual([positions, 0]);
    toRest.mockRestore();
  });

  it('shows one shot alone in slow motion', async () => {
    const { mode, positions } = await solved();
    mode.play.watchShot(1);
    expect([mode.session.replay.value.speed, watch(mode)]).toEqual([0.25, [positions[2]]]);
  });
});

it('goes from one fresh table to another, and keeps the place on the map', async () => {
  const mode = await puzzles();
  await mode.pick(puzzleOf('zigzag'));
  await mode.beginFreshTable('medium');
  const { id } = mode.setup;
  mode.facts.solution.forEach((shot) => shoot(mode, shot));
  mode.next();
  await settle();
  expect(mode.setup.id).toSatisfy((next) => next !== id && next.startsWith('fresh/medium/'));
  expect([mode.session.ownLevel, mode.campaign.bests.all]).toEqual([6, {}]);
});

describe('a shared table', () => {
  async function follow(link) {
    await (await editor()).files.open(link);
    const mode = await puzzles();
    await mode.receive(device.handedOver.parcel);
    return mode;
  }

  it('opens in play with its name and par, survives a reload and its own link, and is kept once', async () => {
    shoot(await follow(tableLink('Moat', OPEN)), NUDGE);
    const mode = await follow(tableLink('Moat', OPEN));
    expect([device.handedOver.to, mode.facts, mode.session.state.shots]).toMatchObject([
      'puzzles',
      { name: 'Moat', par: 1 },
      1,
    ]);
    mode.session.history.undo();
    mode.facts.solution.forEach((shot) => shoot(mode, shot));
    expect([mode.campaign.starsOn(mode.setup), mode.session.result.stickers]).toEqual([3, []]);
    expect(namesIn(await editor())).toEqual(['My table 1', 'Moat']);
  });

  it('goes on under the name and in the scenery that the editor has given it since', async () => {
    const mode = await follow(tableLink('Moat', OPEN));
    shoot(mode, NUDGE);
    await mode.receive({ name: 'Ditch', layout: OPEN, scenery: SCENERIES.at(-1) });
    expect(mode.facts).toMatchObject({ name: 'Ditch', scenery: SCENERIES.at(-1), par: 1 });
    expect(mode.session.game.moves).toHaveLength(1);
  });

  it('stays as it is while a copy of it is edited', async () => {
    await follow(tableLink('Moat', OPEN));
    const mode = await editor();
    mode.receive({ name: 'Moat', layout: OPEN });
    mode.commit(SHUT);
    expect(mode.session.state.tables.slice(1)).toMatchObject([
      { name: 'Moat', layout: OPEN },
      { name: 'Moat (2)', layout: SHUT },
    ]);
  });

  it('has no par where the solver finds no way', async () => {
    expect((await follow(tableLink('', SHUT))).facts).toMatchObject({
      name: 'My table 2',
      par: undefined,
    });
  });

  it('opens in the editor, with nothing to draw with, if it cannot be played', async () => {
    const mode = await editor();
    await mode.files.open(tableLink('My table 1', [turtle(0, 0)]));
    expect([device.handedOver, mode.tool.value, mode.table.name]).toEqual([
      undefined,
      'select',
      'My table 1 (2)',
    ]);
  });
});

describe('the editor', () => {
  it('asks the solver after each change', async () => {
    const mode = await editor();
    const verdicts = [];
    for (const layout of [OPEN, SHUT, [turtle(0, 0)]]) {
      mode.commit(layout);
      device.pass(1000);
      await settle();
      verdicts.push(mode.check.verdict.value);
    }
    expect(verdicts).toMatchObject([{ plan: { score: 1 } }, { plan: undefined }, undefined]);
  });

  it('never has a name that is empty or repeated, also from an older list', async () => {
    const mode = await editor();
    mode.addTable();
    const names = ['  ', 'my TABLE 1', 'My table 3'].map((typed) => {
      mode.rename(typed, 'My table 2');
      return mode.table.name;
    });
    mode.addTable();
    expect([...names, mode.table.name]).toEqual([
      'My table 2',
      'my TABLE 1 (2)',
      'My table 3',
      'My table 3 (2)',
    ]);
    const tables = ['A', '', 'A'].map((name) => ({ name, layout: OPEN }));
    expect(
      tableListFormat.decode(entry('billiards-tables', { tables, current: 0, snaps: true })).tables,
    ).toEqual(['A', '2', 'A (2)'].map((name) => ({ name, layout: OPEN })));
  });
});

it('marks a table that is started over against a friend', async () => {
  const anna = await playerOf('billiards/puzzles', 1);
  const ben = await playerOf('billiards/puzzles', 2);
  await anna.play();
  await ben.challenges.accept(anna.send());
  await ben.act(drivers['billiards/puzzles'].work, (mode) => mode.session.retry());
  expect(ben.session.attempt).toMatchObject({ help: 'help', rival: { isHelped: false } });
});
