import { readFileSync } from 'node:fs';
import { Refusal } from '../../../core/refusal';
import { decodeText } from '../../../core/text/text';
import { openBeside } from './maze';
import { readMaze } from './read';
import { writeMaze } from './files/write';

export const sample = (name) =>
  decodeText(readFileSync(new URL(`samples/${name}`, import.meta.url)));

/** A doubt is refused, as the command refuses it. */
export function read(text, options) {
  const reading = readMaze(text, { largestSide: 2048, ...options });
  if (reading.doubt) throw new Refusal(reading.doubt.text);
  return reading;
}

export const textOf = (maze, path) => new TextDecoder().decode(writeMaze(maze, path));

/** Steps from `from` to every cell, found the slow and plain way. */
export function distancesFrom(maze, from) {
  const distances = new Map([[from, 0]]);
  for (const [cell, distance] of distances) {
    for (const next of [0, 1, 2, 3].map((direction) => openBeside(maze, cell, direction))) {
      if (next >= 0 && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}
