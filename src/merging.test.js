// Importing a backup is idempotent, and loses nothing from either side.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { changesOf, importSteps, readBackup, replacingStep, writeBackup } from './storage/backup';
import { belongsToDevice } from './storage/formats';
import { recordToShow } from './storage/menu-records';
import { Random } from './core/random';
import { isSetAside } from './storage/set-aside';
import { decodeText } from './core/text/text';
import { menuRecords as billiardsRecords } from './games/billiards/rules/menu-records';
import { PUZZLES } from './games/billiards/rules/puzzles/puzzles';
import { menuRecords as minesRecords } from './games/mines/rules/menu-records';
import { NO_RECORDS, trimmedHistory, withResult } from './games/mines/rules/records/records';
import { totalOf } from './games/mines/rules/records/tallies';
import { menuRecords as tetrisRecords } from './games/tetris/rules/menu-records';
import { entry, formatNamed, formats } from './testing/formats';
import { players } from './testing/players/all';
import { statesOf } from './testing/players/play';
import { scoreOfReplay } from './testing/players/tetris';
import { refusalOf } from './testing/refusal';

const read = (contents) => {
  const bytes = Buffer.from(contents);
  return readBackup(bytes, () => decodeText(bytes));
};

function imported(mine, theirs, takesRivals = true) {
  return importSteps(mine, read(writeBackup(theirs)), formats)
    .filter(({ verdict }) => takesRivals || verdict !== 'rival')
    .reduce((entries, step) => ({ ...entries, ...changesOf(step, entries, 1) }), mine);
}

const valueIn = (entries, key) => formatNamed(key).decode(entries[key]);
const asideIn = (entries) =>
  Object.entries(entries).flatMap(([key, text]) => (isSetAside(key) ? [text] : []));
const json = JSON.stringify;
function hasAll(list, items) {
  const texts = new Set(list.map((each) => json(each)));
  return items.every((item) => texts.has(json(item)));
}
const eachKey = (holds) => (all, side) =>
  Object.entries(side).every(([key, value]) => key in all && holds(all[key], value));
const noLess =
  (...names) =>
  (all, side) =>
    names.every((name) => all[name] >= side[name]);
const hasNamed = (list, { name, ...rest }) =>
  list.some(({ name: given, ...other }) => json(other) === json(rest) && given[0] === name[0]);
const scoreOf = (text) => (text ? scoreOfReplay(text) : -1);

const LESS_IS_BETTER = ['least', 'time', 'detour', 'steps', 'shots', 'strokes', 'slips', 'faults'];
const holdsBests = eachKey((all, side) =>
  Object.keys(side).every((figure) =>
    LESS_IS_BETTER.includes(figure) ? all[figure] <= side[figure] : all[figure] >= side[figure],
  ),
);

/** For each other format that merges, said a second time: whether `all` has everything that `side` had. */
const HOLDS = {
  days: eachKey(eachKey((all, side) => all === side)),
  'days-late': eachKey(eachKey((all, side) => all === side)),
  stickers: eachKey((all, side) => all <= side),
  'challenges-sent': hasAll,
  'challenges-sent-answers': (all, side) =>
    side.every(({ id, answers }) =>
      answers.every((answer) =>
        all.some((table) => table.id === id && table.answers.some((each) => each.id === answer.id)),
      ),
    ),
  looks: hasAll,
  'exercise-ticks': hasAll,
  'challenges-tried': (all, side) => side.every((hash) => all.includes(hash)),
  'days-help': eachKey(eachKey((all) => all !== undefined)),
  activity: eachKey((all, side) => side.underWay.every((mode) => all.underWay.includes(mode))),
  'mines-slots': (all, side) => side.every((slot) => hasNamed(all, slot)),
  'mines-history': hasAll,
  'mines-records': eachKey(
    (all, side) =>
      noLess('bestRate', 'bestEfficiency', 'highestBbbv')(all, side) &&
      eachKey(noLess('played', 'won'))(all.tallies, side.tallies) &&
      hasAll(all.recent, side.recent) &&
      side.fastest.every(({ time }, place) => all.fastest[place].time <= time),
  ),
  'mines-drills': eachKey((all, side) => all >= side),
  'mines-school-offered': (all, side) => all || !side,
  'tetris-ladder': eachKey(noLess('won', 'lost')),
  'tetris-replays': (all, { last, best, rival }) =>
    scoreOf(all.best) >= scoreOf(best) && hasAll(Object.values(all), [last, rival].filter(Boolean)),
  'billiards-tables': (all, side) => side.tables.every((table) => hasNamed(all.tables, table)),
  'billiards-golf-records': eachKey((all, side) => all <= side),
  'billiards-link-matches': eachKey(
    (all, side) =>
      ['side', 'table', 'rack'].every((field) => all[field] === side[field]) &&
      side.strokes.every((stroke, index) => `${stroke}` === `${all.strokes[index]}`),
  ),
  'balls-pictures': hasAll,
  'balls-fence-records': noLess('score', 'level'),
};

