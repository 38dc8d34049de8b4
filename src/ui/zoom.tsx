import { say } from '../core/language/phrase';
import { showWholeBoard } from '../platform/field';
import { IconButton } from './buttons';

/** Shown once a board is zoomed in: the way back to seeing all of it. */
export function FitButton() {
  const showAll = showWholeBoard.value;
  if (!showAll) return null;
  return (
    <div class="corner">
      <IconButton label={say('common.showAll')} icon="fit" onClick={showAll} />
    </div>
  );
}
