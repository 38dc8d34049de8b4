import { beforeEach, describe, expect, it } from 'vitest';
import { recordToShow } from '../../../storage/menu-records';
import { Device, fileOf, settle } from '../../../testing/device';
import { dropUntil } from '../../../testing/drivers/tetris';
import { entry } from '../../../testing/formats';
import { menuRecords } from '../rules/menu-records';
import { MOST_MOVES } from '../rules/practice/rules';
import { endOfReplay, recordingFormat } from '../rules/solo/formats';
import { soloRules } from '../rules/solo/rules';
import { isInPlay, winsOf } from '../rules/versus/match';
import { ClassicMode } from './classic';
import { ModernMode } from './modern';
import { PracticeMode } from './practice';
import { VersusMode } from './versus';

let device, mode, handedTo;

async function open(create, id) {
  const deliver = (to) => handedTo.push(to);
  mode = await device.open('tetris', (host) => create({ ...host, deliver }, id));
}
const classicMode = (host) => new ClassicMode(host);
const modernMode = (host, id) => new ModernMode(host, id);
const versus = (host, id) => new VersusMode(host, id);
const practice = (host, id) => new PracticeMode(host, id);
const tap = (...actions) => actions.forEach((action) => mode.players()[0].tap(action));

/** Lets the opponent's worker answer as time goes by. */
async function pass(milliseconds) {
  for (let time = 0; time < milliseconds; time += 100) {
    device.pass(100);
    mode.session.tick();
    await settle();
  }
}

beforeEach(() => {
  device = new Device();
  handedTo = [];
});

describe('Versus', () => {
  beforeEach(() => open(versus, 'tetromino-versus'));
  const placed = () => mode.session.state.round.fields.map(({ piecesPlaced }) => piecesPlaced);

  it('has an opponent who plays, stops for a pause, and goes on after a reload', async () => {
    await mode.choose('hare');
    mode.session.resume();
    await pass(6000);
    mode.session.pause();
    const before = placed();
    expect(before[1]).toBeGreaterThan(2);
    await pass(3000);
    await open(versus, 'tetromino-versus');
    expect([placed(), mode.session.isPaused]).toEqual([before, true]);
    mode.session.resume();
    await pass(4000);
    expect(placed()[1]).toBeGreaterThan(before[1]);
  });

  it('counts a lost match once, and none that is given up', async () => {
    dropUntil(({ state }) => state.round.fields[0].piecesPlaced > 1, mode, device);
    await mode.choose('snail');
    expect(mode.ladder.value).toEqual({});
    dropUntil(({ isOver }) => isOver, mode, device);
    await open(versus, 'tetromino-versus');
    expect(mode.ladder.value).toEqual({ snail: { won: 0, lost: 1 } });
    await mode.watch(mode.last.value.text);
    mode.session.replay.value.seek(1);
    expect(winsOf(mode.shown)).toEqual([0, 2]);
  });

  it('gives each friend a well, and a key held through the break to the next round', async () => {
    await mode.choose('friend');
    dropUntil(({ state }) => state.rounds.length === 2, mode, device);
    mode.friends[1].press('left');
    expect(isInPlay(mode.session.state)).toBe(false);
    await pass(2200);
    const columns = mode.session.state.round.fields.map(({ falling }) => falling.piece.x);
    expect([columns[0] > 2, columns[1]]).toEqual([true, 0]);
  });

  it('asks before it gives up what only the second friend has played', async () => {
    await mode.choose('friend');
    mode.session.resume();
    await pass(2000);
    mode.friends[1].tap('drop');
    device.answer = undefined;
    await mode.choose('fox');
    expect([mode.rival.value, placed()]).toEqual(['friend', [0, 1]]);
  });

  it('never has one key for both friends', () => {
    const [first, second] = mode.friends.map(({ bindings }) => bindings);
    first.bind('drop', 'Enter');
    expect([first.keysOf('drop'), second.keysOf('drop')]).toEqual([['Enter'], ['Space']]);
    second.reset();
    const keys = [first, second].flatMap((each) =>
      each.actions.flatMap((action) => each.keysOf(action)),
    );
    expect(new Set(keys).size).toBe(16);
  });
});

