import { ROLES, type Overrides } from './reading/overrides';
import { interpret, type Reading } from './reading/interpret';
import { textGrid } from './reading/text/text-grid';

export interface ReadOptions extends Overrides {
  largestSide: number;
}

/**
 * Reads a maze from text, for every mode and for the command. `textGrid` finds the cells, and `interpret` decides what
 * their symbols mean. The result lists what was assumed, and has a `doubt` if the file is ambiguous.
 */
export function readMaze(text: string, { largestSide, ...overrides }: ReadOptions): Reading {
  const named = ROLES.flatMap((role) => overrides[role] ?? []).join(' ');
  return interpret(textGrid(text, largestSide, named), overrides);
}
