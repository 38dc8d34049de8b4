import { joined, verbatim } from '../../../core/language/phrase';
import type { NoticeAction } from '../../../session/host';
import type { Notice } from '../../../ui/notice';
import type { Walkthrough } from '../modes/walkthrough';

/** Returns undefined if no step is being shown. */
export function noticeOf(walkthrough: Walkthrough, action?: NoticeAction): Notice | undefined {
  const { step } = walkthrough;
  const number = walkthrough.index.value + 1;
  const all = walkthrough.steps.value.length;
  return (
    step && {
      kind: 'info',
      text: all > 1 ? joined([verbatim(`${number}/${all}`), step.text], ' · ') : step.text,
      action,
      more: number < all ? () => walkthrough.next() : undefined,
    }
  );
}
