// The session's rules, held against every mode of every game.
import { beforeEach, describe, expect, it } from 'vitest';
import { GAMES } from './app/games';
import { daysFormat, lateDaysFormat } from './storage/formats';
import { readerOf, recordToShow } from './storage/menu-records';
import { streakOf } from './session/dailies/days';
import { verdictOf } from './session/records/verdicts';
import { SETTLING_TIME } from './session/records/scorekeeper';
import { Device, fileOf, settle } from './testing/device';
import { drivers } from './testing/drivers/all';
import { inLanguage } from './testing/texts';

const MODES = GAMES.flatMap((game) =>
  game.modes.map(({ id }) => ({ game, id, name: `${game.id}/${id}` })),
);

it('has a driver for every mode', () => {
  expect(Object.keys(drivers).sort()).toEqual(MODES.map(({ name }) => name).sort());
});

describe.each(MODES)('$name', ({ game, id, name }) => {
  const driver = drivers[name];
  let device, mode, session;

  async function reload() {
    mode = await device.open(game.id, driver.create);
    session = mode.session;
  }
  async function act(action) {
    await action?.(mode, device);
    await settle();
  }
  async function playThrough() {
    await act(driver.work);
    await act(driver.finish);
  }
  const snapshot = () => JSON.stringify(driver.view?.(session.state) ?? session.state);
  const verdict = () =>
    verdictOf(session.result)
      .map((phrase) => inLanguage(phrase))
      .join();
  const days = () => readerOf(device.disk.entries)(daysFormat) ?? {};
  const records = () =>
    Object.entries(device.disk.entries).filter(
      ([key]) => game.stored[key.split(':')[0]]?.[0] === 'records',
    );
  const hints = Object.entries(driver.hints ?? {});
  const replacers = Object.entries(driver.replacers);

  beforeEach(async () => {
    device = new Device();
    await reload();
  });

  it('is as it was left after a reload', async () => {
    await act(driver.work);
    const before = snapshot();
    const { attempt } = session;
    await reload();
    expect([snapshot(), session.attempt]).toEqual([before, attempt]);
  });

  it.each(replacers)('replaces what is untouched without a question: %s', async (_, replace) => {
    await reload();
    const before = session.state;
    await act(replace);
    expect(device.questions).toEqual([]);
    expect(session.state).not.toBe(before);
  });

  it.each(driver.work ? replacers : [])(
    'replaces work only with a question or an undo: %s',
    async (_, replace) => {
      await act(driver.work);
      await reload();
      const before = snapshot();
      device.answer = undefined;
      await act(replace);
      if (device.questions.length === 0) await act(device.notice.action.run);
      expect(snapshot()).toBe(before);
      device.answer = true;
      await act(replace);
      expect(snapshot()).not.toBe(before);
    },
  );

  if (driver.tool)
    it('keeps what a tap does with the game, and not into the next', async () => {
      const [tool, other] = driver.tool(mode);
      const first = tool.value;
      tool.value = other;
      await reload();
      expect(driver.tool(mode)[0].value).toBe(other);
      await act(replacers[0]?.[1]);
      expect(driver.tool(mode)[0].value).toBe(replacers.length > 0 ? first : other);
    });

  if (!driver.finish) return;

  it('has one result, which undo, redo, time and a reload do not change', async () => {
    await playThrough();
    const { result } = session;
    const kept = records();
    expect(result).toMatchObject({ isWon: expect.any(Boolean), whyNoRecord: undefined });
    session.history.undo();
    device.pass(5000);
    session.history.redo();
    expect(session.result).toEqual(result);
    expect(device.endings).toHaveLength(1);
    await reload();
    expect([session.result, records(), device.endings.length]).toEqual([result, kept, 1]);
  });

  it('can be watched again, and has its result afterwards', async () => {
    await playThrough();
    const { result } = session;
    session.watchGame(session.game);
    expect(session.replay.value.isMoving).toBe(true);
    session.stopWatching();
    expect(session.result).toBe(result);
  });

  it('starts nothing on the input that ended the game', async () => {
    await playThrough();
    await act(() => session.proceed());
    expect(session.isOver).toBe(true);
    device.pass(SETTLING_TIME);
    await act(() => session.proceed());
    expect([session.isOver, device.questions]).toEqual([false, []]);
  });

  if (driver.best)
    it('keeps the record of a game that was shared or saved, and the menu shows it', async () => {
      await act(driver.work);
      if (mode.shared) mode.shared();
      await act(driver.save);
      await act(driver.finish);
      expect(verdict()).not.toMatch(/no record/i);
      const { menuRecords } = await game.menuRecords();
      const recordId = 'recordId' in mode ? mode.recordId() : undefined;
      expect(recordToShow(menuRecords, device.disk.entries, recordId)).toBe(driver.best(mode));
    });

  it.each(hints)('counts it as help to see this, also after a reload: %s', async (_, hint) => {
    await act(driver.work);
    await act(hint);
    await reload();
    await act(() => session.resume());
    await act(driver.finish);
    expect(verdict()).toBe('No record, since you saw a hint.');
    if (!driver.alwaysScores) expect(records()).toEqual([]);
  });

  if (driver.replacers['a file'])
    it.each(['link', 'file'])(
      'knows a game from a %s, which sets no record and leaves the level',
      async (kind) => {
        await act(() => session.beginFresh({}, 5));
        const level = session.ownLevel;
        await act(driver.work);
        await act(() => mode.files.open(fileOf(mode.shared(), kind)));
        await reload();
        const kept = records();
        await playThrough();
        expect(verdict()).toContain(`came from a ${kind}`);
        expect([records(), session.ownLevel]).toEqual([kept, level]);
      },
    );

  if (id !== game.dailyMode) return;

  it('plays the day’s challenge apart from the records and the level', async () => {
    await act(() => session.beginFresh({}, 5));
    const level = session.ownLevel;
    await act(() => session.openDaily());
    await reload();
    expect(session.attempt.origin).toEqual({ kind: 'daily', day: '2026-12-25' });
    await playThrough();
    expect(verdict()).toMatch(/stands apart/);
    if (!driver.alwaysScores) expect(records()).toEqual([]);
    await act(() => session.next());
    expect(session.ownLevel).toBe(level);
    expect(session.attempt.origin.kind).not.toBe('daily');
  });

  it('counts a challenge for the day on which it began', async () => {
    device.setDate('2026-12-25T23:58Z');
    await act(() => session.openDaily());
    await act(driver.work);
    device.setDate('2026-12-26T00:01Z');
    await act(driver.finish);
    expect(days()).toEqual({ '2026-12-25': { [game.id]: expect.not.stringContaining('💡') } });
    expect(streakOf(days(), '2026-12-26')).toBe(1);
  });

  it('keeps a past day apart, so that it mends no streak', async () => {
    await act(() => session.openDaily('2026-12-24'));
    await reload();
    await playThrough();
    expect(days()).toEqual({});
    expect(readerOf(device.disk.entries)(lateDaysFormat)).toEqual({
      '2026-12-24': { [game.id]: expect.any(String) },
    });
    expect(session.result.stickers).toContain('recess-past');
  });

  it.each(['2026-12-26', '2026-02-30', 'yesterday'])('has no challenge for %s', (day) =>
    expect(session.openDaily(day)).rejects.toMatchObject({ phrase: { key: 'calendar.noSuchDay' } }),
  );

  if (driver.replacers['a file'])
    it('knows the day’s challenge in a link', async () => {
      await act(() => session.openDaily());
      const link = fileOf(mode.shared(), 'link');
      await act(() => session.beginFresh());
      await act(() => mode.files.open(link));
      expect(session.attempt.origin).toEqual({ kind: 'daily', day: '2026-12-25' });
    });

  it('goes on with a challenge that is opened again', async () => {
    await act(() => session.openDaily());
    await act(driver.work);
    const before = snapshot();
    await act(() => session.openDaily());
    expect([snapshot(), device.questions]).toEqual([before, []]);
  });

  it.each(hints)('keeps a challenge’s help after it is given up: %s', async (_, hint) => {
    await act(() => session.openDaily());
    await act(driver.work);
    await act(hint);
    await act(() => session.beginFresh());
    await reload();
    await act(() => session.openDaily());
    await playThrough();
    expect(days()['2026-12-25'][game.id]).toContain('💡');
  });
});