it.each([
  [{ hold: ['KeyV'] }, ['KeyA']],
  [{ left: ['KeyA'] }, []],
])('gives the half turn a key beside the stored %j only if that is free', async (keys, flip) => {
  device = new Device({ 'tetris-keys:modern': entry('tetris-keys', keys) });
  await open(modernMode, 'marathon');
  expect(mode.player.bindings.keysOf('flip')).toEqual(flip);
});

it('gives an action its usual key where Meta, which never plays, was stored for it', async () => {
  device = new Device({ 'tetris-keys:modern': entry('tetris-keys', { hold: ['MetaLeft'] }) });
  await open(modernMode, 'marathon');
  expect(mode.player.bindings.keysOf('hold')).toEqual(['KeyC']);
});

it.each([
  [1000, 0],
  [100, 1],
  [10, 2],
])('counts the %i ms that a key was held in the countdown towards its repeat', async (held, x) => {
  await open(modernMode, 'tetromino-sprint');
  mode.session.resume();
  device.pass(1350 - held);
  mode.player.press('left');
  const start = mode.session.state.falling.piece.x;
  device.pass(held + 80);
  mode.session.tick();
  const field = mode.session.state;
  expect(field.falling.piece.x - start).toBe(x - 3);
  expect(endOfReplay(recordingFormat.encode(mode.session.game)).falling).toEqual(field.falling);
});

it('sets no record on a ghost’s pieces, in the first race or a later one', async () => {
  const finish = () => dropUntil(({ isOver }) => isOver, mode, device);
  await open(modernMode, 'domino-sprint');
  finish();
  const records = mode.records();
  await mode.race(mode.replays().last);
  for (let race = 0; race < 2; race++) {
    finish();
    expect([mode.session.result.whyNoRecord, mode.records()]).toEqual(['given', records]);
    await mode.session.beginFresh();
  }
  await mode.race(undefined);
  finish();
  expect(mode.session.result.whyNoRecord).toBeUndefined();
});

describe('the school exercise’s best score', () => {
  const SETUP = { width: 12, height: 20, normalDelay: 500, fastDelay: 50, textSkin: false };
  const RECORDS = { score: 900, rows: 8, time: 600_000, piecesPerSecond: 9 };
  const inMenu = () => recordToShow(menuRecords, device.disk.entries, mode.recordId());
  async function bestAt(width, height) {
    mode.changeSetup({ width, height });
    await mode.session.beginFresh();
    mode.session.pause();
    return mode.records().score;
  }

  it('is kept for each size of the well', async () => {
    await open(classicMode);
    dropUntil(({ isOver }) => isOver, mode, device);
    const { score } = mode.session.state;
    expect([await bestAt(3, 4), await bestAt(7, 10)]).toEqual([0, score]);
    expect(inMenu()).toBe(String(score));
  });

  it.each([
    [{}, [7, 10], [12, 20]],
    [{ 'tetris-classic-setup': entry('tetris-classic-setup', SETUP) }, [12, 20], [7, 10]],
  ])(
    'of an earlier release stays with the size that was set then: %#',
    async (setup, own, other) => {
      device = new Device({ ...setup, 'tetris-records:classic': entry('tetris-records', RECORDS) });
      await open(classicMode);
      expect([mode.records().score, inMenu()]).toEqual([900, '900']);
      expect(await bestAt(...other)).toBe(0);
      await open(classicMode);
      expect(await bestAt(...own)).toBe(900);
      dropUntil(({ isOver }) => isOver, mode, device);
      await settle();
      expect([mode.session.result.isRecord, inMenu()]).toEqual([false, '900']);
      expect(mode.records()).toMatchObject(RECORDS);
    },
  );
});

it('keeps Dig’s depth for the next game, and its replays by depth', async () => {
  await open(modernMode, 'dig');
  await mode.chooseDepth(18);
  dropUntil(({ isOver }) => isOver, mode, device);
  await mode.session.beginFresh();
  expect([mode.session.state.config.goal.rows, mode.canShare()]).toEqual([18, true]);
  await mode.chooseDepth(10);
  expect(mode.canShare()).toBe(false);
});

it('hands a file to the mode that it belongs to', async () => {
  await open(modernMode, 'tetromino-dig');
  const replay = recordingFormat.encode(mode.session.game);
  await open(practice, 'practice');
  for (const content of [replay, 'v115@vhAAgH']) await mode.files.open(fileOf({ content }));
  await open(modernMode, 'marathon');
  await mode.files.open(fileOf({ content: replay }));
  expect(handedTo).toEqual(['marathon', 'tetromino-practice', 'tetromino-dig']);
  expect(mode.session.replay.value).toBeUndefined();
});

