import type { Ref } from 'preact';
import { say } from '../../core/language/phrase';
import type { GameEntry } from '../../games/entry';
import { t } from '../../platform/language';
import type { Notice } from '../../ui/notice';

/** The status of a field whose game has not come. */
export const loadFailed: Notice = {
  kind: 'error',
  text: say('app.loadFailed'),
  action: { label: say('common.retry'), run: () => location.reload() },
};

/**
 * The element that a scene runs in. Screen readers pass the arrow keys on to a grid's cell. Orca does not do so for
 * the role "application".
 */
export function Field({ game, surface }: { game: GameEntry; surface: Ref<HTMLDivElement> }) {
  return (
    <div role="grid" aria-label={t(game.title)}>
      <div role="row">
        <div
          class="surface"
          ref={surface}
          tabIndex={0}
          role="gridcell"
          aria-label={t(say('app.field'))}
        />
      </div>
    </div>
  );
}
