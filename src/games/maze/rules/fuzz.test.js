// Every reader gives a result or a refusal for any input, and whatever opens can then be played.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { breadthFirst } from './solving/breadth-first';
import { chooseMaze, classifyFile } from './checking/choose-maze';
import { mazeIn, withMaze } from './files/png-chunk';
import { interpret } from './reading/interpret';
import { pictureGrid } from './reading/picture/picture-grid';
import { fuzz, samplesIn, EXERCISE_MAZE, mangled } from '../../../testing/fuzzing';

it('a class’s files, among which the maze is looked for', () => {
  const names = fc.constantFrom('labirent.txt', 'labirent (1).txt', 'labirent_cozum.txt', 'a.py');
  const file = fc.record({
    name: names,
    bytes: mangled(samplesIn('maze')).map((text) => Buffer.from(text)),
  });
  const screen = { maze: EXERCISE_MAZE, isPlaceholder: true };
  let found = 0;
  const read = (files) => {
    classifyFile(files[0], screen);
    found += chooseMaze(files, screen).candidates.length > 1;
  };
  fuzz(fc.array(file, { minLength: 1, maxLength: 3 }), read, 300);
  expect(found).toBeGreaterThan(0);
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
