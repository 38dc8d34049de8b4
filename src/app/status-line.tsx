import { say, sentences } from '../core/phrase';
import { t } from '../platform/language';
import { Button, IconButton } from '../ui/buttons';
import { clearNotice, passingNotice, type Notice } from '../ui/notice';

/** A remark replaces a tip, but never hides a result. */
function combined(standing: Notice, passing: Notice | undefined): Notice {
  if (passing?.kind !== 'info' || (standing.kind !== 'win' && standing.kind !== 'loss'))
    return passing ?? standing;
  return {
    kind: standing.kind,
    text: sentences(standing.text, passing.text),
    action: passing.action ?? standing.action,
  };
}

/** Both live regions are always in the page: screen readers miss one that arrives with its text. */
export function StatusLine({ status }: { status: () => Notice }) {
  const { kind, text, action } = combined(status(), passingNotice.value);
  return (
    <div class="status-line">
      <div class={`notice ${kind}`}>
        <p role="status">{kind === 'error' ? '' : t(text)}</p>
        <p role="alert">{kind === 'error' ? t(text) : ''}</p>
        {action && <Button label={action.label} primary onClick={action.run} />}
        {passingNotice.value && (
          <IconButton label={say('common.close')} icon="close" onClick={clearNotice} />
        )}
      </div>
    </div>
  );
}
