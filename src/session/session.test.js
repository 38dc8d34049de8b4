import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { beforeEach, describe, expect, it } from 'vitest';
import { logOf } from '../engine/move-log';
import { ILLEGAL_MOVE } from '../engine/rules';
import { checkingJobs, defineGameType } from '../storage/game-type';
import { Device, settle } from '../testing/device';
import { History } from './history';
import { Playback } from './replay/playback';
import { Replay } from './replay/replay';
import { Session } from './session';

/** Count to three. */
const RULES = {
  start: () => ({ count: 0, time: 0, events: [] }),
  apply: (state, by) =>
    by > 3 ? ILLEGAL_MOVE : { ...state, count: state.count + by, events: [`by ${by}`] },
  outcome: ({ count }) => (count >= 3 ? 'won' : undefined),
  progress: ({ count }) => count / 3,
  moveSchema: v.number(),
  mostMoves: 5,
};
const realTime = {
  advance: (state, time) => Object.assign(state, { time }),
  timeOf: ({ time }) => time,
  longest: 3_600_000,
};
const typeOf = (rules) => defineGameType('counting', v.null(), rules);
const COUNTING = {
  type: typeOf(RULES),
  fresh: () => null,
  clock: 'fromFirstMove',
  undo: { isHelp: true },
};

let device, session, recorded;

async function open(options) {
  const record = (game, outcome) => recorded.push(outcome ?? 'given up') > 0;
  ({ session } = await device.open('test', (host) => ({
    session: new Session(host, { ...COUNTING, record, ...options }),
  })));
}
const count = (by = 1) => session.move(by);

beforeEach(() => {
  device = new Device();
  recorded = [];
  return open();
});

describe('the log', () => {
  it('has each legal move with its time, and tells what the move caused', () => {
    const heard = [];
    session.events.listen((event) => heard.push(event));
    count();
    device.pass(300);
    expect([count(9), count(2), count()]).toEqual([false, true, false]);
    expect(session.game.moves).toEqual([
      { time: 0, move: 1 },
      { time: 300, move: 2 },
    ]);
    expect([heard, session.state.events]).toEqual([['by 1', 'by 2'], []]);
  });

  it('takes several moves together or not at all, and drops those after the end', () => {
    expect([session.moveAll([1, 9]), session.state.count]).toEqual([false, 0]);
    expect([session.moveAll([1, 2, 1]), session.game.moves.length]).toEqual([true, 2]);
  });

  it('says so when it is full', () => {
    expect([1, 2, 3, 4, 5, 6].map(() => count(0)).at(-1)).toBe(false);
    expect(device.notice.text).toContain('5 moves at most');
  });

  it('forgets what was undone at a new move', () => {
    count();
    session.history.undo();
    session.history.redo();
    expect(session.state.count).toBe(1);
    session.history.undo();
    count(2);
    expect([session.state.count, session.history.canRedo]).toEqual([2, false]);
  });

  it('refuses a game with an illegal move, and keeps the one in play', async () => {
    count();
    await expect(session.load(logOf(null, [9]), { kind: 'file' })).rejects.toThrow('damaged');
    expect([session.state.count, device.questions]).toEqual([1, []]);
  });

  it('goes on from a position without moves, which cannot be watched or undone', async () => {
    const state = { count: 1, events: [] };
    await session.load({ ...logOf(null), state, isPartial: true }, { kind: 'file' });
    count();
    const { canUndo } = session.history;
    expect([session.state.count, canUndo, session.canWatch(session.game)]).toEqual([
      2,
      false,
      false,
    ]);
  });
});

it('spreads a long seek over several frames', () => {
  const waiting = [];
  let now = 0;
  const host = { now: () => (now += 10), after: (_, run) => waiting.push(run) };
  const replay = new Replay(host, RULES, logOf(null, [0, 0, 0, 1, 1]));
  const seen = [];
  const stop = effect(() => void seen.push(replay.after(5).moves.length));
  while (waiting.length > 0) waiting.shift()();
  stop();
  expect(seen).toEqual([2, 4, 5]);
});

it('holds a result back after a reload until the rival’s game has been checked again', async () => {
  const options = { contest: { measure: 'time' } };
  device.jobs = checkingJobs([COUNTING.type]);
  await open(options);
  count(3);
  await session.challenges.accept(session.challenges.send()('Anna'));
  count(3);
  const whileChecking = [];
  const { checkGame } = device.jobs;
  device.jobs = { checkGame: (text) => (whileChecking.push(session.result), checkGame(text)) };
  await device.open('test', (host) => ({
    session: (session = new Session(host, { ...COUNTING, ...options })),
  }));
  expect([whileChecking, session.challenges.duel.verdict]).toEqual([[undefined], 'drawn']);
});

describe('the clock', () => {
  it('runs from the first move to the last', () => {
    device.pass(5000);
    count();
    device.pass(1234);
    count(2);
    device.pass(5000);
    expect([session.game.time, session.stopwatch.time]).toEqual([1234, 1234]);
  });

  it.each([
    ['a pause', (isOn) => (isOn ? session.pause() : session.resume())],
    ['a dialog', (isOn) => (device.isCovered.value = isOn)],
    ['a hidden page', (isOn) => device.setHidden(isOn)],
    ['a replay', (isOn) => (isOn ? session.watchGame(session.game) : session.stopWatching())],
  ])('stands still during %s', (_, interrupt) => {
    count();
    device.pass(1000);
    interrupt(true);
    device.pass(60_000);
    interrupt(false);
    device.pass(500);
    expect(session.stopwatch.time).toBe(1500);
  });

  it('goes on after a reload, paused where the mode waits for its player', async () => {
    count();
    device.pass(2200);
    await open({ waitsForPlayer: () => true });
    device.pass(9000);
    expect([session.isPaused, session.stopwatch.time]).toEqual([true, 2200]);
  });
});

