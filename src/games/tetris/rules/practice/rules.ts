// The rules of practice. There is no clock, so a move is a whole piece or one edit of the board.
import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { count, listOfAtMost } from '../../../../core/limits';
import type { Game, SavedGame } from '../../../../engine/move-log';
import { ILLEGAL_MOVE, type Rules } from '../../../../engine/rules';
import { STEPS } from '../pieces/routes';
import { afterPlacing, type Placement } from './placement';
import {
  isValidBoard,
  practiceConfig,
  refilled,
  type Board,
  type Pieces,
  type Position,
} from './position';
import { setUpNamed, type SetUpId } from './set-ups';

export const MOST_PAGES = 200;
/** Free practice has no end, so its log keeps only this many of the latest moves. */
export const MOST_MOVES = 200;
export const MOST_STEPS = 100;
export const LONGEST_QUEUE = 250;
const TALLEST_PILE = 40;

export interface PracticeSetup {
  pieces: Pieces;
  /** The puzzle to solve. Without one it is free practice, where the queue is refilled from the seed. */
  setUp?: SetUpId;
  seed: number;
  /** Play starts from the first. The others are the later pages of a fumen. */
  pages: Position[];
}

export type PracticeMove = (
  ({ kind: 'place' } & Placement) | ({ kind: 'edit' } & Board) | { kind: 'page'; page: number }
) & {
  /** The finesse faults that are counted with this move: its own, and those of pieces given back after it. */
  faults: number;
};

export interface Practice {
  setup: PracticeSetup;
  position: Position;
  /** The state before the last move. It lets undo and a stroke of paint go back without playing the log again. */
  previous?: Practice;
}

export type PracticeGame = Game<PracticeSetup, Practice, PracticeMove>;
export type SavedPractice = SavedGame<PracticeSetup, Practice, PracticeMove>;

export const boardEntries = {
  pile: listOfAtMost(TALLEST_PILE, say('tetris.rows'), v.string()),
  queue: v.pipe(v.string(), v.maxLength(LONGEST_QUEUE)),
  held: v.pipe(v.string(), v.maxLength(1)),
};

/** Returns undefined if the move is not possible. */
function positionAfter({ setup, position }: Practice, move: PracticeMove): Position | undefined {
  const { pieces, setUp, seed, pages } = setup;
  const config = practiceConfig(pieces);
  if (move.kind === 'page') return pages.at(move.page);
  if (move.kind === 'edit') {
    const { pile, queue, held } = move;
    if (setUp || !isValidBoard(move, pieces)) return undefined;
    return refilled({ ...position, pile, queue, held }, config, seed);
  }
  if (setUp) return afterPlacing(position, config, move, setUpNamed(setUp).goal);
  const after = afterPlacing(position, config, move);
  return after && refilled(after, config, seed);
}

export const practiceRules: Rules<PracticeSetup, Practice, PracticeMove> = {
  start: (setup) => ({ setup, position: setup.pages[0] }),
  apply(practice, move) {
    const after = positionAfter(practice, move);
    if (!after) return ILLEGAL_MOVE;
    const position = { ...after, faults: after.faults + move.faults };
    return { setup: practice.setup, position, previous: practice };
  },
  takeBack: (practice) => practice.previous ?? practice,
  outcome: ({ position }) => (position.isSolved ? 'won' : undefined),
  progress: ({ position }) => Number(position.isSolved),
  hashed: ({ position }) => position,
  moveSchema: v.variant('kind', [
    v.object({
      kind: v.literal('place'),
      holds: v.boolean(),
      keys: listOfAtMost(MOST_STEPS, say('tetris.keys'), v.picklist(STEPS)),
      faults: count,
    }),
    v.object({ kind: v.literal('edit'), ...boardEntries, faults: count }),
    v.object({ kind: v.literal('page'), page: count, faults: count }),
  ]),
  mostMoves: MOST_MOVES,
};
