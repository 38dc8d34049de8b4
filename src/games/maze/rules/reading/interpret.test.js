import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { refusalOf } from '../../../../testing/refusal';
import { inLanguage } from '../../../../testing/texts';
import { breadthFirst } from '../solving/breadth-first';
import { generate } from '../generating/generate';
import { readMaze } from '../read';
import { read, sample, textOf } from '../testing';

const stepsIn = ({ maze }) => breadthFirst(maze)?.length - 1 || undefined;
const stepsOf = (text, options) => stepsIn(read(text, options));
const notesOf = (text) =>
  read(text)
    .notes.map((note) => inLanguage(note))
    .join(' ');
const swapped = (text) => text.replace(/[01]/g, (digit) => 1 - digit);

/** The rows of a carved maze in a closed frame, with 1 for a wall. */
function framedRows(seed, width, height) {
  const { walls } = generate({ width, height, generator: 'kruskal', loops: 10, seed }).maze;
  return Array.from({ length: height + 2 }, (_, y) =>
    Array.from({ length: width + 2 }, (_, x) =>
      x % (width + 1) && y % (height + 1) ? walls[(y - 1) * width + x - 1] : 1,
    ),
  );
}

it.each([
  [
    'ends-2-3.txt',
    6,
    '1 was read as wall. The marks are 2 and 3, and the first was taken as the start.',
  ],
  ['ends-other-letters.txt', 6, '# was read as wall. i is the start, and f the end.'],
  ['percent.lay', 6, '% was read as wall. P is the start, and . the end.'],
  ['footer.txt', 6, 'under the grid'],
  ['one-marker.txt', 7, 'from the gap at 0,1 to E'],
  ['at-walls.map', 8, '@ was read as wall. The way runs from gap to gap'],
  ['line-art.txt', 8, '+ - | was read as wall'],
  ['legend-header.txt', 15, 'Line 1, "10x10* v12", was read as a title. * was read as wall.'],
  ['border-symbol.txt', 41, '4 0 was read as wall'],
  ['three-obstacles.txt', 12, 'does not change the shortest way: 3 1 2'],
  ['ends-3-before-2.txt', 6, 'The marks are 2 and 3, and the first was taken as the start'],
  ['links.txt', 10, '# was read as wall'],
  ['ruled-lines.txt', 6, 'S is the start, and E the end'],
  ['walled-digits-blocked.txt', undefined, '1 was read as wall. The way runs from gap to gap'],
])('%s takes %s steps, and says what was chosen', (name, steps, said) => {
  expect(stepsOf(sample(name))).toBe(steps);
  expect(notesOf(sample(name))).toContain(said);
});

it('reads a framed maze in any alphabet, however its cells are parted', () => {
  const symbols = [...'#@%*&$wWHpcq0123789+=~', '🧱', '🌲', '🐭', '🧀', '⬛', '-1'];
  const odd = fc.integer({ min: 2, max: 7 }).map((half) => 2 * half + 1);
  const check = (seed, width, height, endsBetween, hasMarks) => {
    const random = Random.seeded(seed);
    const usable = symbols.filter((symbol) => endsBetween || symbol !== '-1');
    const [wall, ...others] = random.shuffle(usable);
    const [floor, start, end] = others.filter((symbol) => !'#⬛'.includes(symbol));
    const open = random.pick([floor, '.', ...(endsBetween ? [] : [' '])]);
    const rows = framedRows(String(seed), width, height);
    if (!hasMarks) rows[0][1] = rows[height + 1][width] = 0;
    const cells = rows.map((row) => row.map((isWall) => (isWall ? wall : open)));
    if (hasMarks) [cells[1][1], cells[height][width]] = [start, end];
    const grid = cells.map((row) => row.join(endsBetween)).join('\n');
    const { maze } = read(random.pick([grid, `Level one\n\n${grid}\n\nMade by a pupil\n`]));
    expect([...maze.walls]).toEqual(rows.flat());
    const first = hasMarks ? width + 3 : 1;
    expect(new Set([maze.start, maze.end])).toEqual(
      new Set([first, maze.walls.length - 1 - first]),
    );
  };
  fc.assert(
    fc.property(fc.nat(), odd, odd, fc.constantFrom('', ' ', ',', '\t'), fc.boolean(), check),
    { numRuns: 300, seed: 1 },
  );
});

