import { useLayoutEffect, useRef } from 'preact/hooks';
import { say, sentences } from '../../core/language/phrase';
import { isPressing } from '../../platform/device';
import { t } from '../../platform/language';
import { settings } from '../../platform/settings';
import { Button, IconButton } from '../../ui/buttons';
import { clearNotice, passingNotice, type Notice } from '../../ui/notice';
import { hasRoom, useTakesRoom } from './margins';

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

/** Turns a tip quiet once the player has done what it teaches, and remembers that they have. */
function useUntaught(notice: Notice): Notice {
  const { skill, isDone } = notice.teaches ?? {};
  const isKnown = skill !== undefined && settings.value.learned.includes(skill);
  // The board may grow into the tip's row, so the tip stays until the finger has been lifted.
  const isLearnedNow = isDone && !isKnown && !isPressing.value;
  useLayoutEffect(() => {
    if (skill && isLearnedNow) settings.patch({ learned: [...settings.value.learned, skill] });
  }, [skill, isLearnedNow]);
  return isKnown ? { kind: 'quiet', text: notice.text } : notice;
}

/** In a game, a status stands in the room that the board leaves. It takes a row from the field only if there is none. */
function usePlace(isShown: boolean, mayFloat: boolean): 'in-row' | 'beside' | 'floating' {
  const { right, bottom } = hasRoom;
  const takesRow = useTakesRoom(isShown, () => right.value || bottom.value);
  if (takesRow || !mayFloat) return 'in-row';
  return right.value ? 'beside' : 'floating';
}

/** Milliseconds within which a second press is taken for a double tap. */
const DOUBLE_TAP = 500;

interface Props {
  status: () => Notice;
  /** Whether the status may lie over the canvas, beside or below the board. */
  mayFloat: boolean;
  /** The result card shows the same text, so the status is hidden and only read out. */
  isEchoed?: boolean;
  /** Returns the function that shows the result card again, once that has been closed. */
  recall?: () => (() => void) | undefined;
}

/** Both live regions are always in the page: screen readers miss one that arrives with its text. */
export function StatusLine({ status, mayFloat, isEchoed, recall }: Props) {
  const standing = useUntaught(status());
  const isUnseen = isEchoed || standing.kind === 'quiet';
  const place = usePlace(!isUnseen, mayFloat);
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
    <div class={`status-line ${isUnseen && !passing ? 'unseen' : place}`}>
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