describe('Practice', () => {
  beforeEach(async () => {
    await open(practice, 'tetromino-practice');
    mode.editor.edit({ queue: 'OTI' });
  });

  it('lets a piece fall only if asked', () => {
    const rowAfterAWhile = () => {
      for (let frame = 0; frame < 25; frame++) [device.pass(100), mode.tick()];
      return mode.field.falling.piece.y;
    };
    expect(rowAfterAWhile()).toBe(-1);
    mode.setGravity(true);
    expect(rowAfterAWhile()).toBe(1);
    mode.interrupt();
    mode.setGravity(false);
    expect([mode.isLive(), rowAfterAWhile()]).toEqual([true, -1]);
  });

  it('undoes and redoes by piece, with the same pieces to come, also after a reload', async () => {
    tap('hold', 'drop', 'left', 'drop', 'drop', 'drop');
    const end = mode.position;
    for (let piece = 0; piece < 4; piece++) mode.session.history.undo();
    await open(practice, 'tetromino-practice');
    expect(mode.position).toMatchObject({ pile: [], held: '', placed: 0 });
    mode.session.history.redo();
    expect(mode.position).toMatchObject({ pile: ['0000600000', '0006660000'], held: 'O' });
    tap('left', 'drop', 'drop', 'drop');
    expect(mode.position).toEqual(end);
  });

  it('counts four taps against one held key, and a held key as one', () => {
    tap('left', 'left', 'left', 'left', 'drop');
    expect(mode.finesse.value).toMatchObject({ used: 4, fewest: { keys: ['farLeft'] } });
    mode.player.press('right');
    for (let frame = 0; frame < 5; frame++) [device.pass(100), mode.tick()];
    tap('soft', 'drop');
    expect([mode.finesse.value.used, mode.position.faults]).toEqual([1, 1]);
  });

  it('gives a wasteful piece back if asked, but not a swiped one', () => {
    mode.coaching.patch({ finesse: 'again' });
    tap('left', 'right', 'drop');
    expect([mode.position.placed, mode.position.faults, mode.finesse.value.isRetry]).toEqual([
      0,
      1,
      true,
    ]);
    for (const action of ['left', 'right', 'drop']) mode.player.swipe(action);
    expect(mode.position).toMatchObject({ placed: 1, faults: 1 });
  });

  it('keeps the fault of a piece that was given back, over a reload, and makes it no step of undo', async () => {
    mode.coaching.patch({ finesse: 'again' });
    tap('drop', 'left', 'right', 'drop');
    await open(practice, 'tetromino-practice');
    expect(mode.position).toMatchObject({ placed: 1, faults: 1 });
    mode.session.history.undo();
    expect(mode.position.placed).toBe(0);
  });

  it('takes a piece that was slid into a gap half-way down', async () => {
    const wall = '8800000000';
    const gap = '0000000000';
    mode.editor.edit({ pile: [wall, gap, gap, wall, wall] });
    tap('left', 'left', ...Array(17).fill('down'), 'left', 'left', 'drop');
    await open(practice, 'tetromino-practice');
    expect(mode.position.pile).toEqual([wall, '3300000000', '3300000000', wall, wall]);
  });

  it('goes on for ever, with the latest moves to undo', async () => {
    for (let move = 0; move < MOST_MOVES + 3; move++)
      mode.editor.edit({ pile: [`${move.toString(8).padStart(9, '0')}0`] });
    await open(practice, 'tetromino-practice');
    expect(mode.position.pile).toEqual(['0000003120']);
    while (mode.session.history.canUndo) mode.session.history.undo();
    expect(mode.position.pile).toEqual(['0000000020']);
  });

  it('sets the queue during a pause, which goes on', () => {
    mode.setGravity(true);
    mode.interrupt();
    mode.editor.edit({ queue: 'ZZZ' });
    expect([mode.position.queue.slice(0, 3), mode.session.isPaused]).toEqual(['ZZZ', true]);
  });

  it('turns a fumen’s pages with redo, also after a reload', async () => {
    await mode.files.open(fileOf({ content: 'v115@vhCRQJUmBKpB' }));
    await open(practice, 'tetromino-practice');
    mode.session.history.redo();
    expect(mode.position.pile).toEqual(['0007777000']);
  });

  it('paints a stroke as one step, and never a full row', () => {
    const stroke = mode.editor.paint({ x: 0, y: 19 });
    for (let x = 1; x < 10; x++) stroke({ x, y: 19 });
    expect(mode.position.pile).toEqual(['8888888880']);
    mode.editor.paint({ x: 2, y: 19 });
    expect(mode.position.pile).toEqual(['8808888880']);
    mode.session.history.undo();
    mode.session.history.undo();
    expect(mode.position.pile).toEqual([]);
  });

  it('shows what the computer would do, and does it', async () => {
    mode.editor.edit({ pile: Array(4).fill('8888888880'), queue: 'OI' });
    await mode.hint();
    mode.followAdvice();
    expect(mode.position).toMatchObject({ pile: [], held: 'O' });
  });

  it('gives one star for a helped set-up, two for a wasteful one, and three for a clean one', async () => {
    const lower = () => tap(...Array(20).fill('down'));
    const stars = [];
    for (const solve of [
      async () => [await mode.hint(), mode.followAdvice()],
      () => [tap('left', 'right', 'left', 'right', 'turn'), lower(), tap('turn', 'drop')],
      () => [tap('turn'), lower(), tap('turn', 'drop')],
    ]) {
      await mode.choose('double');
      await solve();
      stars.push(mode.campaign.starsOn({ id: 'double' }));
    }
    expect(stars).toEqual([1, 2, 3]);
    await mode.session.beginFresh();
    expect(mode.session.game.setup.setUp).toBe('roof');
  });

  it('shares a hold that was made since the last piece', async () => {
    mode.editor.edit({ queue: 'OTISZJL' });
    tap('hold');
    expect(mode.positionOnShow).toMatchObject({ held: 'O', queue: 'TISZJL' });
    await mode.files.open(fileOf(mode.shared()));
    expect(mode.position).toMatchObject({ held: 'O', queue: expect.stringMatching(/^TISZJL/) });
  });

  it('says that it has cleared a fumen’s full rows', async () => {
    await mode.files.open(fileOf({ content: 'v115@RhF8TpF8TpJeAgH' }));
    expect(device.notice.text).toBe('2 full rows were cleared.');
  });

  it('keeps the well when a fumen is refused', async () => {
    const before = mode.session.state;
    await expect(mode.files.open(fileOf({ content: 'v115@9gF8' }))).rejects.toBeDefined();
    expect(mode.session.state).toBe(before);
  });
});

