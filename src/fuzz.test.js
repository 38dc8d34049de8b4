// Every reader gives a result or a refusal for any input, and whatever opens can then be played.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { importSteps, readBackup } from './core/backup';
import { range } from './core/geometry';
import { LANGUAGES } from './locales/languages';
import { Refusal } from './core/refusal';
import { unpackShared } from './core/share';
import { decodeText } from './core/text';
import { runOf } from './games/balls/rules/collisions/run';
import { madeFrom } from './games/balls/rules/experiments';
import { gasFrom } from './games/balls/rules/gas/set-ups';
import { step as stepGas } from './games/balls/rules/gas/step';
import { rerun as rerunLevel } from './games/balls/rules/levels/rerun';
import { step as stepLevel } from './games/balls/rules/levels/round';
import { parseDecimal } from './core/decimal';
import { step as stepFence } from './games/balls/rules/fence';
import { step as stepPlayground } from './games/balls/rules/playground';
import { rerun as rerunFence } from './games/balls/rules/rerun';
import { rerun as rerunRound } from './games/billiards/rules/rerun';
import { rerun as rerunWalk } from './games/maze/rules/rerun';
import { rerunClassic, rerun as rerunMines } from './games/mines/rules/rerun';
import { step as stepClassic } from './games/billiards/rules/classic';
import { step as stepFree } from './games/billiards/rules/free';
import { withTurn } from './games/billiards/rules/link-match';
import { readObd } from './games/billiards/rules/obd';
import { Simulation } from './games/billiards/rules/simulation';
import { breadthFirst } from './games/maze/rules/breadth-first';
import { judgeFor } from './games/maze/rules/checking/check';
import { readMaze } from './games/maze/rules/read';
import { interpret } from './games/maze/rules/reading/legend';
import { pictureGrid } from './games/maze/rules/reading/picture-grid';
import { analyse } from './games/mines/rules/analysis';
import { readBoard } from './games/mines/rules/board-file';
import { clashText } from './games/mines/rules/clash';
import { parseCommand, parseMoves } from './games/mines/rules/commands';
import { fieldAfter } from './games/mines/rules/game';
import { readMbf } from './games/mines/rules/mbf';
import { positionIn, readPositionText } from './games/mines/rules/position-text';
import { hintIn, standingOf } from './games/mines/rules/school/exercise';
import { readFumen } from './games/tetris/rules/practice/fumen';
import { gameAt, rulesFor } from './games/tetris/rules/practice/position';
import { positionOf } from './games/tetris/rules/practice/practice';
import { seekMatch } from './games/tetris/rules/versus/match';
import { seek } from './games/tetris/rules/replay';
import { formats } from './testing/formats';
import { inLanguage } from './testing/texts';

function survives(read) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const language of LANGUAGES)
      expect(inLanguage(error.phrase, language)).not.toMatch(/\n|undefined|NaN/);
  }
}

function analysed(position) {
  const { clash } = analyse(position);
  if (clash) throw new Refusal(clashText(position, clash));
}

const samplesIn = (game) =>
  readdirSync(`src/games/${game}/rules/samples`)
    .filter((name) => !name.endsWith('.png'))
    .map((name) => decodeText(readFileSync(`src/games/${game}/rules/samples/${name}`)));
const checkAnswer = judgeFor(
  readMaze(readFileSync('src/games/maze/rules/samples/labirent.txt', 'utf8'), { largestSide: 50 })
    .maze,
  50,
).check;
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
  ['answers', samplesIn('maze'), (text) => checkAnswer(() => text)],
  ['tables', samplesIn('billiards'), readObd],
  ['boards', ['Start: C1\n*...\n....\n...*', ...samplesIn('mines')], (text) => readBoard(text, 26)],
  [
    'positions',
    ['4x3x3\n01HH\n12HH\nHFHH', '   A B C\n 1 ! 1  \n 2 ? 2 1\nMines left: 1. Steps: 2.'],
    (text) => {
      const read = readPositionText(text);
      analysed(positionIn(read, read.mines ?? 2));
    },
  ],
  ['fumen', ['v115@9gF8DeF8DeF8DeF8NeAgH', 'https://example.org/?v115@vhCRQJUmBKpB'], readFumen],
  [
    'commands',
    ['A1, b2!', 'betölt x'],
    (text) => parseCommand(text).kind === 'moves' && parseMoves({ width: 8, height: 8 }, text),
  ],
])('%s', (_, samples, read) =>
  fc.assert(
    fc.property(mangled(samples), (text) => survives(() => read(text))),
    { numRuns: 3000 },
  ),
);

it('bytes, as text and as MBF', () => {
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), fc.uint8Array({ max: 3 })), (bytes) =>
      [() => decodeText(bytes), () => readMbf(bytes, 100)].forEach(survives),
    ),
    { numRuns: 2000 },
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
  fc.assert(
    fc.property(mangled([backup]), (text) => survives(() => importText(text))),
    { numRuns: 2000 },
  );
});

it('links', () =>
  fc.assert(
    fc.asyncProperty(fc.string(), async (text) => {
      await expect(unpackShared(`1.H4sI${text}`)).rejects.toBeInstanceOf(Refusal);
    }),
  ));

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
  fc.assert(
    fc.property(typed, (text) => Number.isFinite(parseDecimal(text) ?? 0)),
    { numRuns: 3000 },
  );
});

it('pictures of mazes', () => {
  const side = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.array(fc.constantFrom(0, 255), { minLength: 1 }),
      (width, height, shades) => {
        const data = Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) =>
          at % 4 === 3 ? 255 : shades[(at >> 2) % shades.length],
        );
        survives(() => breadthFirst(interpret(pictureGrid({ width, height, data }, 10)).maze));
      },
    ),
    { numRuns: 2000 },
  );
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
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), oddValue), { minLength: 1, maxLength: 2 }), (edits) => {
      const save = JSON.parse(fixture);
      const places = placesIn(save);
      for (const [index, value] of edits)
        Reflect.set(...places[index % places.length], structuredClone(value));
      survives(() => {
        const opened = format.decode(JSON.stringify(save));
        USES[format.name]?.(opened);
      });
    }),
    { numRuns: format.name in USES ? 400 : 60 },
  );
});
