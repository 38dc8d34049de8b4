import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { Refusal } from '../../../core/refusal';
import { decodeText } from '../../../core/text/text';
import { GENERATORS } from './generating/generate';
import { DIRECTIONS, openNeighbour } from './maze';
import { readMaze } from './read';
import { writeMaze } from './files/write';

export const sample = (name) =>
  decodeText(readFileSync(new URL(`samples/${name}`, import.meta.url)));

/** Reads a maze. An ambiguous file is refused, as it is by the command. */
export function read(text, options) {
  const reading = readMaze(text, { largestSide: 2048, ...options });
  if (reading.doubt) throw new Refusal(reading.doubt.text);
  return reading;
}

export const textOf = (maze, path) => new TextDecoder().decode(writeMaze(maze, path));

/** Returns the steps from `from` to every reachable cell. It is slow and simple, to check the real solvers against. */
export function distancesFrom(maze, from) {
  const distances = new Map([[from, 0]]);
  for (const [cell, distance] of distances) {
    for (const next of DIRECTIONS.map((direction) => openNeighbour(maze, cell, direction))) {
      if (next >= 0 && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

const side = fc.integer({ min: 2, max: 24 });

/** Any small recipe, apart from the fields that are `fixed`. */
export const recipe = (fixed) =>
  fc
    .record({
      width: side,
      height: side,
      seed: fc.string(),
      generator: fc.constantFrom(...GENERATORS),
      loops: fc.nat(50),
      density: fc.nat(70),
    })
    .map((drawn) => ({ ...drawn, ...fixed }));

export const openCells = ({ walls }) => [...walls.keys()].filter((cell) => !walls[cell]);
