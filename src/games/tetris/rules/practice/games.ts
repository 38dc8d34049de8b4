// Making a game of practice, and the two changes to its log that are not moves.
import { logOf, movesOnly } from '../../../../engine/move-log';
import { resumed } from '../../../../engine/play';
import { EMPTY, practiceConfig, refilled, type Pieces, type Position } from './position';
import {
  practiceRules,
  type PracticeGame,
  type PracticeMove,
  type PracticeSetup,
  type SavedPractice,
} from './rules';
import { setUpNamed, type SetUpId } from './set-ups';

export const PRACTICES = { practice: 'dominoes', 'tetromino-practice': 'tetrominoes' } as const;

export type PracticeId = keyof typeof PRACTICES;

export const practiceIdOf = ({ pieces }: PracticeSetup): PracticeId =>
  pieces === 'dominoes' ? 'practice' : 'tetromino-practice';

export const freePractice = (pieces: Pieces, seed: number, pages = [EMPTY]): PracticeSetup => ({
  pieces,
  seed,
  pages: pages.map((page) => refilled(page, practiceConfig(pieces), seed)),
});

export const setUpPractice = (pieces: Pieces, setUp: SetUpId): PracticeSetup => ({
  pieces,
  setUp,
  seed: 0,
  pages: [setUpNamed(setUp).start],
});

/** A game at its first page, in which redo turns to the later ones. */
export function withPagesToRedo(setup: PracticeSetup): SavedPractice {
  const turns = setup.pages.map((_, page): PracticeMove => ({ kind: 'page', page, faults: 0 }));
  return { ...logOf(setup), undone: logOf(setup, turns.slice(1)).moves };
}

const startingFrom = (setup: PracticeSetup, start: Position): PracticeSetup => ({
  ...setup,
  pages: [start, ...setup.pages.slice(1)],
});

/** Makes room in a full log. The game now starts from the position after its first move. */
export function withoutFirstMove(game: PracticeGame): PracticeGame {
  const { state } = resumed(practiceRules, { ...movesOnly(game), moves: game.moves.slice(0, 1) });
  return { ...game, setup: startingFrom(game.setup, state.position), moves: game.moves.slice(1) };
}

/** Counts the fault of a piece that was given back. It goes with the last move, so that it is no step of undo. */
export function withFault(game: PracticeGame): PracticeGame {
  const position = { ...game.state.position, faults: game.state.position.faults + 1 };
  const state = { ...game.state, position };
  const last = game.moves.at(-1);
  if (!last) return { ...game, state, setup: startingFrom(game.setup, position) };
  const move = { ...last.move, faults: last.move.faults + 1 };
  return { ...game, state, moves: [...game.moves.slice(0, -1), { ...last, move }] };
}