it.each([
  ['o---o---o\n| S     |\no---o   o\n| G     |\no---o---o', 8],
  ['┌──┬──┐\n   │  │\n│  ╵  │\n│      \n└─────┘', 8],
  [' - - \n|S|F|\n     \n|. .|\n - - ', 6],
  [' _ _\n  | |\n|_ _ ', 6],
  ['# = wall\nS = start\n#######\nS   # #\n### # #\n#     E\n#######\n# = wall', 8],
  ['11111\n00101\n10100\n11111', undefined],
  ['#####\n#🚶‍♂️.🏁#\n#####', 2],
  ['[[0,1,0],[0,0,0]]', 3],
  ['maze = [[0, 1, 0],\n        [0, 1, 0],\n        [0, 0, 0]]', 4],
  ['#####\n#####\n     \n#####\n#####', 4],
  ['#######\nf  i  #\n##### f\n#######', 3],
  ['# 2 3 S\n1 # 2 1\n3 3 1 2\nE 2 # #', 6],
  ['10 10 10 10\n10 2 0 10\n10 10 3 10\n10 10 10 10', 2],
  ['S..#\n~~.~\n#...\n~#.E', 6],
  ['..#\n#.#\n#.E', 4],
  ['  #####\n#     #\n# ### #\n#     \n#####', 10],
  ['5 7\n1 1\n3 5\n' + sample('walled-digits.txt'), 6],
])('%j takes %s steps', (text, steps) => expect(stepsOf(text)).toBe(steps));

describe('0 and 1 without a frame, where each gives a way', () => {
  const wallOf = (text) => read(text).walls[0].symbol;

  it('follows custom, although the 1s join up better', () =>
    expect(wallOf('211010\n011100\n001110\n100311\n101111\n011001')).toBe('1'));

  it('follows custom where both join up', () =>
    expect(wallOf('11111\n1000k\n10111\n10001\nm0000')).toBe('1'));

  it('asks where only the 1s join up wholly', () =>
    expect(refusalOf(() => read('2111111\n0001001\n1103111\n1011101\n1010111\n1111001'))).toMatch(
      /whether 1 or 0/,
    ));
});

it.each([
  ['one mark is walled off from the only gap', '11011\n10001\n11111\n10201\n11111', undefined],
  ['a door leads to one of two gaps', '111E111\n1000101\n1011100\n1000111\n1110111', 8],
  ['a size and a place have no spaces', '57\n01\n1011111\n1000001\n1111101\n1000001\n1011111', 12],
  ['a frame’s last row is a cell too long', '#####\n#S..#\n###.#\n#E..#\n######', 6],
  ['the way runs through a blank row', '       \n ##### \n   #   \n  S#E  \n ##### \n       ', 14],
  ['its columns are numbered', '0 1 2 3\nO O X O\nX O X O\nX O O O\nX X X O', 6],
  ['its columns of digits are numbered', '0 1 2 3\n0 0 1 0\n1 0 1 0\n1 0 0 0\n1 1 1 0', 6],
  ['its columns are numbered below', '. . # .\n# . # .\n# . . .\n# # # .\n1 2 3 4', 6],
  ['a spreadsheet’s empty cells are the floor', 'S\t\tX\t\nX\t\tX\t\nX\t\t\t\nX\tX\tX\tE', 6],
  ['a size counts a blank row', '4 11\nS        1E\n11 11111 1 \n   1     1 \n           ', 16],
])('reads a maze where %s', (_, text, steps) => expect(stepsOf(text)).toBe(steps));

it('states no way beside a question', () => {
  const text = '##.##\n#...#\n#####\n#...#\n##k##';
  const { doubt, notes } = readMaze(text, { largestSide: 10 });
  expect([doubt.about, notes.map(({ key }) => key)]).toEqual(['ends', ['maze.wallChosen']]);
});

