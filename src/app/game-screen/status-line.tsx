import { useRef } from 'preact/hooks';
import { say, sentences } from '../../core/language/phrase';
import { t } from '../../platform/language';
import { Button, IconButton } from '../../ui/buttons';
import { clearNotice, passingNotice, type Notice } from '../../ui/notice';

const isResult = (kind: Notice['kind']) => kind === 'win' || kind === 'loss';

/** A remark replaces a tip, but never hides a result. */
function combined(standing: Notice, passing: Notice | undefined): Notice {
  if (passing?.kind !== 'info' || !isResult(standing.kind)) return passing ?? standing;
  return {
    kind: standing.kind,
    text: sentences(standing.text, passing.text),
    action: passing.action ?? standing.action,
  };
}

/** Milliseconds within which a second press is taken for a double tap. */
const DOUBLE_TAP = 500;

interface Props {
  status: () => Notice;
  /** The result card shows the same text, so the status is hidden and only read out. */
  isEchoed?: boolean;
  /** Returns the function that shows the result card again, once that has been closed. */
  recall?: () => (() => void) | undefined;
}

/** Both live regions are always in the page: screen readers miss one that arrives with its text. */
export function StatusLine({ status, isEchoed, recall }: Props) {
  const standing = status();
  const passing = passingNotice.value;
  const { kind, text, action, more } = isEchoed
    ? (passing ?? { ...standing, action: undefined })
    : combined(standing, passing);
  const bringBack = recall?.();
  const lastPress = useRef(-Infinity);
  function press(): void {
    // The button that ends a game is replaced by one that starts the next, so a double tap must not press both.
    const isDouble = performance.now() - lastPress.current < DOUBLE_TAP;
    lastPress.current = performance.now();
    if (!isDouble || !isResult(kind)) action?.run();
  }
  return (
    <div class={isEchoed && !passing ? 'status-line unseen' : 'status-line'}>
      <div class={`notice ${kind}`}>
        <p role="status">{kind === 'error' ? '' : t(text)}</p>
        <p role="alert">{kind === 'error' ? t(text) : ''}</p>
        {action && <Button label={action.label} primary={!more} onClick={press} />}
        {more && <Button label={say('common.next')} primary onClick={more} />}
        {bringBack && !passing && (
          <IconButton label={say('result.bringBack')} icon="cup" onClick={bringBack} />
        )}
        {passing && <IconButton label={say('common.close')} icon="close" onClick={clearNotice} />}
      </div>
    </div>
  );
}