/** Two devices that share a past, and have each played on. */
function twoDevices(format, seed) {
  const player = players[format.name];
  const after = (name, text) => {
    const random = Random.seeded(`${name} ${seed}`);
    const count = random.below(format.merge ? 16 : 3);
    return format.encode([...statesOf(player, random, count, text && format.decode(text))].at(-1));
  };
  const past = format.merge && seed % 2 ? after('past') : undefined;
  return [after('mine', past), after('theirs', past)];
}

it.each(formats.filter(({ name }) => !belongsToDevice(name)))('$name', (format) => {
  const key = format.name;
  const holds = format.merge
    ? format.directions
      ? holdsBests
      : (HOLDS[key] ?? holdsBests)
    : (all, side) => format.encode(all) === format.encode(side);
  const isIn = (entries, text) =>
    holds(valueIn(entries, key), format.decode(text)) || asideIn(entries).includes(text);
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const [mine, theirs] = twoDevices(format, seed);
      const once = imported({ [key]: mine }, { [key]: theirs });
      expect([isIn(once, mine), isIn(once, theirs)]).toEqual([true, true]);
      expect(imported(once, { [key]: theirs })).toEqual(once);
      expect(imported(once, once)).toEqual(once);
      // The player is told of everything that is set aside.
      const [step] = importSteps({ [key]: mine }, { [key]: theirs }, formats);
      expect(asideIn(once).length > 0).toBe(['rival', 'partly'].includes(step?.verdict));
      // So is a restored entry whole, and what it displaces.
      const restored = {
        [key]: mine,
        ...changesOf(replacingStep(format, key, mine, theirs), {}, 1),
      };
      expect([holds(valueIn(restored, key), format.decode(theirs)), isIn(restored, mine)]).toEqual([
        true,
        true,
      ]);
    }),
    { numRuns: format.merge ? 20 : 6, endOnFailure: true },
  );
});

describe('Minesweeper’s wins', () => {
  const win = (date, time = 9000) => ({
    size: '9×9/10',
    won: true,
    date,
    time,
    bbbv: 9,
    clicks: 9,
    save: '',
  });
  const format = formatNamed('mines-records');
  const on = (device, ...games) => ({
    'mines-records': format.encode({
      size: games.reduce((all, game) => withResult(all, game, device), NO_RECORDS),
    }),
  });
  const inVersion1 = (played, ...fastest) => ({
    'mines-records': entry('mines-records', {
      size: {
        played,
        won: fastest.length,
        fastest,
        bestRate: 1,
        bestEfficiency: 1,
        highestBbbv: 1,
      },
    }),
  });
  const total = (entries) => totalOf(valueIn(entries, 'mines-records').size.tallies);

  it('add up over devices, whichever way and however often backups go', () => {
    const phone = on('phone', win(1), win(2));
    const desk = on('desk', win(3), undefined);
    const both = imported(phone, desk);
    for (const entries of [both, imported(both, desk), imported(desk, both), imported(both, phone)])
      expect(total(entries)).toEqual({ played: 4, won: 3 });
  });

  it('open from version 1 as they were', () => {
    const { '9×9/10 no-guess': opened } = format.decode(
      readFileSync('src/fixtures/mines-records.v1.json', 'utf8'),
    );
    expect(totalOf(opened.tallies)).toEqual({ played: 1, won: 1 });
    expect(opened).toMatchObject({ fastest: [{ time: 494 }], bestEfficiency: 17, highestBbbv: 12 });
  });

  it('from version 1 add up for two devices, but not for one device’s own older backup', () => {
    const mine = inVersion1(5, win(1), win(2));
    expect(total(imported(mine, inVersion1(1, win(3))))).toEqual({ played: 6, won: 3 });
    expect(total(imported(mine, inVersion1(2, win(1))))).toEqual({ played: 5, won: 2 });
  });

  it('show on the menu as the better time', () => {
    const mine = on('a', win(1, 20_000));
    const theirs = on('b', win(2, 10_000));
    expect(recordToShow(minesRecords, imported(mine, theirs))).toBe('0:10.0');
  });
});

