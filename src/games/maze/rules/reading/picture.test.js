import { readFileSync } from 'node:fs';
import { crc32, inflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { refusalOf } from '../../../../testing/refusal';
import { breadthFirst } from '../solving/breadth-first';
import { generate } from '../generating/generate';
import { mazeIn, withMaze } from '../files/png-chunk';
import { interpret } from './interpret';
import { pictureGrid } from './picture/picture-grid';

const fileOf = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));
const made = (width, height, generator = 'kruskal') =>
  generate({ width, height, generator, loops: 10, density: 30, seed: 'picture' }).maze;
const readingOf = (pixels) => interpret(pictureGrid(pixels, 200));

function paeth(left, up, corner) {
  const distance = (value) => Math.abs(left + up - corner - value);
  return [up, corner].reduce(
    (best, value) => (distance(value) < distance(best) ? value : best),
    left,
  );
}

/** Decodes a PNG of 8-bit RGBA, as a browser saves one. */
function decoded(name) {
  const file = fileOf(name);
  const parts = [];
  for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at))
    if (file.toString('latin1', at + 4, at + 8) === 'IDAT')
      parts.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  const filtered = inflateSync(Buffer.concat(parts));
  const size = { width: file.readUInt32BE(16), height: file.readUInt32BE(20) };
  const stride = 4 * size.width;
  const data = new Uint8Array(stride * size.height);
  for (let y = 0, at = 0; y < size.height; y++) {
    const filter = filtered[at + y];
    for (let x = 0; x < stride; x++, at++) {
      const left = x < 4 ? 0 : data[at - 4];
      const up = y === 0 ? 0 : data[at - stride];
      const corner = x < 4 || y === 0 ? 0 : data[at - stride - 4];
      const guess =
        filter === 4 ? paeth(left, up, corner) : [0, left, up, (left + up) >> 1][filter];
      data[at] = filtered[at + y + 1] + guess;
    }
  }
  return { ...size, data };
}

it.each(['dark-grid-lines.png', 'grey-thin-walls.png'])('%s is 7×7 and takes 14 steps', (name) => {
  const { maze, doubt } = readingOf(decoded(name));
  expect([maze.width, maze.height, breadthFirst(maze).length - 1]).toEqual([7, 7, 14]);
  expect(doubt).toBeUndefined();
});

describe('a picture of a framed maze', () => {
  const inner = made(9, 7).walls;
  const rows = range(9).map((y) =>
    range(11).map((x) => (x % 10 && y % 8 ? inner[(y - 1) * 9 + x - 1] : 1)),
  );
  rows[0][1] = rows[8][9] = 0;

  /** Walls are `thin` pixels thick, if that is given. `extra` are more rectangles: left, top, right, bottom and colour. */
  function drawn({ side = 16, thin, margin = 30, wall = [20, 20, 20], grid, extra = [] }) {
    const edge = (index) =>
      margin + Math.floor(thin ? (index >> 1) * side + (index % 2) * thin : index * side);
    const width = edge(11) + margin;
    const height = edge(9) + margin;
    const data = new Uint8ClampedArray(4 * width * height).fill(255);
    const fill = (left, top, right, bottom, colour = [0, 0, 0]) => {
      for (let y = top; y < bottom; y++)
        for (let x = left; x < right; x++) data.set(colour, 4 * (y * width + x));
    };
    rows.forEach((row, y) =>
      row.forEach((isWall, x) => isWall && fill(edge(x), edge(y), edge(x + 1), edge(y + 1), wall)),
    );
    for (const index of grid ? range(12) : []) {
      fill(edge(index), margin, edge(index) + 1, edge(9) + 1, grid);
      if (index < 10) fill(margin, edge(index), edge(11) + 1, edge(index) + 1, grid);
    }
    for (const rectangle of extra) fill(...rectangle);
    return { width, height, data };
  }
  const caption = [...range(8).map((at) => [30 + 9 * at, 6, 36 + 9 * at, 16]), [30, 20, 110, 22]];
  const border = [
    [2, 2, 234, 4],
    [2, 200, 234, 202],
    [2, 2, 4, 202],
    [232, 2, 234, 202],
  ];

  it.each([
    ['one pixel a cell', { side: 1, margin: 0 }],
    ['large cells in a margin', {}],
    ['cells of no whole size', { side: 7.4, margin: 0 }],
    ['thin walls', { thin: 2 }],
    ['a caption', { extra: caption }],
    ['thin walls and a caption', { thin: 2, extra: caption }],
    ['grey walls and a black caption', { wall: [170, 170, 170], extra: caption }],
    ['blue walls', { thin: 2, wall: [30, 60, 255] }],
    ['a border round the page', { extra: border }],
    ['black grid lines', { grid: [0, 0, 0] }],
    ['black grid lines and grey walls', { grid: [0, 0, 0], wall: [150, 150, 150] }],
    ['pale grid lines', { grid: [210, 210, 210] }],
  ])('with %s reads as the same maze', (_, style) => {
    const { maze, doubt } = readingOf(drawn(style));
    expect([[...maze.walls], maze.start, maze.end, doubt]).toEqual([rows.flat(), 1, 97, undefined]);
  });

  it('with ink that fits no cell is shown to the player first', () =>
    expect(readingOf(drawn({ extra: [[52, 46, 57, 100]] })).doubt.about).toBe('grid'));
});

it('a picture of nothing is refused', () => {
  const blank = { width: 2, height: 2, data: new Uint8ClampedArray(16) };
  expect(refusalOf(() => pictureGrid(blank, 100))).toMatch(/holds no maze/);
});

describe('the arcade’s own picture', () => {
  // These were saved by the page with the solution, and then made smaller, which drops the maze that they carry.
  it.each([
    ['own-lines.png', made(11, 9)],
    ['own-blocks.png', made(10, 8)],
    ['own-matrix.png', made(12, 10, 'random')],
  ])('%s is the same maze by its pixels alone', (name, maze) =>
    expect(readingOf(decoded(name))).toMatchObject({ maze, doubt: undefined }),
  );

  const plain = fileOf('grey-thin-walls.png');
  const maze = { ...made(12, 10, 'random'), start: 17, end: 40 };
  const saved = Buffer.from(withMaze(plain, maze));

  it('carries its maze in a valid chunk', () => {
    expect(mazeIn(saved)).toEqual(maze);
    const checksumAt = saved.length - 16;
    expect(saved.readUInt32BE(checksumAt)).toBe(
      crc32(saved.subarray(plain.length - 8, checksumAt)),
    );
    expect(saved.subarray(-12)).toEqual(plain.subarray(-12));
  });

  it('is read by its pixels if that chunk is missing or damaged', () => {
    const damaged = Buffer.from(saved);
    damaged[saved.length - 20] ^= 1;
    const outside = withMaze(plain, { ...maze, end: 120 });
    for (const bytes of [plain, damaged, outside, saved.subarray(0, -20), new Uint8Array()])
      expect(mazeIn(bytes)).toBeUndefined();
  });
});
