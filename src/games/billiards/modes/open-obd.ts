import type { Box } from '../../../core/geometry';
import { say, sentences } from '../../../core/phrase';
import type { Host, Question } from '../../../session/host';
import { readObd } from '../rules/obd';

const WHICH_COORDINATES: Question = {
  text: say('billiards.offerCorner'),
  agree: say('billiards.readFromCorner'),
  decline: say('billiards.readAsWritten'),
};

/** Reads a table file, asks about its coordinates if need be, and says what was read if `use` took it. */
export async function openObd(
  host: Host,
  text: string,
  use: (rectangles: Box[]) => boolean | Promise<boolean>,
): Promise<void> {
  const { rectangles, outside, fromCorner } = readObd(text);
  const isFromCorner = fromCorner ? await host.ask(WHICH_COORDINATES) : false;
  if (isFromCorner === undefined) return;
  const moved = isFromCorner ? fromCorner : undefined;
  if (!(await use(moved ?? rectangles))) return;
  const read = say('billiards.rectanglesRead', { count: rectangles.length });
  host.tell(
    !moved && outside.length > 0
      ? sentences(read, say('billiards.outside', { count: outside.length, line: outside[0] }))
      : read,
  );
}
