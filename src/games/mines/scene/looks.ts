import { FLAGGED, OPEN } from '../rules/board/field';
import { FACE } from '../art/faces';
import type { BoardLook } from './mines-scene';

/** Flags, mines and numbers, as every mode but the school exercise shows them. */
export const standardLook = (hasLabels: boolean): BoardLook => ({
  isClassic: false,
  hasLabels,
  faceOf(field, cell) {
    const { board, marks, phase } = field;
    const isMine = board.mines[cell] === 1;
    if (marks[cell] === OPEN) return isMine ? FACE.hit : board.counts[cell];
    if (marks[cell] === FLAGGED) return phase === 'lost' && !isMine ? FACE.wrongFlag : FACE.flag;
    if (phase === 'playing' || !isMine)
      return field.questionMarks.has(cell) ? FACE.doubt : FACE.hidden;
    return phase === 'won' ? FACE.flag : FACE.mine;
  },
});
