import { hashOf } from '../../../../core/bytes';
import { fingerprintOf, type Layout, type Scenery, type Shot } from '../table/layout';
import type { Idea } from './puzzle-tables';
import { DIFFICULTIES, puzzleOf, PUZZLES } from './puzzles';
import { newRound, type Round } from '../physics/round';

/** All of a table but its layout. */
export interface TableFacts {
  scenery: Scenery;
  /** A player's own table has a name and no idea, and has no par where the solver found no way. */
  name?: string;
  idea?: Idea;
  par?: number;
  solution: Shot[];
}

/**
 * The id is a shipped table's, or `day/DATE`, `fresh/DIFFICULTY/SEED` or `own/HASH`.
 * Those three carry their facts with them.
 */
export interface PuzzleGame extends Round {
  id: string;
  facts?: TableFacts;
}

export const factsOf = ({ id, facts }: PuzzleGame): TableFacts =>
  puzzleOf(id) ?? facts ?? PUZZLES[0];

export const gameOn = (id: string, layout: Layout, facts?: TableFacts): PuzzleGame => ({
  ...newRound(layout),
  id,
  ...(facts && { facts }),
});

export const startOf = ({ id, layout, facts }: PuzzleGame) =>
  gameOn(id, puzzleOf(id)?.layout ?? layout, facts);

export const ownId = (layout: Layout) => `own/${hashOf(fingerprintOf(layout))}`;

/** Counted from 1. 0 for a table that is not on the map. */
export const numberOf = ({ id }: { id: string }) =>
  PUZZLES.findIndex((puzzle) => puzzle.id === id) + 1;

/** Only a fresh table has one. */
export const difficultyOf = ({ id }: PuzzleGame) =>
  DIFFICULTIES.find((difficulty) => id.startsWith(`fresh/${difficulty}/`));
