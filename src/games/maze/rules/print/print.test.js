import fc from 'fast-check';
import { PDFDocument } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { LANGUAGES } from '../../../../locales/languages';
import { inLanguage } from '../../../../testing/texts';
import { breadthFirst } from '../solving/breadth-first';
import { chanceMatrix } from '../generating/random-matrix';
import { svgOf } from './drawing';
import { gridDrawing } from './grid-drawing';
import { SHAPES } from './options';
import { pdfOf } from './pdf';
import { GRADES, worksheets } from './worksheet';

const segmentsOf = (path) =>
  path
    .split('M')
    .slice(1)
    .flatMap((line) => {
      const points = line.split('L').map((point) => point.split(' ').map(Number));
      return points.slice(1).map((point, index) => [points[index], point]);
    });

const sideOf = ([a, b], [x, y]) =>
  Math.sign((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]));
const overlap = (one, other, axis) =>
  Math.max(one[0][axis], one[1][axis]) >= Math.min(other[0][axis], other[1][axis]);
const meet = (one, other) =>
  [
    [one, other],
    [other, one],
  ].every(
    ([a, b]) => overlap(a, b, 0) && overlap(a, b, 1) && sideOf(a, b[0]) * sideOf(a, b[1]) <= 0,
  );

const wallsOf = ({ strokes }) => segmentsOf(strokes.find(({ colour }) => colour).path);
const crossesAWall = (drawing) => {
  const walls = wallsOf(drawing);
  return segmentsOf(drawing.solution.path).some((step) => walls.some((wall) => meet(step, wall)));
};

describe.each(SHAPES)('a %s worksheet', (shape) => {
  const sheetsAt = (level, seed = 'a') => worksheets({ shape, level, seed, count: 3 });

  it.each([1, 2, 3, 4, 5])(
    'of level %i has more traps than the level before, and an answer that crosses no wall',
    (level) => {
      const sheets = sheetsAt(level);
      expect(Math.min(...sheets.map(({ traps }) => traps))).toBeGreaterThan(
        GRADES[level - 2]?.most ?? 0,
      );
      expect(sheets.map(crossesAWall)).toEqual([false, false, false]);
    },
  );

  it('differs from its neighbour’s, and comes again from its seed', () => {
    expect(new Set([...sheetsAt(2), ...sheetsAt(2, 'b')].map((sheet) => svgOf(sheet))).size).toBe(
      6,
    );
    expect(sheetsAt(2)).toEqual(sheetsAt(2));
  });
});

it('draws any matrix so that its way is clear, and walls that meet at a corner are joined', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const maze = chanceMatrix({ width: 7, height: 6 }, Random.seeded(seed), 0.25);
      const solution = breadthFirst(maze);
      fc.pre(solution !== undefined);
      expect(crossesAWall(gridDrawing(maze, solution))).toBe(false);
    }),
  );
  const blocked = gridDrawing({
    width: 2,
    height: 2,
    walls: Uint8Array.of(0, 1, 1, 0),
    start: 0,
    end: 3,
  });
  expect(crossesAWall({ ...blocked, solution: { path: 'M0 0L1 1' } })).toBe(true);
});

it.each(LANGUAGES)('prints a page a maze and four answers a page, in %s', async (language) => {
  const drawings = worksheets({ shape: 'square', level: 1, seed: 'a', count: 5 });
  const translate = (text) => inLanguage(text, language);
  const pagesOf = async (options) =>
    (await PDFDocument.load(await pdfOf({ drawings, level: 1, translate, ...options })))
      .getPages()
      .map((page) => Math.round(page.getHeight()));
  expect(await pagesOf({ paper: 'a4', hasKey: false })).toEqual(Array(5).fill(842));
  expect(await pagesOf({ paper: 'letter', hasKey: true })).toEqual(Array(7).fill(792));
});
