// Every reader gives a result or a refusal for any input, and whatever opens can then be played.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { importSteps, readBackup } from './storage/backup';
import { range } from './core/geometry';
import { LANGUAGES } from './locales/languages';
import { Refusal } from './core/refusal';
import { routeIn } from './core/sharing/links';
import { packShared, unpackShared } from './core/sharing/share';
import { decodeText } from './core/text/text';
import { runOf } from './games/balls/rules/collisions/run';
import { madeFrom } from './games/balls/rules/playground/experiments';
import { gasFrom } from './games/balls/rules/gas/set-ups';
import { step as stepGas } from './games/balls/rules/gas/step';
import { rerun as rerunLevel } from './games/balls/rules/levels/rerun';
import { step as stepLevel } from './games/balls/rules/levels/round';
import { parseDecimal } from './core/text/decimal';
import { step as stepFence } from './games/balls/rules/fence/fence';
import { step as stepPlayground } from './games/balls/rules/playground/playground';
import { rerun as rerunFence } from './games/balls/rules/rerun';
import { rerun as rerunRound } from './games/billiards/rules/rerun';
import { rerun as rerunWalk } from './games/maze/rules/rerun';
import { rerunClassic, rerun as rerunMines } from './games/mines/rules/rerun';
import { step as stepClassic } from './games/billiards/rules/classic/classic';
import { step as stepFree } from './games/billiards/rules/free';
import { withTurn } from './games/billiards/rules/match/link-match';
import { readObd } from './games/billiards/rules/classic/obd';
import { Simulation } from './games/billiards/rules/physics/simulation';
import { breadthFirst } from './games/maze/rules/solving/breadth-first';
import { judgeFor } from './games/maze/rules/checking/check';
import { chooseMaze, sortOneFile } from './games/maze/rules/checking/choice';
import { mazeIn, withMaze } from './games/maze/rules/files/png-chunk';
import { readMaze } from './games/maze/rules/read';
import { interpret } from './games/maze/rules/reading/legend';
import { pictureGrid } from './games/maze/rules/reading/picture-grid';
import { analyse } from './games/mines/rules/hints/analysis';
import { readBoard } from './games/mines/rules/files/board-file';
import { clashText } from './games/mines/rules/solver/clash';
import { parseCommand, parseMoves } from './games/mines/rules/classic/commands';
import { fieldAfter } from './games/mines/rules/game';
import { readMbf } from './games/mines/rules/files/mbf';
import { positionIn, readPositionText } from './games/mines/rules/files/position-text';
import { hintIn, standingOf } from './games/mines/rules/school/exercise';
import { readFumen } from './games/tetris/rules/practice/fumen';
import { gameAt, rulesFor } from './games/tetris/rules/practice/position';
import { positionOf } from './games/tetris/rules/practice/practice';
import { seekMatch } from './games/tetris/rules/versus/match';
import { seek } from './games/tetris/rules/replay';
import { formats } from './testing/formats';
import { inLanguage } from './testing/texts';

/** Says whether the input was accepted. A refusal has to be a clean line in every language. */
function accepts(read, input) {
  try {
    read(input);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const language of LANGUAGES)
      expect(inLanguage(error.phrase, language)).not.toMatch(/\n|undefined|NaN/);
    return false;
  }
}

/** A reader that refused everything would never crash, so it must also accept some of the inputs. */
function fuzz(inputs, read, numRuns) {
  let accepted = 0;
  const property = fc.property(inputs, (input) => void (accepted += accepts(read, input)));
  fc.assert(property, { numRuns });
  expect(accepted / numRuns, 'the share of inputs that were accepted').toBeGreaterThan(0.01);
}

function checked(verdict) {
  if (verdict.fault === 'unreadable') throw new Refusal(verdict.text);
}

function analysed(position) {
  const { clash } = analyse(position);
  if (clash) throw new Refusal(clashText(position, clash));
}

const samplesIn = (game) =>
  readdirSync(`src/games/${game}/rules/samples`)
    .filter((name) => !name.endsWith('.png'))
    .map((name) => decodeText(readFileSync(`src/games/${game}/rules/samples/${name}`)));
const EXERCISE_MAZE = readMaze(readFileSync('src/games/maze/rules/samples/labirent.txt', 'utf8'), {
  largestSide: 50,
}).maze;
const checkAnswer = judgeFor(EXERCISE_MAZE, 50).check;
const scrap = fc.constantFrom(
  '',
  '\n',
  '\n\n',
  ' ',
  '\t',
  ',',
  ';',
  '"',
  '[',
  ']',
  '#',
  '*',
  '.',
  '!',
  '-',
  '0',
  '1',
  '9e9',
  'S',
  'E',
  'X',
  'O',
  'İ',
  '█',
  '😀',
  'map\n',
  'type octile\n',
  'save ',
);

/** A sample with a few stretches replaced, or scraps alone. */
const mangled = (samples) =>
  fc.oneof(
    fc.array(scrap, { maxLength: 30 }).map((scraps) => scraps.join('')),
    fc
      .tuple(
        fc.constantFrom(...samples),
        fc.array(fc.tuple(fc.nat(150), fc.nat(12), scrap), { maxLength: 4 }),
      )
      .map(([sample, edits]) =>
        edits.reduce(
          (text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length),
          sample,
        ),
      ),
  );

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