describe('a starting level', () => {
  const lose = () => dropUntil(({ isOver }) => isOver, mode, device);

  it('brings its own rubble, and lasts as long as any level', async () => {
    await open(modernMode, 'marathon');
    await mode.chooseFirstLevel(5);
    expect(mode.session.state).toMatchObject({ level: 5, rubbleAt: 8600 });
    const field = soloRules.start(mode.session.game.setup);
    const levelAt = (time) => soloRules.realTime.advance(field, time).level;
    expect([levelAt(29_999), levelAt(30_000)]).toEqual([5, 6]);
  });

  it('is remembered, and has records and replays of its own', async () => {
    await open(modernMode, 'tetromino');
    await mode.chooseFirstLevel(10);
    lose();
    const { score } = mode.session.state;
    await open(modernMode, 'tetromino');
    await mode.session.beginFresh();
    expect([mode.session.state.level, mode.records().score]).toEqual([10, score]);
    expect(endOfReplay(mode.replays().best)).toMatchObject({ level: 10, score });
    await mode.chooseFirstLevel(1);
    expect([mode.records().score, mode.replays().best]).toEqual([0, undefined]);
  });

  it('never makes a game the day’s challenge', async () => {
    await open(modernMode, 'domino-attack');
    await mode.session.openDaily();
    lose();
    const { game, daily } = mode.session;
    const setup = { ...game.setup, config: { ...game.setup.config, firstLevel: 15 } };
    expect(daily.todaysOrigin(game)).toBeDefined();
    expect(daily.todaysOrigin({ ...game, setup })).toBeUndefined();
  });
});

it('grows tense as the well fills', async () => {
  await open(modernMode, 'tetromino');
  const tensions = [1, 6, Infinity].map((pieces) => {
    dropUntil(({ state, isOver }) => isOver || state.piecesPlaced >= pieces, mode, device);
    return mode.tension();
  });
  expect(tensions).toEqual([0, expect.closeTo(0.5, 0), 1]);
});
