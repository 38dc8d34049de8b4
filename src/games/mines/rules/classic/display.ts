// What the school exercise shows, in the page and in a terminal alike.
import { say, type Phrase } from '../../../../core/language/phrase';
import { cellName, type Cell } from '../board/board';
import { fatalCell, FLAGGED, OPEN, type Field } from '../board/field';
import type { ClassicState } from './rules';

/** Returns `?`, `!`, a digit, a space or `b`. A lost game shows every cell. */
export function symbolAt({ board, marks, phase }: Field, cell: Cell): string {
  if (marks[cell] !== OPEN && phase !== 'lost') return marks[cell] === FLAGGED ? '!' : '?';
  if (board.mines[cell]) return 'b';
  return board.counts[cell] === 0 ? ' ' : String(board.counts[cell]);
}

/** Returns undefined while the game goes on. */
export function resultText(state: ClassicState): Phrase | undefined {
  if (state.phase === 'playing') return undefined;
  if (state.phase === 'won') return say('mines.won', { steps: state.steps });
  return say('mines.lost', { cell: cellName(state.board, fatalCell(state)) });
}
