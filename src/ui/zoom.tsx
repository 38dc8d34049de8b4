import { say } from '../core/phrase';
import type { Viewport } from '../stage/viewport';
import { IconButton } from './buttons';

/** Shown once a board is zoomed in: the way back to seeing all of it. */
export function FitButton({ viewport }: { viewport: Viewport }) {
  if (viewport.isFitted) return null;
  return (
    <div class="corner">
      <IconButton label={say('common.showAll')} icon="fit" onClick={() => viewport.fit()} />
    </div>
  );
}
