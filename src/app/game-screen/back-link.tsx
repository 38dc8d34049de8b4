import { isEmbedded } from '../../platform/embed';
import { t } from '../../platform/language';
import { Icon } from '../../ui/icons';
import { wayBack } from '../route';

export function BackLink() {
  if (isEmbedded) return null;
  const label = t(wayBack.value.label);
  return (
    <a class="icon-button" href={wayBack.value.link} aria-label={label} title={label}>
      <Icon name="back" />
    </a>
  );
}
