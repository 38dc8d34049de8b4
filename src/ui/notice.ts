import { signal } from '@preact/signals';
import type { Phrase } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import { playSound } from '../platform/sound';
import type { NoticeAction } from '../session/host';

/** What the status line under the field says. */
export interface Notice {
  kind: 'quiet' | 'tip' | 'info' | 'error' | 'win' | 'loss';
  text: Phrase;
  action?: NoticeAction;
  /** For a text in several parts: shows the next part. */
  more?: () => void;
  /** For a tip that teaches one thing. */
  teaches?: { skill: string; isDone: boolean };
}

/** This notice hides the mode's own status until it is cleared, or has been shown long enough to read. */
export const passingNotice = signal<Notice | undefined>();

let timer: ReturnType<typeof setTimeout> | undefined;

export function clearNotice(): void {
  clearTimeout(timer);
  passingNotice.value = undefined;
}

function show(notice: Notice): void {
  clearNotice();
  passingNotice.value = notice;
  if (notice.kind === 'info' && !notice.action) timer = setTimeout(clearNotice, 9000);
}

export function tell(text: Phrase, action?: NoticeAction): void {
  show({ kind: 'info', text, action });
}

export function warn(text: Phrase, action?: NoticeAction): void {
  show({ kind: 'error', text, action });
  playSound('refuse');
}

function report(error: unknown, remedy?: NoticeAction): false {
  if (!(error instanceof Refusal)) throw error;
  warn(error.phrase, remedy);
  return false;
}

/** Runs an action. If it throws a `Refusal`, this shows the reason and returns false. */
export function tryAction(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    return report(error);
  }
}

export async function tryAsync(action: () => unknown, remedy?: NoticeAction): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    return report(error, remedy);
  }
}

export const tip = (text: Phrase): Notice => ({ kind: 'tip', text });

/** A tip that teaches a skill, such as `mines.flag`. Once `isDone` has been true, this player never sees it again. */
export const howTo = (skill: string, text: Phrase, isDone: boolean): Notice => ({
  ...tip(text),
  teaches: { skill, isDone },
});

/** A status that only a screen reader gets. It leaves its room to the field. */
export const quiet = (text: Phrase): Notice => ({ kind: 'quiet', text });
