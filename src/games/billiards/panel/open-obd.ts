import type { Box } from '../../../core/geometry';
import { say, sentences } from '../../../core/phrase';
import { playSound } from '../../../platform/sound';
import { ask } from '../../../ui/dialog';
import { tell } from '../../../ui/notice';
import { readObd } from '../rules/obd';

/** Reads a table file, asks about its coordinates if need be, and says what was read. */
export async function openObd(text: string, use: (rectangles: Box[]) => void): Promise<void> {
  const { rectangles, outside, fromCorner } = readObd(text);
  const moved =
    fromCorner && (await ask(say('billiards.offerCorner'), say('billiards.readFromCorner')))
      ? fromCorner
      : undefined;
  use(moved ?? rectangles);
  const read = say('billiards.rectanglesRead', { count: rectangles.length });
  tell(
    !moved && outside.length > 0
      ? sentences(read, say('billiards.outside', { count: outside.length, line: outside[0] }))
      : read,
  );
  playSound('chime');
}