it('a class’s files, among which the maze is looked for', () => {
  const names = fc.constantFrom('labirent.txt', 'labirent (1).txt', 'labirent_cozum.txt', 'a.py');
  const file = fc.record({
    name: names,
    bytes: mangled(samplesIn('maze')).map((text) => Buffer.from(text)),
  });
  const screen = { maze: EXERCISE_MAZE, isPlaceholder: true };
  let found = 0;
  const read = (files) => {
    sortOneFile(files[0], screen);
    found += chooseMaze(files, screen).candidates.length > 1;
  };
  fuzz(fc.array(file, { minLength: 1, maxLength: 3 }), read, 300);
  expect(found).toBeGreaterThan(0);
});

it('bytes as text', () =>
  fuzz(fc.oneof(fc.uint8Array(), fc.uint8Array({ max: 3 })), decodeText, 2000));

it('bytes as MBF', () => {
  const edits = fc.array(fc.tuple(fc.nat(7), fc.nat(9)), { maxLength: 2 });
  const boards = edits.map((each) =>
    Object.assign(Uint8Array.of(4, 3, 0, 2, 0, 0, 3, 2), Object.fromEntries(each)),
  );
  fuzz(
    fc.oneof(fc.uint8Array(), fc.uint8Array({ max: 3 }), boards),
    (bytes) => readMbf(bytes, 100),
    2000,
  );
});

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

const USES = {
  'mines-game': (game) => [fieldAfter(game), rerunMines(game)],
  'mines-classic': rerunClassic,
  'mines-position': analysed,
  'mines-school': (exercise) => standingOf(exercise).left > 0 && hintIn(exercise),
  'maze-walk': rerunWalk,
  'tetris-game': (recording) => seek(recording, recording.time),
  'tetris-match': (recording) => seekMatch(recording, recording.time),
  'tetris-practice': (practice) => gameAt(positionOf(practice), rulesFor(practice.pieces)),
  'billiards-classic': stepClassic,
  'billiards-free': (table) => stepFree(table, true),
  'billiards-puzzle'({ layout, turns }) {
    turns.forEach(({ before, shot }) => new Simulation().load(layout, before).shoot(shot).toRest());
    rerunRound(
      layout,
      turns.map(({ shot }) => shot),
    );
  },
  'billiards-turn': (link) => withTurn(undefined, link),
  'balls-playground': stepPlayground,
  'balls-experiment': ({ playground: { experiment, recipe } }) =>
    recipe && stepPlayground(madeFrom(experiment, recipe)),
  'balls-level': (round) => [rerunLevel(round), stepLevel(round)],
  'balls-collisions': ({ setUp }) => runOf(setUp),
  'balls-gas': stepGas,
  'balls-gas-set-up': (setUp) => stepGas(gasFrom(setUp)),
  'balls-fence': (fence) => [rerunFence(fence), stepFence(fence)],
  maze: breadthFirst,
};

it('typed decimals', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'0019.,/-−+ ex'), maxLength: 8 });
  const numbers = fc.sample(typed, 3000).flatMap((text) => parseDecimal(text) ?? []);
  expect(numbers.length).toBeGreaterThan(30);
  expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
});

it('pictures of mazes', () => {
  const side = fc.integer({ min: 1, max: 12 });
  const shadeList = fc.array(fc.constantFrom(0, 128, 255), { minLength: 1 });
  const read = ([width, height, shades]) => {
    const data = Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) =>
      at % 4 === 3 ? 255 : shades[(at >> 2) % shades.length],
    );
    breadthFirst(interpret(pictureGrid({ width, height, data }, 10)).maze);
  };
  fuzz(fc.tuple(side, side, shadeList), read, 2000);
});

it('the maze that a saved picture carries', () => {
  const saved = withMaze(readFileSync('src/games/maze/rules/samples/picture.png'), EXERCISE_MAZE);
  const edits = fc.array(fc.tuple(fc.nat(saved.length - 1), fc.nat(255)), { maxLength: 3 });
  const mazes = fc
    .sample(edits, 500)
    .flatMap(
      (each) => mazeIn(Object.assign(Uint8Array.from(saved), Object.fromEntries(each))) ?? [],
    );
  expect(mazes.length).toBeGreaterThan(5);
  for (const { walls, width, height } of mazes) expect(walls).toHaveLength(width * height);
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

const versions = formats.flatMap((format) =>
  range(format.version).map((index) => [format.name, index + 1, format]),
);

it.each(versions)('%s saves of version %i', (_, version, format) => {
  const fixture = readFileSync(`src/fixtures/${format.name}.v${version}.json`, 'utf8');
  const use = (text) => {
    const opened = format.decode(text);
    USES[format.name]?.(opened);
  };
  const edited = fc
    .array(fc.tuple(fc.nat(), oddValue), { minLength: 1, maxLength: 2 })
    .map((edits) => {
      const save = JSON.parse(fixture);
      const places = placesIn(save);
      for (const [index, value] of edits)
        Reflect.set(...places[index % places.length], structuredClone(value));
      return JSON.stringify(save);
    });
  // A strict format may refuse every edit, so the fixture as it is shows that it opens at all.
  expect(accepts(use, fixture)).toBe(true);
  fc.assert(
    fc.property(edited, (text) => void accepts(use, text)),
    { numRuns: format.name in USES ? 400 : 60 },
  );
});
