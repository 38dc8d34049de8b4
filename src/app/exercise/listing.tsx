import { t } from '../../platform/language';
import type { Listing } from '../../session/exercise/presenter';

export function ListingBox({ title, text, rows }: Listing) {
  return (
    <figure class="listing">
      <figcaption>{t(title)}</figcaption>
      <pre style={{ '--rows': rows }}>{text.replace(/\n$/, '')}</pre>
    </figure>
  );
}