describe('what a file does not settle', () => {
  const WALLED = sample('walled-digits.txt');
  const WATER = '#######\n#S~~~E#\n#.###.#\n#.....#\n#######';

  it.each([
    [WALLED, /does not say where/],
    [swapped(WALLED), /does not say where/],
    [WATER, /^Line 2, column 3: "~" may be a wall or open/],
    ['#####\n#k.m#\n#..n#\n#####', /which of its marks .*: k m n/],
    ['abab\nbaba\nabab\naabb', /whether a or b/],
    [sample('links.txt').replace('|', '~'), /may be a wall or open/],
    ['####.####\n#k.....m#\n#########', /which of its marks/],
    ['Start 0 0\nEnd 3 2\n..##\n#..k\nm...', /which of its marks/],
    [sample('wall-in-corner.map'), /does not say where/],
    [sample('room-a-row.csv'), /not look like a grid/],
    ['4 4\n___7\n|_7|\n|*_|\n*__|', /not look like a grid/],
    ['1111 111111', /not look like a grid/],
    [sample('wall-bits.txt'), /not look like a grid/],
    ['0 0 1 0\n0 1 0 0\n'.repeat(8), /not look like a grid/],
    ['010001\n101000\n010100\n001010\n000101\n100010', /not look like a grid/],
    ['ooooooo\n@###ooo\nooo#ooo\nooo###%\nooooooo', /whether # or o/],
    ['XXXXX\nXOOOX\nXOXOX\nXOOOX\nXXXXX', /does not say where/],
    ['***k***\n*******\n*-----*\n*-----*\n*******\n***m***', /whether \* or -/],
    ['#####.#\n#S.K..#\n#######', /which of its marks/],
    ['2 1\n.....\n.....\n.#.#.\n.....', /does not say where/],
    ['#######\n#S.T#.#\n#####T#\n#E....#\n#######', /"T" may be/],
    ['010\n010\n000\n\n000\n110\n000', /^Line 5 seems to begin a second maze/],
  ])('is asked: %#', (text, question) => expect(refusalOf(() => read(text))).toMatch(question));

  it('is settled by what the player gives', () => {
    const ends = { from: { x: 1, y: 1 }, to: { x: 5, y: 3 } };
    expect([stepsOf(WALLED, ends), stepsOf(swapped(WALLED), ends)]).toEqual([6, 6]);
    expect([stepsOf(WATER, { open: ['~'] }), stepsOf(WATER, { wall: ['#', '~'] })]).toEqual([4, 8]);
    expect(stepsOf('#####\n#k.m#\n#..n#\n#####', { start: ['n'], end: ['k'] })).toBe(3);
    expect(stepsOf('S O S\nO O E', { from: { x: 0, y: 0 }, to: { x: 0, y: 1 } })).toBe(1);
    expect(stepsOf('|||||\n|S.E|\n|||||', { wall: ['|'] })).toBe(2);
    expect(refusalOf(() => read(WATER, { start: ['~'] }))).toMatch(/"~" stands in 3 cells/);
  });

  it('needs no answer where the way is the same, and is then never walked on', () => {
    const text = '#####\n#S..#\n#~~.#\n#~.E#\n#####';
    expect(notesOf(text)).toContain('does not change the shortest way: ~');
    expect(textOf(read(text).maze).split('\n')[2]).toBe('X X X O X');
  });
});

it.each([
  ['border-symbol.txt', '40'],
  ['three-obstacles.txt', '123'],
])('in %s, %s are the walls', (name, walls) => {
  const cells = sample(name).replace(/\s/g, '');
  expect([...read(sample(name)).maze.walls]).toEqual(
    Array.from(cells, (cell) => Number(walls.includes(cell))),
  );
});

it('offers no ends in a file that is no grid', () =>
  expect(readMaze(sample('wall-bits.txt'), { largestSide: 10 }).ends).toEqual({}));

it('starts at the lower of two numbers', () =>
  expect(read(sample('ends-3-before-2.txt')).maze).toMatchObject({ start: 15, end: 9 }));
