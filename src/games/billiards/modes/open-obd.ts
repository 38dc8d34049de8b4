import type { Box } from '../../../core/geometry';
import { say, sentences } from '../../../core/language/phrase';
import type { Host, Question } from '../../../session/host';
import { readObd } from '../rules/classic/obd';

const WHICH_COORDINATES: Question = {
  text: say('billiards.offerCorner'),
  agree: say('billiards.readFromCorner'),
  decline: say('billiards.readAsWritten'),
};

/**
 * Reads a file of rectangles, and asks how its coordinates are meant if that is unclear. If `use` accepts the
 * rectangles, the player is told what was read.
 */
export async function openObd(
  host: Host,
  text: string,
  use: (rectangles: Box[]) => boolean | Promise<boolean>,
): Promise<void> {
  const { rectangles, outside, titles, fromCorner } = readObd(text);
  const isFromCorner = fromCorner ? await host.ask(WHICH_COORDINATES) : false;
  if (isFromCorner === undefined) return;
  const moved = isFromCorner ? fromCorner : undefined;
  if (!(await use(moved ?? rectangles))) return;
  const isOutside = !moved && outside.length > 0;
  host.tell(
    sentences(
      say('billiards.rectanglesRead', { count: rectangles.length }),
      ...(titles.length > 0
        ? [say('billiards.titlesSkipped', { count: titles.length, line: titles[0] })]
        : []),
      ...(isOutside ? [say('billiards.outside', { count: outside.length, line: outside[0] })] : []),
    ),
  );
}
