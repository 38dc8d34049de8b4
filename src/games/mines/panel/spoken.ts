import { listOf, sentences, type Phrase } from '../../../core/phrase';
import { common } from '../../../ui/messages';
import { cellName, neighbourTable, type Cell } from '../rules/board';
import { countMarks, FLAGGED, HIDDEN, OPEN, type Field } from '../rules/field';
import { percentOf } from '../rules/hint-text';
import { say } from './messages';

/** `chance` is that of a mine, while the odds are shown. */
export function describeCell({ board, marks }: Field, cell: Cell, chance?: number): Phrase {
  const name = cellName(board, cell);
  if (marks[cell] === HIDDEN && chance !== undefined)
    return sentences(
      say.spokenClosed({ cell: name }),
      common.percent({ value: percentOf(chance) }),
    );
  if (marks[cell] !== OPEN)
    return (marks[cell] === FLAGGED ? say.spokenFlag : say.spokenClosed)({ cell: name });
  return board.mines[cell]
    ? say.spokenMine({ cell: name })
    : say.spokenNumber({ cell: name, count: board.counts[cell] });
}

export function describeChange(before: Field, after: Field, cell: Cell): Phrase {
  const opened = countMarks(after, OPEN) - countMarks(before, OPEN);
  const here = describeCell(after, cell);
  return opened > 1 || before.marks[cell] === OPEN
    ? sentences(here, say.spokenOpened({ count: opened }))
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
    say.spokenFlagsAround({ count: flags }),
    ...(closed.length > 0 ? [say.spokenClosedAround({ cells: listOf(closed) })] : []),
  );
}
