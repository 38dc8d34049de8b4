// Every reader gives a result or a refusal for any input, and whatever opens can then be played.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { importSteps, readBackup } from './storage/backup';
import { BOT_GAMES } from './bots/games';
import { playAlone } from './bots/play-alone';
import { range } from './core/geometry';
import { Refusal } from './core/refusal';
import { routeIn } from './core/sharing/links';
import { packShared, unpackShared } from './core/sharing/share';
import { decodeText } from './core/text/text';
import { parseDecimal } from './core/text/decimal';
import { readObd } from './games/billiards/rules/classic/obd';
import { breadthFirst } from './games/maze/rules/solving/breadth-first';
import { judgeFor } from './games/maze/rules/checking/check';
import { classOf } from './games/maze/rules/marking/class-folder';
import { markClass } from './games/maze/rules/marking/mark-class';
import { readMaze } from './games/maze/rules/read';
import { analyse } from './games/mines/rules/hints/analysis';
import { readBoard } from './games/mines/rules/files/board-file';
import { clashText } from './games/mines/rules/solver/clash';
import { parseCommand, parseMoves } from './games/mines/rules/classic/commands';
import { positionIn, readPositionText } from './games/mines/rules/files/position-text';
import { readFumen } from './games/tetris/rules/practice/fumen';
import { codeIn } from './rooms/protocol/codes';
import { ROOM_VERSION } from './rooms/protocol/limits';
import { ROOM_GAME_IDS } from './rooms/protocol/room-game';
import { fakeChannel } from './testing/fake-channel';
import { party } from './testing/rooms/party';
import { inLanguage } from './testing/texts';
import { uses } from './testing/uses/all';
import { formats } from './testing/formats';
import { accepts, fuzz, samplesIn, EXERCISE_MAZE, mangled } from './testing/fuzzing';

function checked(verdict) {
  if (verdict.fault === 'unreadable') throw new Refusal(verdict.text);
}

function analysed(position) {
  const { clash } = analyse(position);
  if (clash) throw new Refusal(clashText(position, clash));
}
const checkAnswer = judgeFor(EXERCISE_MAZE, 50).check;

it.each([
  ['mazes', samplesIn('maze'), (text) => breadthFirst(readMaze(text, { largestSide: 50 }).maze)],
  [
    'mazes with a given wall',
    samplesIn('maze'),
    (text) => readMaze(text, { largestSide: 50, wall: [']'], to: { x: 1, y: 1 } }),
  ],
  ['answers', samplesIn('maze'), (text) => checked(checkAnswer(() => text))],
  ['tables', samplesIn('billiards'), readObd],
  ['boards', ['Start: C1\n*...\n....\n...*', ...samplesIn('mines')], (text) => readBoard(text, 26)],
  [
    'positions',
    [
      '4x3x3\n01HH\n12HH\nHFHH',
      '   A B C\n 1 ! 1  \n 2 ? 2 1\nMines left: 1. Steps: 2.',
      ...samplesIn('mines'),
    ],
    (text) => {
      const read = readPositionText(text);
      analysed(positionIn(read, read.mines ?? 2));
    },
  ],
  [
    'fumen',
    [
      'v115@9gF8DeF8DeF8DeF8NeAgH',
      'https://example.org/?v115@vhCRQJUmBKpB',
      'D115@9gF8DeF8DeF8DeF8NeAgH thanks',
    ],
    readFumen,
  ],
  [
    'commands',
    ['A1, b2!', 'betölt x'],
    (text) => parseCommand(text).kind === 'moves' && parseMoves({ width: 8, height: 8 }, text),
  ],
])('%s', (_, samples, read) => fuzz(mangled(samples), read, 3000));

it('bytes as text', () =>
  fuzz(fc.oneof(fc.uint8Array(), fc.uint8Array({ max: 3 })), decodeText, 2000));

it('backups', () => {
  const backup = readFileSync('src/fixtures/backup.v1.json', 'utf8');
  const mine = { days: readFileSync('src/fixtures/days.v1.json', 'utf8') };
  const importText = (text) =>
    importSteps(
      mine,
      readBackup(Buffer.from(text), () => text),
      formats,
    );
  fuzz(mangled([backup]), importText, 2000);
});

it('links', () =>
  fc.assert(
    fc.asyncProperty(fc.string(), async (text) => {
      await expect(unpackShared(`1.H4sI${text}`)).rejects.toBeInstanceOf(Refusal);
      expect(decodeText(await unpackShared(await packShared(Buffer.from(text))))).toBe(text);
    }),
  ));

it('messages with a link in them', () => {
  const routes = fc
    .sample(mangled(['Beat this: https://example.org/#/mines?mode=modern&share=1.H4sI.']), 1000)
    .flatMap((text) => routeIn(text, ['mines']) ?? []);
  expect(routes.length).toBeGreaterThan(10);
  for (const route of routes) expect(route).toMatch(/^#\/mines\/?\?\S*$/);
});

it('typed decimals', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'0019.,/-−+ ex'), maxLength: 8 });
  const numbers = fc.sample(typed, 3000).flatMap((text) => parseDecimal(text) ?? []);
  expect(numbers.length).toBeGreaterThan(30);
  expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
});

const oddValue = fc.oneof(
  fc.constantFrom(null, -1, 0, 1, 0.5, 3, 20, 1e9, '', 'AAAA', [], {}, true),
  fc.jsonValue({ maxDepth: 1 }),
);
const placesIn = (node) =>
  node && typeof node === 'object'
    ? Object.keys(node)
        .slice(0, 12)
        .flatMap((key) => [[node, key], ...placesIn(node[key])])
    : [];

const edits = fc.array(fc.tuple(fc.nat(), oddValue), { minLength: 1, maxLength: 2 });

