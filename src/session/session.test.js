import { signal } from '@preact/signals';
import * as v from 'valibot';
import { beforeEach, describe, expect, it } from 'vitest';
import { defineFormat } from '../storage/format';
import { Device, settle } from '../testing/device';
import { History } from './history';
import { Playback } from './playback';
import { Session } from './session';

/** Count to three, against the clock. */
const COUNTING = {
  format: defineFormat({
    name: 'counting',
    schema: v.object({ count: v.number(), time: v.number() }),
  }),
  fresh: () => ({ count: 0, time: 0 }),
  hasBegun: ({ count }) => count > 0,
  ending: ({ count }) => (count >= 3 ? 'won' : undefined),
  clock: {
    read: ({ time }) => time,
    set: (game, time) => (game.time = time),
    runs: ({ count }) => count > 0,
  },
  undo: {
    before: (game) => (game.count > 0 ? { ...game, count: game.count - 1 } : undefined),
    isHelp: true,
  },
};

let device, session, recorded;

async function open(rules) {
  const record = (game, ending) => recorded.push(ending ?? 'given up') > 0;
  ({ session } = await device.open('test', (host) => ({
    session: new Session(host, { ...COUNTING, record, ...rules }),
  })));
}
const count = (by = 1) =>
  session.play({ count: session.state.count + by, time: session.stopwatch.time });

beforeEach(() => {
  device = new Device();
  recorded = [];
  return open();
});

describe('the clock', () => {
  it('runs from the first move to the last', () => {
    device.pass(5000);
    count();
    device.pass(1234);
    count(2);
    device.pass(5000);
    expect([session.state.time, session.stopwatch.time]).toEqual([1234, 1234]);
  });

  it.each([
    ['a pause', (isOn) => (isOn ? session.pause() : session.resume())],
    ['a dialog', (isOn) => (device.isCovered.value = isOn)],
    ['a hidden page', (isOn) => device.setHidden(isOn)],
    ['a replay', (isOn) => (isOn ? session.watch('it', 100) : session.stopWatching())],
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
  ['that waits for its player', { waitsForPlayer: ({ count }) => count > 1 }, false],
])('a move in another window does not run a game %s', async (_, rules, isPaused) => {
  await open(rules);
  count();
  if (isPaused) session.pause();
  await settle();
  await device.storeElsewhere({ counting: COUNTING.format.encode({ count: 2, time: 700 }) });
  device.pass(9000);
  expect([session.state.count, session.stopwatch.time]).toEqual([2, 700]);
});

describe('a real-time game', () => {
  beforeEach(() => open({ isRealTime: true, clock: { ...COUNTING.clock, runs: () => true } }));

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
    count();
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
  const retry = () => session.begin(COUNTING.fresh(), { kind: 'fresh' }, { isRetry: true });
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
