import { listOf, say, sentences, type Phrase } from '../../../core/language/phrase';
import { cellName, neighbourTable, type Cell } from '../rules/board/board';
import { countMarks, FLAGGED, HIDDEN, OPEN, type Field } from '../rules/board/field';
import { percentOf } from '../rules/hints/hint-steps';

/** `chance` is the cell's chance of a mine. It is given only while the odds are shown. */
export function describeCell(field: Field, cell: Cell, chance?: number): Phrase {
  const { board, marks } = field;
  const name = cellName(board, cell);
  if (marks[cell] === HIDDEN && chance !== undefined)
    return sentences(
      say('mines.spokenClosed', { cell: name }),
      say('common.percent', { value: percentOf(chance) }),
    );
  if (field.questionMarks.has(cell)) return say('mines.spokenDoubt', { cell: name });
  if (marks[cell] !== OPEN)
    return say(marks[cell] === FLAGGED ? 'mines.spokenFlag' : 'mines.spokenClosed', { cell: name });
  return board.mines[cell]
    ? say('mines.spokenMine', { cell: name })
    : say('mines.spokenNumber', { cell: name, count: board.counts[cell] });
}

export function describeChange(before: Field, after: Field, cell: Cell): Phrase {
  const opened = countMarks(after, OPEN) - countMarks(before, OPEN);
  const here = describeCell(after, cell);
  const flagged = countMarks(after, FLAGGED) - countMarks(before, FLAGGED);
  if (before.marks[cell] === OPEN && flagged > 0) return describeAround(after, cell);
  return opened > 1 || before.marks[cell] === OPEN
    ? sentences(here, say('mines.spokenOpened', { count: opened }))
    : here;
}

export function describeAround(field: Field, cell: Cell): Phrase {
  const around = neighbourTable(field.board)[cell];
  const closed = around
    .filter((other) => field.marks[other] === HIDDEN)
    .map((other) => cellName(field.board, other));
  const flags = around.filter((other) => field.marks[other] === FLAGGED).length;
  return sentences(
    describeCell(field, cell),
    say('mines.spokenFlagsAround', { count: flags }),
    ...(closed.length > 0 ? [say('mines.spokenClosedAround', { cells: listOf(closed) })] : []),
  );
}
