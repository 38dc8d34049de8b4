import type { Point } from '../core/geometry';
import { say, sentences } from '../core/language/phrase';
import { excerpt, Refusal } from '../core/refusal';
import { decodeText } from '../core/text/text';
import { LARGEST_SIDE } from '../games/maze/rules/maze';
import { isPicture, LARGEST_FILE } from '../games/maze/rules/files/file-kinds';
import { readMaze } from '../games/maze/rules/read';
import { ROLES, type Overrides } from '../games/maze/rules/reading/overrides';
import type { Reading } from '../games/maze/rules/reading/interpret';
import type { Call } from './command';
import { readBytes, readStandardInput, STANDARD_STREAM } from './files';

export const LEGEND_FLAGS = [...ROLES, 'from', 'to'];

function pointFlag({ flags }: Call, flag: string): Point | undefined {
  const text = flags[flag];
  if (text === undefined) return undefined;
  const match = /^\s*(\d{1,9})\s*,\s*(\d{1,9})\s*$/.exec(text);
  if (!match)
    throw new Refusal(say('command.badPoint', { flag: `--${flag}`, value: excerpt(text) }));
  return { x: Number(match[1]), y: Number(match[2]) };
}

/** Each character is a symbol, unless the whole value is a cell such as `-1`. */
const symbolsIn = (value: string) =>
  /^(-\d+|\d\.\d+|true|false)$/i.test(value) ? [value] : Array.from(value);

function overridesFrom(call: Call): Overrides {
  const overrides: Overrides = { from: pointFlag(call, 'from'), to: pointFlag(call, 'to') };
  for (const role of ROLES) {
    const value = call.flags[role];
    if (value !== undefined) overrides[role] = symbolsIn(value);
  }
  return overrides;
}

function textOf(bytes: Buffer): string {
  if (isPicture(bytes)) throw new Refusal(say('maze.isPicture'));
  return decodeText(bytes);
}

/** An ambiguous file is refused, with a message that names the flags that would settle it. */
function requireCertain(reading: Reading): Reading {
  const { doubt, notes } = reading;
  if (!doubt) return reading;
  throw new Refusal(
    doubt.about === 'ends'
      ? sentences(...notes, doubt.text, say('command.giveEnds'))
      : sentences(doubt.text, say(doubt.about === 'grid' ? 'command.ifGrid' : 'command.giveWalls')),
  );
}

/** Reads a maze from a file, with the legend that the flags give. */
export function readMazeFileSync(
  call: Call,
  path: string,
  largestSide = LARGEST_SIDE.command,
): Reading {
  const options = { ...overridesFrom(call), largestSide };
  return requireCertain(readMaze(textOf(readBytes(path, LARGEST_FILE.command)), options));
}

/** As `readMazeFileSync`, but the path may also be `-` for standard input. */
export async function readMazeFile(
  call: Call,
  path: string,
  largestSide = LARGEST_SIDE.command,
): Promise<Reading> {
  if (path !== STANDARD_STREAM) return readMazeFileSync(call, path, largestSide);
  const options = { ...overridesFrom(call), largestSide };
  return requireCertain(readMaze(textOf(await readStandardInput(LARGEST_FILE.command)), options));
}
