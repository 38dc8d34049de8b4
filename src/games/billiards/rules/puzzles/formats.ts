import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { integerIn, listOfAtMost } from '../../../../core/limits';
import { logOf, type SavedGame } from '../../../../engine/move-log';
import { resumed } from '../../../../engine/play';
import { bestsFormat, type Bests } from '../../../../storage/bests';
import { defineFormat } from '../../../../storage/format';
import { puzzleUpgrades } from '../../../../storage/migrations/billiards';
import type { Shot } from '../physics/shot';
import { statesUpTo } from '../round/past';
import { roundsIn, storedRound, toStoredRound } from '../round/stored-round';
import { scenery, shot, tableName } from '../table/schemas';
import { puzzleRules, type PuzzleState } from './rules';
import type { PuzzleSetup } from './setup';
import { IDEAS } from './world';

const LONGEST_ID = 100;
const LONGEST_SOLUTION = 100;

const facts = v.object({
  scenery,
  name: v.optional(tableName),
  idea: v.optional(v.picklist(IDEAS)),
  par: v.optional(integerIn({ min: 1, max: 1000 })),
  solution: listOfAtMost(LONGEST_SOLUTION, say('billiards.shots'), shot),
});

export const puzzleFormat = defineFormat<SavedGame<PuzzleSetup, PuzzleState, Shot>>({
  name: 'billiards-puzzle',
  upgrades: puzzleUpgrades,
  schema: v.pipe(
    v.object({
      ...storedRound.entries,
      id: v.pipe(v.string(), v.maxLength(LONGEST_ID)),
      facts: v.optional(facts),
    }),
    v.transform((stored) => ({
      ...logOf(
        { id: stored.id, layout: stored.layout, facts: stored.facts },
        stored.turns.map((turn) => turn.shot),
      ),
      state: roundsIn(stored).reduce((previous, round): PuzzleState => ({ ...round, previous })),
    })),
  ),
  plain(saved) {
    const { setup, moves, state } = resumed(puzzleRules, saved);
    return { ...toStoredRound(statesUpTo(state), moves), id: setup.id, facts: setup.facts };
  },
});

export const puzzleType = { rules: puzzleRules, format: puzzleFormat };

export type Progress = Bests<'shots' | 'stars'>;

export const progressFormat = bestsFormat('billiards-progress', { shots: 'least', stars: 'most' });
