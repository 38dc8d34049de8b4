import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { csvOf } from '../../../../core/text/csv';
import { Random } from '../../../../core/random';
import { inLanguage } from '../../../../testing/texts';
import { breadthFirst } from '../solving/breadth-first';
import { cornerToCorner, openNeighbour } from '../maze';
import { solvableMatrix } from '../generating/random-matrix';
import { solve, SOLVER_NAMES } from '../solving/solvers';
import { read, sample, textOf } from '../testing';
import { judgeFor } from './check';
import { symbolsOf } from './drawn-answer';
import { outcomeOf, onlyIfShortest } from './verdict';
import { testMazes } from '../generating/test-mazes';

const verdictOn = (maze, text) => judgeFor(maze, 1000).check(() => text);
const MAZE = read('OOOX\nOXOO\nOOOO').maze;

it.each([
  ['1OOX\n1XOO\n1111', undefined, '5 steps, a shortest way.'],
  ['Anna\r\n1,1,1,x\r\n0,x,1,1\r\n0,0,0,1\r\n', undefined, '5 steps, a shortest way.'],
  ['1OOX\n1X11\n1111', undefined, '7 steps, where 5 would do.'],
  ['1OOX\n1111\nOOO1', 'throughWall', 'at 1,1 (row 2, column 2)'],
  ['1OOO\n1XOO\n1111', 'wallMoved', 'at 3,0'],
  ['1OOX\n1XOX\n1111', 'wallMoved', 'at 3,1'],
  ['OOOX\n1XOO\n1111', 'noStart', '0,0'],
  ['1OOX\n1XOO\nO111', 'broken', 'at 0,1'],
  ['1O1X\n1XOO\n1111', 'stray', 'at 2,0'],
  ['11OX\n1XOO\n1111', 'stray', 'at 1,0'],
  ['111X\n1X1O\n1111', 'stray', 'at 1,0'],
  ['OOOX\nOXOO\nOOOO', 'noWay', 'No way is marked'],
  ['1OOX\n1111', 'size', '4×2'],
  ['1OOX\n1XOQ\n1111', 'unreadable', 'Line 2, column 4: "Q"'],
  ['1OOX\n1XO\n1111', 'unreadable', 'Line 2 has 3 cells'],
  ['no solution', 'undecided', 'neither a grid nor'],
  ['yok', 'undecided', 'neither a grid nor'],
  ['1OOX', 'size', '4×1'],
  ['', 'unreadable', 'no maze'],
  ['labirentin çözümü yoktur', 'solvable', 'a way of 5 steps'],
])('%j is %s', (text, fault, said) => {
  const verdict = verdictOn(MAZE, text);
  expect([verdict.fault, inLanguage(verdict.text)]).toEqual([fault, expect.stringContaining(said)]);
});

it('fails a longer way only where the shortest is asked for', () => {
  const faultOf = (text) => onlyIfShortest(verdictOn(MAZE, text), 5).fault;
  expect(['1OOX\n1X11\n1111', '1OOX\n1XOO\n1111'].map(faultOf)).toEqual(['longer', undefined]);
});

it.each([
  ['labirentin çözümü yoktur\n', undefined],
  ['LABİRENTİN ÇÖZÜMÜ YOKTUR!', undefined],
  ['Labirentin cozumu yoktur.', undefined],
  ['labirentin \ufffd\ufffdz\ufffdm\ufffd yoktur', undefined],
  ['1X\nXO', 'blocked'],
])('for a blocked maze, %j is %s', (text, fault) =>
  expect(verdictOn(read('OX\nXO').maze, text).fault).toBe(fault),
);

it('passes every solver’s way, also one that touches itself', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...SOLVER_NAMES), (seed, solver) => {
      const maze = solvableMatrix({ width: 25, height: 20 }, Random.seeded(seed), (seed % 4) / 10);
      const { path = breadthFirst(maze) } = solve(maze, solver);
      expect(verdictOn(maze, textOf(maze, path)).steps).toBe(path.length - 1);
    }),
    { numRuns: 300 },
  );
});

it('passes exactly the sets of cells that are one way, of all 4,096 on a small field', () => {
  const maze = cornerToCorner({ width: 4, height: 3 }, new Uint8Array(12));
  const ways = new Set();
  (function walk(cell, taken) {
    if (cell === maze.end) return ways.add(taken);
    for (const next of [0, 1, 2, 3].map((direction) => openNeighbour(maze, cell, direction)))
      if (next >= 0 && !(taken & (1 << next))) walk(next, taken | (1 << next));
  })(0, 1);
  const cellsIn = (set) => [...maze.walls.keys()].filter((cell) => set & (1 << cell));
  const passed = [...Array(4096).keys()].filter(
    (set) => !verdictOn(maze, textOf(maze, cellsIn(set))).fault,
  );
  expect(new Set(passed)).toEqual(ways);
});

it('reopens a solution with moved ends as the same maze', () => {
  const { maze } = read(sample('drawn-with-markers.txt'));
  const solution = textOf(maze, breadthFirst(maze));
  expect([read(solution).maze, verdictOn(maze, solution).steps]).toEqual([maze, 12]);
});

