// Tabs that share a disk lose nothing of each other's, whatever the disk refuses and whenever a tab closes.
import { describe, expect, it } from 'vitest';
import { belongsToDevice, daysFormat } from './storage/formats';
import { range } from './core/geometry';
import { Random } from './core/random';
import { rebaseStep } from './storage/rebase';
import { tableListFormat } from './games/billiards/rules/formats';
import { slotsFormat } from './games/mines/rules/formats';
import { NO_RECORDS } from './games/mines/rules/records/records';
import { sentChallengesFormat, stickersFormat } from './session/formats';
import { withAttempt } from './session/saved';
import { storedSignalsOn } from './storage/stored-signal';
import { settle } from './testing/device';
import { fakeDisk, storeOn } from './testing/disk';
import { entry, formatNamed, formats } from './testing/formats';
import { players } from './testing/players/all';
import { statesOf } from './testing/players/play';

const countsFormat = formatNamed('tetris-ladder');
const formatFor = async (key) => formatNamed(key);

/** One disk, which serves the requests of all tabs in order, and only when the test says so. */
class Browser {
  tabs = [];
  requests = [];
  /** Says whether the disk refuses the next request. */
  fails = () => false;

  constructor(entries) {
    this.disk = fakeDisk(entries);
  }

  /** The tab is ready once its load has been served. */
  openTab() {
    const tab = { isClosed: false, news: [], troubles: [] };
    const request =
      (method) =>
      (...args) =>
        new Promise((resolve, reject) =>
          this.requests.push({ tab, method, args, resolve, reject }),
        );
    const disk = { read: request('read'), write: request('write'), update: request('update') };
    tab.store = storeOn(disk, {
      onKept: (keys) => this.tabs.forEach((other) => other !== tab && other.news.push(keys)),
    });
    const onTrouble = (trouble) => tab.troubles.push(trouble);
    void Promise.all([tab.store.load(), tab.store.recover(formatFor)]).then(() => {
      tab.stored = storedSignalsOn({ store: tab.store, date: () => 1, onTrouble });
    });
    this.tabs.push(tab);
    return tab;
  }

  async readyTab() {
    const tab = this.openTab();
    await this.serveAll();
    return tab;
  }

  /** As in IndexedDB, a closed tab's plain write still lands, and its update does not. */
  async serveOne() {
    const { tab, method, args, resolve, reject } = this.requests.shift();
    if (tab.isClosed) {
      if (method === 'write') await this.disk.write(...args);
    } else if (this.fails(method)) reject(new Error('Refused'));
    else await this.disk[method](...args).then(resolve, reject);
    await settle();
  }

  async serveAll() {
    await settle();
    while (this.requests.length > 0) await this.serveOne();
  }

  valueOf(format) {
    return format.decode(this.disk.entries[format.name]);
  }
}

const slotsOf = (tab) => tab.stored(slotsFormat, () => []);
const stickersOf = (tab) => tab.stored(stickersFormat, () => ({}));
const countsOf = (tab) => tab.stored(countsFormat, () => ({}));

/** What a player can do in a tab. Each notes in `expected` what must be stored in the end. */
const MOVES = [
  function earnSticker(tab, expected, name) {
    stickersOf(tab).patch({ [name]: '2026-12-25' });
    expected.stickers.push(name);
  },
  function win(tab, expected) {
    const { won = 0 } = countsOf(tab).value.owl ?? {};
    countsOf(tab).patch({ owl: { won: won + 1, lost: 0 } });
    expected.won++;
  },
  function save(tab, expected, name) {
    slotsOf(tab).value = [{ name, save: name }, ...slotsOf(tab).value];
    expected.slots.add(name);
  },
  function removeSave(tab, expected, _name, random) {
    const slots = slotsOf(tab);
    if (slots.value.length === 0) return;
    const { name } = random.pick(slots.value);
    slots.value = slots.value.filter((slot) => slot.name !== name);
    expected.slots.delete(name);
  },
];

it.each(range(60))('ends with every change of every tab, made once (seed %i)', async (seed) => {
  const random = Random.seeded(seed);
  const browser = new Browser({
    stickers: entry('stickers', { old: '2026-01-01' }),
    'tetris-ladder': entry('tetris-ladder', { owl: { won: 5, lost: 0 } }),
    'mines-slots': entry('mines-slots', [{ name: 'old', save: 'old' }]),
  });
  const expected = { stickers: ['old'], won: 5, slots: new Set(['old']) };
  // Some disks are sound, some fail now and then, and some are full for a while.
  let isFull = false;
  browser.fails = (method) => [false, random.chance(0.25), isFull && method !== 'read'][seed % 3];
  const open = [browser.openTab(), browser.openTab()];
  for (let turn = 0; turn < 150; turn++) {
    const place = random.below(2);
    const tab = open[place];
    const luck = random.below(100);
    if (luck < 55 && browser.requests.length > 0) await browser.serveOne();
    else if (luck < 80 && tab.stored) random.pick(MOVES)(tab, expected, `n${turn}`, random);
    else if (luck < 88 && tab.news.length > 0) void tab.store.refresh(tab.news.shift());
    else if (luck < 92) void tab.store.retry();
    else if (luck < 93 && seed % 3 === 0) void tab.store.recover(formatFor);
    else if (luck < 96) isFull = !isFull;
    else if (seed % 3 === 0) {
      // Only a sound disk is sure to keep the changes of a tab that closes.
      tab.isClosed = true;
      open[place] = browser.openTab();
    }
  }
  browser.fails = () => false;
  await browser.serveAll();
  open.forEach((tab) => void tab.store.retry());
  await browser.serveAll();
  await browser.readyTab();
  open.forEach((tab) => void tab.store.refresh());
  await browser.serveAll();

  expect(Object.keys(browser.disk.entries).sort()).toEqual([
    'mines-slots',
    'stickers',
    'tetris-ladder',
  ]);
  for (const tab of open) {
    expect([tab.store.loaded, tab.store.isBehind]).toEqual([browser.disk.entries, false]);
    expect(Object.keys(stickersOf(tab).value).sort()).toEqual(expected.stickers.sort());
    expect(countsOf(tab).value.owl.won).toBe(expected.won);
    const names = slotsOf(tab).value.map(({ name }) => name);
    expect(names.sort()).toEqual([...expected.slots].sort());
  }
});

