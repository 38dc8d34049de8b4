import { announcement } from '../platform/announcements';
import { t } from '../platform/language';

export function Announcer() {
  const said = announcement.value;
  // The same words are read out again only from a new element, whose text differs by a space.
  return (
    <div class="unseen" id="announcer" aria-live="polite">
      {said && <p key={said.count}>{t(said.text) + '\u00a0'.repeat(said.count % 2)}</p>}
    </div>
  );
}
