import { signal } from '@preact/signals';
import type { Phrase } from '../core/phrase';
import { t } from '../platform/language';

const latest = signal<{ text: Phrase; count: number } | undefined>();

/** Tells a screen reader what the picture shows. */
export function announce(text: Phrase): void {
  latest.value = { text, count: (latest.peek()?.count ?? 0) + 1 };
}

export function fallSilent(): void {
  latest.value = undefined;
}

export function Announcer() {
  const said = latest.value;
  // The same words are read out again only from a new element, whose text differs by a space.
  return (
    <div class="unseen" id="announcer" aria-live="polite">
      {said && <p key={said.count}>{t(said.text) + '\u00a0'.repeat(said.count % 2)}</p>}
    </div>
  );
}
