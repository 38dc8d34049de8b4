import { Button, IconButton } from '../ui/buttons';
import { common } from '../ui/messages';
import { clearNotice, passingNotice, type Notice } from '../ui/notice';
import { t } from '../ui/translate';

/** Both live regions are always in the page: screen readers miss one that arrives with its text. */
export function StatusLine({ status }: { status: () => Notice }) {
  const standing = status();
  const { kind, text, action } = passingNotice.value ?? standing;
  return (
    <div class="status-line">
      <div class={`notice ${kind}`}>
        <p role="status">{kind === 'error' ? '' : t(text)}</p>
        <p role="alert">{kind === 'error' ? t(text) : ''}</p>
        {action && <Button label={action.label} primary onClick={action.run} />}
        {passingNotice.value && (
          <IconButton label={common.close} icon="close" onClick={clearNotice} />
        )}
      </div>
    </div>
  );
}
