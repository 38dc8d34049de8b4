import { signal, type ReadonlySignal } from '@preact/signals';
import { listen } from './listen';

export function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  listen(list, 'change', () => (matches.value = list.matches));
  return matches;
}

export const reducedMotion = media('(prefers-reduced-motion: reduce)');

/** Whether a finger was used last. Tips and on-screen buttons follow it. */
export const usingTouch = signal(matchMedia('(pointer: coarse)').matches);

// This waits for the release, so that buttons which appear do not shift the board under the finger.
listen(window, 'pointerup', (event) => (usingTouch.value = event.pointerType !== 'mouse'));

/** True while a finger or a mouse button is down, when nothing should move under it. */
export const isPressing = signal(false);
listen(window, 'pointerdown', () => (isPressing.value = true));
for (const type of ['pointerup', 'pointercancel'] as const)
  listen(window, type, () => (isPressing.value = false));

export function vibrate(): void {
  if ('vibrate' in navigator && navigator.userActivation.hasBeenActive) navigator.vibrate(18);
}

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** Keeps `--screen-height` at the part of the screen that the on-screen keyboard leaves free. */
export function trackScreenHeight(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  listen(viewport, 'resize', () => {
    const covered = viewport.scale === 1 && viewport.height < window.innerHeight - 1;
    document.documentElement.style.setProperty(
      '--screen-height',
      covered ? `${viewport.height}px` : null,
    );
    if (covered) window.scrollTo(0, 0);
  });
}

const measureRem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

/** The size of the page's text in CSS pixels, which grows with the window. */
export const remSize = signal(measureRem());
listen(window, 'resize', () => (remSize.value = measureRem()));