it('lands a change that is made as the page closes, also in a backup from a tab that stays open', async () => {
  const browser = new Browser();
  const closing = await browser.readyTab();
  const staying = await browser.readyTab();
  stickersOf(staying).patch({ first: 'day' });
  await browser.serveAll();
  stickersOf(closing).patch({ second: 'day' });
  closing.isClosed = true;
  const [backup] = await Promise.all([staying.store.everything(formatFor), browser.serveAll()]);
  await browser.readyTab();
  expect(browser.valueOf(stickersFormat)).toEqual({ first: 'day', second: 'day' });
  expect(backup).toEqual(browser.disk.entries);
});

it('leaves a newer version’s entry as it is, even before it has heard of it', async () => {
  const browser = new Browser();
  const tab = await browser.readyTab();
  const stickers = stickersOf(tab);
  const newer = entry('stickers', [], 99);
  browser.disk.entries = { stickers: newer };
  stickers.patch({ first: 'day' });
  await browser.serveAll();
  expect(browser.disk.entries).toEqual({
    stickers: newer,
    'stickers:set-aside:1': entry('stickers', { first: 'day' }),
  });
  expect([await stickers.isSaved(), tab.troubles]).toEqual([false, ['outdated']]);
});

it('goes on saving once a damaged entry, which a full disk kept in place, can be set aside', async () => {
  const browser = new Browser({ stickers: '{' });
  const tab = await browser.readyTab();
  browser.fails = () => true;
  const stickers = stickersOf(tab);
  await browser.serveAll();
  browser.fails = () => false;
  stickers.patch({ first: 'day' });
  await browser.serveAll();
  expect(browser.disk.entries).toEqual({
    stickers: entry('stickers', { first: 'day' }),
    'stickers:set-aside:1': '{',
  });
});

describe('a three-way merge', () => {
  function rebased(format, base, mine, stored) {
    const change = { key: format.name, base: format.encode(base), text: format.encode(mine) };
    const step = rebaseStep(change, format.encode(stored), format);
    return { value: format.decode(step.text), aside: step.aside };
  }

  const merging = formats.filter((format) => format.merge && !belongsToDevice(format.name));
  it.each(merging)('of $name gives a sound value', (format) => {
    for (const seed of range(3)) {
      const random = Random.seeded(seed);
      const playedOn = (text) => {
        const from = text && format.decode(text);
        return format.encode([...statesOf(players[format.name], random, 3, from)].at(-1));
      };
      const base = playedOn();
      const change = { key: format.name, base, text: playedOn(base) };
      const stored = playedOn(base);
      const { text = stored } = rebaseStep(change, stored, format);
      expect(() => format.decode(text)).not.toThrow();
    }
  });

  it('keeps a rename, and both saves of one name', () => {
    const slot = (name, save) => ({ name, save });
    const mine = [slot('new', '2'), slot('renamed', '1')];
    const stored = [slot('new', '3'), slot('old', '1')];
    expect(rebased(slotsFormat, [slot('old', '1')], mine, stored).value).toEqual([
      slot('new', '2'),
      slot('renamed', '1'),
      slot('new (2)', '3'),
    ]);
  });

  it('drops the oldest of a full list, and neither tab’s latest', () => {
    const sent = (run) => ({ run: `${run}`, isHelped: false });
    const base = range(30).map(sent);
    const after = (run) => [sent(run), ...base.slice(0, -1)];
    expect(rebased(sentChallengesFormat, base, after('mine'), after('theirs'))).toEqual({
      value: [sent('mine'), sent('theirs'), ...base.slice(0, -2)],
      aside: [],
    });
  });

  it('keeps a day’s first result', () => {
    const mine = { day: { mines: 'second', maze: 'mine' } };
    expect(rebased(daysFormat, {}, mine, { day: { mines: 'first' } }).value).toEqual({
      day: { mines: 'first', maze: 'mine' },
    });
  });

  it('does not bring back a ghost that the player has sent away', () => {
    const format = formatNamed('tetris-replays');
    expect(rebased(format, { rival: 'a' }, {}, { rival: 'a', last: 'b' }).value).toEqual({
      last: 'b',
    });
  });

  it('keeps the editor on its table when another tab deletes one before it', () => {
    const shelf = (current, ...names) => ({
      state: { tables: names.map((name) => ({ name, layout: [] })), current, snaps: true },
      attempt: { origin: { kind: 'fresh' } },
    });
    const format = withAttempt(tableListFormat);
    expect(
      rebased(format, shelf(1, 'a', 'b', 'c'), shelf(1, 'a', 'B', 'c'), shelf(1, 'b', 'c', 'd'))
        .value,
    ).toEqual(shelf(0, 'B', 'c', 'd'));
  });

  it('adds up the Minesweeper games that two tabs of one device have counted', () => {
    const records = (played, won) => ({
      size: { ...NO_RECORDS, tallies: { device: { played, won } } },
    });
    expect(
      rebased(formatNamed('mines-records'), records(5, 2), records(6, 3), records(7, 3)).value,
    ).toEqual(records(8, 4));
  });
});
