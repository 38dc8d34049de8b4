import { say } from '../core/language/phrase';
import { showWholeBoard } from '../platform/field';
import { IconButton } from './buttons';

/** The button that shows the whole board again. It appears once a board is zoomed in. */
export function FitButton() {
  const showAll = showWholeBoard.value;
  if (!showAll) return null;
  return (
    <div class="corner">
      <IconButton label={say('common.showAll')} icon="fit" onClick={showAll} />
    </div>
  );
}