describe('the sentence for a blocked maze', () => {
  const BLOCKED = read('OX\nXO').maze;

  it.each([
    ['Ayşe Yılmaz (10-B)\n\nO X\nX O\nSonuç: Labirentin çözümü yoktur.', 'right'],
    ['# Ayşe\n*** labirentin çözümü yoktur ***', 'right'],
    ['"labirentin çözümü yoktur";;;', 'right'],
    ['labirentin çözümü yoktur (the maze has no solution).', 'right'],
    ['print("labirentin çözümü yoktur")', 'unreadable'],
    ['int main() {\n  puts(\n"labirentin çözümü yoktur"\n);\n}', 'unreadable'],
    ['# labirentin çözümü yoktur\nimport sys', 'unreadable'],
    ['"""\nlabirentin çözümü yoktur\n"""\nsolve()', 'unreadable'],
    ['Hocam, labirentin çözümü yoktur yazdırmayı yapamadım.', 'unsure'],
    ['labirentin çözümü yoktur mu?', 'unsure'],
  ])('in %j is %s', (text, outcome) => expect(outcomeOf(verdictOn(BLOCKED, text))).toBe(outcome));
});

it('is unsure of a tangle that it can neither thread nor rule out', () => {
  const { maze } = read(sample('pocket.txt'));
  expect(outcomeOf(verdictOn(maze, sample('pocket-answer.txt')))).toBe('unsure');
});

describe('an answer in its maze’s own symbols', () => {
  const HASHES = '######\n#S...#\n#.##.#\n#...E#\n######';
  const SPACES = HASHES.replaceAll('.', ' ');
  const DIGITS = '1 1 1 1 1 1\n1 2 0 0 0 1\n1 0 1 1 0 1\n1 0 0 0 3 1\n1 1 1 1 1 1';

  it.each([
    [sample('own-symbols-maze.txt'), sample('own-symbols-answer.txt'), undefined],
    [sample('own-symbols-maze.txt'), sample('own-symbols-maze.txt'), 'noWay'],
    [HASHES, '######\n#S***#\n#.##*#\n#...E#\n######', undefined],
    [HASHES, '######\n#xxxx#\n#.##x#\n#...x#\n######', undefined],
    [HASHES, '######\n#S>>v#\n#.##v#\n#...E#\n######', undefined],
    [HASHES, '######\n#S+++#\n#-##+#\n#--.E#\n######', undefined],
    [HASHES, '######\n#S111#\n#.##1#\n#...E#\n######', undefined],
    [HASHES, '######\n#So.o#\n#.##o#\n#...E#\n######', 'broken'],
    [HASHES, '######\n#S***#\n#*##*#\n#...E#\n######', 'stray'],
    [HASHES, '######\n#S*..#\n#.*#.#\n#.**E#\n######', 'throughWall'],
    [HASHES, '######\n#S***#\n#..#*#\n#...E#\n######', 'wallMoved'],
    [SPACES, '######\n#S...#\n# ##.#\n#   E#\n######', undefined],
    [SPACES.replaceAll('#', 'X'), 'XXXXXX\nXS111X\nX XX1X\nX   EX\nXXXXXX', undefined],
    [SPACES, SPACES, 'noWay'],
    [DIGITS, '1 1 1 1 1 1\n1 2 4 4 4 1\n1 0 1 1 4 1\n1 0 0 0 3 1\n1 1 1 1 1 1', undefined],
    [DIGITS, '1 1 1 1 1 1\n1 X X X X 1\n1 0 1 1 X 1\n1 0 0 0 X 1\n1 1 1 1 1 1', undefined],
    [DIGITS, 'XXXXXX\nXS111X\nXOXX1X\nXOOOEX\nXXXXXX', undefined],
    [DIGITS, DIGITS, 'noWay'],
    ['OOOX\nOXOO\nOOOO', '*OOX\n*XOO\n****', undefined],
    ['OOOX\nOXOO\nOOOO', '1XXO\n1OXX\n1111', 'wallMoved'],
  ])('to %j, %j is %s, whether or not the maze’s file is at hand', (text, answer, fault) => {
    const { maze, grid } = read(text);
    const faultWith = (symbols) => judgeFor(maze, 1000, symbols).check(() => answer).fault;
    expect([faultWith(symbolsOf(grid, maze)), faultWith(undefined)]).toEqual([fault, fault]);
  });
});

it('keeps the names of files as text in a spreadsheet', () => {
  expect(csvOf([['=1+1', '@a', '-b,"c"', 'd;e', -2]], 'en')).toBe(
    `'=1+1,'@a,"'-b,""c""","d;e",-2\n`,
  );
});

it('packs mazes that are what their names say', () => {
  for (const seed of 'abc') {
    const { plain, blocked, large, 'up-and-left': winding, ...corners } = testMazes(seed);
    const steps = [...breadthFirst(winding)].map((cell, index, path) => cell - path[index - 1]);
    expect(steps).toEqual(expect.arrayContaining([-1, -winding.width]));
    expect([breadthFirst(blocked), blocked.walls[0], blocked.walls.at(-1)]).toEqual([
      undefined,
      0,
      0,
    ]);
    expect(Object.values(corners).map(({ walls }) => [walls[0], walls.at(-1)])).toEqual([
      [1, 0],
      [0, 1],
    ]);
    expect([breadthFirst(plain).length > 0, breadthFirst(large).length > 2000]).toEqual([
      true,
      true,
    ]);
  }
});
