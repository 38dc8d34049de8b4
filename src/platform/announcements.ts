import { signal } from '@preact/signals';
import type { Phrase } from '../core/language/phrase';

export const announcement = signal<{ text: Phrase; count: number } | undefined>();

/** Tells a screen reader what the picture shows. */
export function announce(text: Phrase): void {
  announcement.value = { text, count: (announcement.peek()?.count ?? 0) + 1 };
}

export function clearAnnouncement(): void {
  announcement.value = undefined;
}