it.each([
  ['that was paused', {}, true],
  ['that waits for its player', { waitsForPlayer: ({ state }) => state.count > 1 }, false],
])('a move in another window does not run a game %s', async (_, rules, isPaused) => {
  await open(rules);
  count();
  if (isPaused) session.pause();
  await settle();
  await device.storeElsewhere({
    counting: COUNTING.type.format.encode({ ...logOf(null, [1, 1]), time: 700 }),
  });
  device.pass(9000);
  expect([session.state.count, session.stopwatch.time]).toEqual([2, 700]);
});

describe('a real-time game', () => {
  beforeEach(() => open({ type: typeOf({ ...RULES, realTime }), clock: 'realTime' }));

  it('logs the computer’s moves at their own millisecond, however long a frame is', async () => {
    const onMillisecond = () => session.game.time === 70 && count();
    await open({ type: typeOf({ ...RULES, realTime }), clock: 'realTime', onMillisecond });
    session.resume();
    device.pass(1350 + 100);
    count();
    expect(session.game.moves.map(({ time }) => time)).toEqual([70, 100]);
  });

  it('opens paused, and goes on after a countdown', () => {
    expect(session.isRunning).toBe(false);
    session.resume();
    expect([session.isRunning, session.countdown.value]).toEqual([false, 3]);
    device.pass(1350);
    expect([session.isRunning, session.countdown.value, session.stopwatch.time]).toEqual([
      true,
      0,
      0,
    ]);
  });

  it.each([500, 2000])('stays paused after a dialog that came at %i ms', (time) => {
    session.resume();
    device.pass(time);
    device.isCovered.value = true;
    device.isCovered.value = false;
    device.pass(5000);
    expect(session.isRunning).toBe(false);
  });
});

describe('records', () => {
  it('hear of a game once, whether it ends or is given up, and not of an untouched one', async () => {
    await session.beginFresh();
    count();
    await session.beginFresh();
    count(3);
    await session.beginFresh();
    expect(recorded).toEqual(['given up', 'won']);
  });

  it('are lost by an undo that is help', () => {
    count();
    session.history.undo();
    count(3);
    expect([session.result.whyNoRecord, recorded]).toEqual(['undo', []]);
  });

  it('stand when play goes on from an undone result, which is another attempt', () => {
    count(3);
    session.history.undo();
    count(3);
    expect([session.result.whyNoRecord, recorded]).toEqual(['undo', ['won']]);
  });
});

it('shows a result only once the last move has played out', async () => {
  const isMoving = signal(true);
  await open({ isPlayingOut: () => isMoving.value });
  count(3);
  expect([session.result, device.endings, recorded]).toEqual([undefined, [], ['won']]);
  device.pass(5000);
  isMoving.value = false;
  session.proceed();
  expect([session.result.isWon, device.endings.length]).toEqual([true, 1]);
});

it('keeps help through a retry, until the game has been won', async () => {
  const retry = () => session.retry();
  session.noteHelp();
  await retry();
  count(3);
  expect(session.result.whyNoRecord).toBe('hint');
  await retry();
  expect(session.attempt.help).toBeUndefined();
});

it('has nothing under way after a result is undone', () => {
  count(3);
  session.history.undo();
  expect([session.hasWork, session.isUnderWay]).toEqual([false, false]);
});

it('goes to the next level after a win, and back to it after a game from a file', async () => {
  await open({ firstOpenLevel: () => 1 });
  await session.beginFresh({}, 4);
  count(3);
  await session.begin(COUNTING.fresh(), { kind: 'file' });
  count(3);
  session.next();
  await settle();
  expect(session.attempt.origin).toEqual({ kind: 'level', level: 5 });
});

it('remembers so many states to undo, and forgets what was undone at a new change', () => {
  let state = 0;
  const host = { clearNotice() {}, playSound() {} };
  const history = new History(host, {
    read: () => state,
    write: (next) => (state = next),
    depth: () => 2,
  });
  [1, 2, 3].forEach((next) => history.change(next));
  [1, 2, 3].forEach(() => history.undo());
  expect([state, history.canUndo]).toEqual([1, false]);
  history.redo();
  history.change(9);
  expect([state, history.canRedo]).toEqual([9, false]);
  history.undo();
  expect(state).toBe(2);
});

it('plays back at its speed, stops at the end, and starts over from there', () => {
  const playback = new Playback(
    undefined,
    () => 1000,
    signal({ position: 0, speed: 2, paused: false }),
  );
  playback.advance(100);
  expect(playback.time).toBe(200);
  playback.toggle();
  expect([playback.advance(100), playback.time]).toEqual([false, 200]);
  playback.toggle();
  playback.advance(5000);
  expect([playback.isMoving, playback.time]).toEqual([false, 1000]);
  playback.toggle();
  expect([playback.isMoving, playback.time]).toEqual([true, 0]);
});
