import { ROLES, type Given } from './reading/given';
import { interpret, type Reading } from './reading/legend';
import { textGrid } from './reading/text-grid';

export interface ReadOptions extends Given {
  largestSide: number;
}

/** The one reader of maze texts. It notes what it chose, and doubts what the file does not settle. */
export function readMaze(text: string, { largestSide, ...given }: ReadOptions): Reading {
  const named = ROLES.flatMap((role) => given[role] ?? []).join(' ');
  return interpret(textGrid(text, largestSide, named), given);
}