it('shows the merged record on the menu: in the same mode, and with both sides’ stars', () => {
  const record = (mode, score, time) => ({
    [`tetris-records:${mode}`]: entry('tetris-records', {
      score,
      rows: 40,
      time,
      piecesPerSecond: 1,
    }),
  });
  const mine = { ...record('marathon', 5, 1), ...record('domino-sprint', 1, 80_000) };
  const theirs = record('domino-sprint', 1, 70_000);
  expect(recordToShow(tetrisRecords, imported(mine, theirs), 'domino-sprint')).toBe('1:10.0');
  const [first, second] = PUZZLES.map(({ id }) => ({
    'billiards-progress': entry('billiards-progress', { [id]: { shots: 1, stars: 3 } }),
  }));
  expect(recordToShow(billiardsRecords, imported(first, second))).toBe('6/144');
});

it('gives two saves of one name a name each, also where an earlier release merged them', () => {
  const slots = (...pairs) => ({
    'mines-slots': entry(
      'mines-slots',
      pairs.map(([name, save]) => ({ name, save })),
    ),
  });
  const mine = slots(['Anna', '1']);
  const theirs = slots(['anna', '2']);
  const names = (entries) =>
    valueIn(entries, 'mines-slots').map(({ name, save }) => `${name}=${save}`);
  expect(names(imported(mine, theirs))).toEqual(['Anna=1', 'anna (2)=2']);
  expect(names(imported(theirs, imported(mine, theirs)))).toEqual(['anna=2', 'Anna (2)=1']);
  expect(names(slots(['a', '1'], ['a', '2']))).toEqual(['a=1', 'a (2)=2']);
});

it('keeps the older replays where a new one is too long for the history', () => {
  const games = [
    { date: 2, save: 'x'.repeat(700_000) },
    { date: 1, save: 'short' },
  ];
  expect(trimmedHistory(games)).toEqual([games[1]]);
});

it('sets aside what it cannot read, and lets a sound entry take a damaged one’s place', () => {
  const sound = entry('days', {});
  const newer = entry('maze', {}, 9);
  const mine = { days: '{', 'chess:set-aside:5': 'd4' };
  expect(
    imported(mine, { days: sound, maze: newer, chess: 'e4', 'chess:set-aside:5': 'c4' }),
  ).toEqual({
    days: sound,
    'days:set-aside:1': '{',
    'maze:set-aside:1': newer,
    'chess:set-aside:1': 'e4',
    'chess:set-aside:5': 'd4',
    'chess:set-aside:6': 'c4',
  });
});

it('leaves a rival as it is unless asked, and the device’s own name always', () => {
  const keys = (code) => ({ 'tetris-keys:modern': entry('tetris-keys', { hold: [code] }) });
  expect(imported(keys('KeyC'), keys('KeyV'), false)).toEqual(keys('KeyC'));
  expect(read(writeBackup({ device: 'a', 'moved:days': 'b', days: 'c' }))).toEqual({ days: 'c' });
});

it('tells a file that is no backup from a damaged one', () => {
  for (const contents of ['', 'shopping list', '{"a":1}', [0x89, 0x50, 0, 0, 0], entry('days', {})])
    expect(refusalOf(() => read(contents))).toMatch(/not a backup/);
  const backup = writeBackup({ days: 'c' });
  expect(refusalOf(() => read(backup.slice(0, -3)))).toMatch(/damaged/);
  expect(
    read(`{"data":{"days":"${'c'.repeat(500)}"},"version":1,"format":"recess-arcade/backup"}`).days,
  ).toHaveLength(500);
  expect(read(Buffer.from(`\ufeff${backup}`, 'utf16le'))).toEqual({ days: 'c' });
});
