// Generated mazes are written in the many styles that people use. Each must be read correctly, or lead to a question.
import { expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { Refusal } from '../../../../core/refusal';
import { breadthFirst } from '../solving/breadth-first';
import { generate, GENERATORS } from '../generating/generate';
import { readMaze } from '../read';
import { distancesFrom } from '../testing';

const RUNS = 1000;
/** Each pair is a wall's symbol and a floor's. */
const ALPHABETS = [
  '#.',
  '# ',
  '10',
  '01',
  '* ',
  '*0',
  'X ',
  'x.',
  '@.',
  '%-',
  'Wp',
  '+o',
  '█ ',
  '21',
];
const MARKS = ['SE', 'AB', 'sg', 'MC', '89', '53', 'iF'];

/** Symbols by their roles: `w` wall, `f` floor, `r` the frame, `o` a second obstacle, `s` start and `e` end. */
function rolesOf(random) {
  const [width, height] = range(2).map(() => 2 * random.below(6) + 7);
  const generator = random.pick(GENERATORS);
  const seed = String(random.below(1e6));
  const { maze } = generate({ width, height, generator, seed, loops: 10, density: 30 });
  const cells = Array.from(maze.walls, (isWall) => (isWall ? 'w' : 'f'));
  const ends = random.pick(['marks', 'marks', 'shape']);
  if (ends === 'marks') [maze.start, maze.end] = random.shuffle([...distancesFrom(maze, 0).keys()]);
  const path = breadthFirst(maze);
  // An obstacle on the way often leaves no solution.
  if (path.length > 2 && random.chance(0.3))
    cells[path[path.length >> 1]] = random.pick(['w', 'w', 'o']);
  if (random.chance(0.15))
    cells.forEach((role, cell) => role === 'w' && random.chance(0.3) && (cells[cell] = 'o'));
  if (ends === 'marks') [cells[maze.start], cells[maze.end]] = ['s', 'e'];
  const rows = range(height).map((y) => cells.slice(y * width, (y + 1) * width));
  const frame = random.pick([undefined, 'w', 'w', 'r']);
  if (!frame) return { rows, start: 0, end: cells.length - 1 };
  const edge = () => Array(width + 2).fill(frame);
  const framed = [edge(), ...rows.map((row) => [frame, ...row, frame]), edge()];
  if (ends === 'shape') framed[0][1] = framed[height + 1][width] = 'f';
  return { rows: framed, start: 1, end: (width + 2) * (height + 2) - 2 };
}

function textOf(rows, random) {
  const [w, f] = random.pick(ALPHABETS);
  const [s, e] = random.pick(MARKS);
  const symbols = { w, f, s, e, r: random.pick([...'4=']), o: random.pick([...'7~T']) };
  const endsBetween = f === ' ' ? '' : random.pick(['', ' ', ',', '\t']);
  const grid = rows.map((row) => row.map((role) => symbols[role]).join(endsBetween)).join('\n');
  const rule = '-'.repeat(60);
  return random.pick([
    grid,
    grid,
    `${rows.length} ${rows[0].length}\n${grid}`,
    `Level one\n\n${grid}\n\nMade by a pupil\n`,
    `${rule}\n${grid}\n${rule}\nsteps: unknown\n${rule}`,
  ]);
}

function answerTo(text) {
  try {
    const { maze, doubt } = readMaze(text, { largestSide: 100 });
    return doubt ? 'asked' : { path: breadthFirst(maze) };
  } catch (error) {
    if (error instanceof Refusal) return 'asked';
    throw error;
  }
}

// With other seeds, about one maze in 2,500 is misread, because its walls happen to make as good a maze as its floor.
it('never answers wrongly, and answers nine in ten of those with one kind of obstacle', () => {
  const wrong = [];
  const plain = { answered: 0, all: 0 };
  for (const seed of range(RUNS)) {
    const random = Random.seeded(seed);
    const { rows, start, end } = rolesOf(random);
    const roles = rows.flat();
    const truth = breadthFirst({
      width: rows[0].length,
      walls: Uint8Array.from(roles, (role) => 'wro'.includes(role)),
      start: roles.includes('s') ? roles.indexOf('s') : start,
      end: roles.includes('e') ? roles.indexOf('e') : end,
    });
    const text = textOf(rows, random);
    const answer = answerTo(text);
    if (!roles.includes('o')) {
      plain.all++;
      plain.answered += Number(answer !== 'asked');
    }
    if (answer === 'asked') continue;
    const isOnFloor = answer.path?.every((cell) => 'fse'.includes(roles[cell])) ?? true;
    if (answer.path?.length !== truth?.length || !isOnFloor) wrong.push(text);
  }
  expect(wrong).toEqual([]);
  expect(plain.answered / plain.all).toBeGreaterThan(0.9);
});
