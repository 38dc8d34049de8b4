import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { count, listOfAtMost } from '../../../../core/limits';
import { logOf } from '../../../../engine/move-log';
import { bestsFormat } from '../../../../storage/bests';
import { defineFormat } from '../../../../storage/format';
import { practiceUpgrades } from '../../../../storage/migrations/tetris';
import { isValidBoard } from './position';
import { boardEntries, MOST_MOVES, MOST_PAGES, practiceRules, type SavedPractice } from './rules';
import { setUpsOf } from './set-ups';

const position = v.object({
  ...boardEntries,
  ...v.entriesFromList(['streak', 'chain', 'refills', 'placed', 'faults'], count),
  ...v.entriesFromList(['lastWasHard', 'isSolved'], v.boolean()),
});

const moveList = listOfAtMost(MOST_MOVES, say('input.moves'), practiceRules.moveSchema);

export const practiceFormat = defineFormat<SavedPractice>({
  name: 'tetris-practice',
  schema: v.pipe(
    v.object({
      pieces: v.picklist(['dominoes', 'tetrominoes']),
      setUp: v.optional(v.picklist([...setUpsOf('dominoes'), ...setUpsOf('tetrominoes')])),
      seed: count,
      pages: v.pipe(
        listOfAtMost(MOST_PAGES, say('tetris.practice.positions'), position),
        v.minLength(1),
      ),
      moves: moveList,
      undone: moveList,
    }),
    v.check(({ pieces, pages }) => pages.every((page) => isValidBoard(page, pieces))),
    v.check(({ pieces, setUp }) => !setUp || setUpsOf(pieces).includes(setUp)),
    v.transform(({ moves, undone, ...setup }) => ({
      ...logOf(setup, moves),
      undone: logOf(setup, undone).moves,
    })),
  ),
  plain: ({ setup, moves, undone = [] }) => ({
    ...setup,
    moves: moves.map(({ move }) => move),
    undone: undone.map(({ move }) => move),
  }),
  upgrades: practiceUpgrades,
});

export const practiceType = { rules: practiceRules, format: practiceFormat };

export const coachingFormat = defineFormat({
  name: 'tetris-coaching',
  schema: v.object({
    hasGravity: v.boolean(),
    /**
     * What happens when a piece takes too many keys: nothing, the better way is shown, or the piece is also given
     * back.
     */
    finesse: v.picklist(['off', 'show', 'again']),
  }),
});

export const setUpsFormat = bestsFormat('tetris-set-ups', { faults: 'least', stars: 'most' });
