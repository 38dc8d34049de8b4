import { playSound } from '../../../platform/sound';
import { countMarks, FLAGGED, OPEN, type Field } from '../rules/field';

export function playChange(before: Field, after: Field): void {
  if (after.phase !== 'playing') return playSound(after.phase === 'won' ? 'win' : 'lose');
  const opened = countMarks(after, OPEN) - countMarks(before, OPEN);
  if (opened > 0) return playSound(opened > 4 ? 'chime' : 'tap');
  playSound(countMarks(after, FLAGGED) > countMarks(before, FLAGGED) ? 'pop' : 'unpop');
}
