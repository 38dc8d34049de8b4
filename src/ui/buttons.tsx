import { say, type Phrase } from '../core/language/phrase';
import { isEmbedded } from '../platform/embed';
import { t } from '../platform/language';
import { Icon, type IconName } from './icons';

interface ButtonProps {
  label: Phrase;
  icon?: IconName;
  /** Without it, the button submits its form. */
  onClick?: () => void;
  primary?: boolean;
  disabled?: boolean;
  pressed?: boolean;
}

export function Button({ label, icon, onClick, primary, disabled, pressed }: ButtonProps) {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={primary ? 'button primary' : 'button'}
      disabled={disabled}
      aria-pressed={pressed}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {t(label)}
    </button>
  );
}

/** A button that opens another mode. An embedded page has none. */
export const OtherModeButton = (props: ButtonProps) => (isEmbedded ? null : <Button {...props} />);

export function IconButton({
  label,
  icon,
  onClick,
  disabled,
  pressed,
}: ButtonProps & { icon: IconName }) {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class="icon-button"
      aria-label={t(label)}
      title={t(label)}
      disabled={disabled}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

export function PauseButton({
  paused,
  ...rest
}: {
  paused: boolean;
  onClick: () => void;
  disabled?: boolean;
}) {
  return (
    <IconButton
      label={paused ? say('common.resume') : say('common.pause')}
      icon={paused ? 'play' : 'pause'}
      {...rest}
    />
  );
}
