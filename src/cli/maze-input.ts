import type { Point } from '../core/geometry';
import { say, sentences } from '../core/language/phrase';
import { excerpt, Refusal } from '../core/refusal';
import { decodeText } from '../core/text/text';
import { LARGEST_SIDE } from '../games/maze/rules/maze';
import { isPicture, LARGEST_FILE } from '../games/maze/rules/files/file-kinds';
import { readMaze } from '../games/maze/rules/read';
import { ROLES, type Given } from '../games/maze/rules/reading/given';
import type { Reading } from '../games/maze/rules/reading/legend';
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

function givenBy(call: Call): Given {
  const given: Given = { from: pointFlag(call, 'from'), to: pointFlag(call, 'to') };
  for (const role of ROLES) {
    const value = call.flags[role];
    if (value !== undefined) given[role] = symbolsIn(value);
  }
  return given;
}

async function readMazeText(path: string): Promise<string> {
  const limit = LARGEST_FILE.command;
  const bytes = path === STANDARD_STREAM ? await readStandardInput(limit) : readBytes(path, limit);
  if (isPicture(bytes)) throw new Refusal(say('maze.isPicture'));
  return decodeText(bytes);
}

/** What the file leaves unsettled is refused, with the flags that would settle it. */
export async function readMazeFile(
  call: Call,
  path: string,
  largestSide = LARGEST_SIDE.command,
): Promise<Reading> {
  const options = { ...givenBy(call), largestSide };
  const reading = readMaze(await readMazeText(path), options);
  const { doubt, notes } = reading;
  if (!doubt) return reading;
  throw new Refusal(
    doubt.about === 'ends'
      ? sentences(...notes, doubt.text, say('command.giveEnds'))
      : sentences(doubt.text, say(doubt.about === 'grid' ? 'command.ifGrid' : 'command.giveWalls')),
  );
}