/** A copy of some JSON data, with odd values in a few places. */
function withEdits(data, changes) {
  const copy = JSON.parse(JSON.stringify(data));
  const places = placesIn(copy);
  for (const [index, value] of changes)
    Reflect.set(...places[index % places.length], structuredClone(value));
  return copy;
}

it('a class’s folder', () => {
  const names = ['labirent.txt', 'labirent_cozum.txt', 'a.txt', 'a_cozum.txt', 'Ali_a_cozum.txt'];
  const file = fc.record({
    path: fc.constantFrom(...names).map((name) => [name]),
    content: mangled(samplesIn('maze')).map((text) => Buffer.from(text)),
  });
  const files = fc.uniqueArray(file, { maxLength: 3, selector: ({ path }) => path[0] });
  const folders = fc.array(fc.record({ name: fc.string(), files }), { minLength: 1, maxLength: 3 });
  const mark = (found) => {
    const { rows, tasks } = markClass(classOf({ ...found, name: '', otherNames: [] }));
    for (const { name } of found.folders)
      expect(rows.find(({ student }) => student === name).marks).toHaveLength(tasks.length);
  };
  fuzz(fc.record({ folders, loose: files }), mark, 400);
});

it.each([
  ['mines', { move: 'flag', x: 29, y: 15 }],
  ['maze', { move: 'down', note: '' }],
  [
    'tetris',
    {
      type: 'suggestion',
      moves: [...'ZLOSJTI'].map((type) => ({
        location: { type, orientation: 'north', x: 4, y: 0 },
        spin: 'none',
      })),
    },
  ],
])('the answers of a %s bot', async (id, sample) => {
  const kind = { ...BOT_GAMES[id], mostTurns: 2 };
  const answers = fc.oneof(
    fc.jsonValue(),
    edits.map((changes) => withEdits(sample, changes)),
  );
  let accepted = 0;
  for (const [seed, answer] of fc.sample(answers, 300).entries()) {
    const channel = fakeChannel(({ type }) => [type === 'rules' ? { type: 'ready' } : answer]);
    if (id === 'tetris') channel.answers.push({ type: 'info' });
    const bot = await kind.connect(channel, 0);
    const { turns, fault } = await playAlone(kind, kind.deal(String(seed)), bot.newGame(1));
    accepted += Number(turns > 0);
    expect(inLanguage(fault, 'en')).not.toMatch(/\n|undefined|NaN/);
  }
  expect(accepted).toBeGreaterThan(3);
});

it('typed room codes', () => {
  const typed = fc.sample(mangled(['cdf hj', 'http://10.0.0.2:8080/#/room/CDFHJ']), 2000);
  const codes = typed.flatMap((text) => codeIn(text) ?? []);
  expect(codes.length).toBeGreaterThan(20);
  for (const code of codes) expect(code).toMatch(/^[A-Z]{5}$/);
});

it.each(ROOM_GAME_IDS)('messages to a room during %s', (choice) => {
  const game = party({ choice, guests: 2 });
  const {
    network,
    guests: [honest, fuzzer],
  } = game;
  game.start();
  network.drop(fuzzer, Infinity);
  game.play([honest]);
  network.pass(2500);
  const moves = JSON.parse(readFileSync('src/testing/rooms/frozen-rounds.json', 'utf8'))[choice]
    .replay.data.boards[0][2];
  const samples = [
    {
      type: 'moves',
      round: 1,
      first: 0,
      moves: moves.slice(0, 3).map(([, move]) => [2000, move]),
      time: 2000,
    },
    { type: 'settings', changes: { teams: 2, choice: 'cup', hidesNames: true } },
    { type: 'changeTeam', player: 2 },
    { type: 'replay', round: 1 },
    {
      type: 'hello',
      version: ROOM_VERSION,
      code: honest.code,
      secret: 'a'.repeat(32),
      intent: 'join',
      name: 'A',
      face: 1,
      have: { round: 1, moves: [0, 0], orders: 0 },
    },
  ];
  const messages = fc.oneof(
    { weight: 1, arbitrary: fc.jsonValue() },
    {
      weight: 8,
      arbitrary: fc
        .tuple(fc.constantFrom(samples[0], ...samples), edits)
        .map((given) => withEdits(...given)),
    },
  );
  const reasons = fc.sample(messages, 250).map((message) => {
    const { secret } = (message?.type === 'moves' ? fuzzer : game.host).device;
    // Each try needs a new connection, and returns to a seat are limited.
    for (const seat of network.room.seats.all) seat.returns.spent = 0;
    network.pass(20);
    return network.raw(message?.type === 'hello' ? undefined : { secret }).say(message);
  });
  expect(new Set(reasons)).toContain(undefined);
  expect(new Set(reasons)).toContain('badMessage');
  expect(new Set(reasons)).toContain('illegalMove');
  network.pass(1000);
  expect(honest.status.value).toBe('in');
});

const versions = formats.flatMap((format) =>
  range(format.version).map((index) => [format.name, index + 1, format]),
);

it.each(versions)('%s saves of version %i', (_, version, format) => {
  const fixture = readFileSync(`src/fixtures/${format.name}.v${version}.json`, 'utf8');
  const use = (text) => {
    const opened = format.decode(text);
    uses[format.name]?.(opened);
  };
  const edited = edits.map((changes) => JSON.stringify(withEdits(JSON.parse(fixture), changes)));
  // A strict format may refuse every edit, so the fixture as it is shows that it opens at all.
  expect(accepts(use, fixture)).toBe(true);
  fc.assert(
    fc.property(edited, (text) => void accepts(use, text)),
    { numRuns: format.name in uses ? 400 : 60 },
  );
});
