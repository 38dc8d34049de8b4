import { effect, signal } from '@preact/signals';
import { together, type Unbind } from '../core/unbind';
import { isEmbedded } from './embed';
import { writes } from './entries';
import { listen } from './listen';

/** Whether the browser has promised not to clear the site by itself. */
export const isPersistent = signal(false);

// A page that is served without HTTPS has no `navigator.storage`.
const { storage } = navigator as Partial<Navigator>;

const note = (answer?: Promise<boolean>) =>
  void answer?.then(
    (isPromised) => (isPersistent.value = isPromised),
    () => undefined,
  );

let hasAsked = false;

export function askToPersist(): void {
  if (!hasAsked && !isEmbedded) note(storage?.persist());
  hasAsked = true;
}

export const checkPersistence = () => note(storage?.persisted());

export const roomOfSite = async () => storage?.estimate();

/** Asks for persistent storage only after the player has played, because Firefox shows them a prompt for it. */
export function persistOncePlayed(): Unbind {
  let hasPlayed = false;
  return together(
    listen(
      window,
      'pointerdown',
      ({ target }) => {
        hasPlayed ||= target instanceof Element && target.closest('.play') !== null;
      },
      { capture: true },
    ),
    listen(window, 'keydown', ({ key }) => (hasPlayed ||= key !== 'Escape'), { capture: true }),
    effect(() => {
      if (writes.watch(hasPlayed)) askToPersist();
    }),
  );
}
