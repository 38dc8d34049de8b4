import { computed, effect, untracked } from '@preact/signals';
import type { Unbind } from '../core/unbind';

/** Calls `react` now, and whenever what `read` gives has changed. What `react` reads is not followed. */
export function follow<T>(read: () => T, react: (value: T) => unknown): Unbind {
  const value = computed(read);
  return effect(() => {
    const current = value.value;
    untracked(() => react(current));
  });
}
