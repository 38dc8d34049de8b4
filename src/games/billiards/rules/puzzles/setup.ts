import { hashOf } from '../../../../core/bytes';
import { mirroredPuzzle } from '../../../../storage/migrations/billiards';
import type { Shot } from '../physics/shot';
import { fingerprintOf, type Layout, type Scenery } from '../table/layout';
import { PUZZLES } from './puzzles';
import type { Idea, Puzzle } from './world';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What is known about a table, apart from its layout. */
export interface TableFacts {
  scenery: Scenery;
  /** Only a table that a player has made has a name. */
  name?: string;
  idea?: Idea;
  /** A player's table has no par if the solver found no solution. */
  par?: number;
  solution: Shot[];
}

export interface PuzzleSetup {
  /** The id of a shipped table, or `day/DATE`, `fresh/DIFFICULTY/SEED` or `own/HASH`. */
  id: string;
  layout: Layout;
  /** A shipped table has none here, because its facts are looked up by its id. */
  facts?: TableFacts;
}

/** Returns undefined for the id of a table that does not ship with the game. */
export const puzzleOf = (id: string): Puzzle | undefined =>
  PUZZLES.find((puzzle) => puzzle.id === id) ?? mirroredPuzzle(id);

export const factsOf = ({ id, facts }: PuzzleSetup): TableFacts =>
  puzzleOf(id) ?? facts ?? PUZZLES[0];

export const dailyId = (day: string) => `day/${day}`;
export const freshId = (difficulty: Difficulty, seed: string) => `fresh/${difficulty}/${seed}`;
export const ownId = (layout: Layout) => `own/${hashOf(fingerprintOf(layout))}`;

/** Returns undefined unless the table is a fresh one. */
export const difficultyOf = ({ id }: PuzzleSetup) =>
  DIFFICULTIES.find((difficulty) => id.startsWith(freshId(difficulty, '')));
