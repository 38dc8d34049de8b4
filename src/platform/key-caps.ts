import { signal } from '@preact/signals';
import { listen } from './listen';

/** What is printed on each key that this keyboard has been seen to have, by its `code`. */
const caps = signal<Partial<Record<string, string>>>({});

const hasDotlessI = signal(false);

function learn(code: string, key: string): void {
  // A Turkish keyboard has both, and only its own capitals tell them apart.
  if (key === 'ı' && !hasDotlessI.peek()) hasDotlessI.value = true;
  const cap = key === 'i' ? key : key.toUpperCase();
  if (/^\p{L}$/u.test(cap) && caps.peek()[code] !== cap)
    caps.value = { ...caps.peek(), [code]: cap };
}

// In the capture phase, since a key that is being bound goes no further.
listen(
  window,
  'keydown',
  ({ code, key, altKey, shiftKey }) => {
    if (!altKey && !shiftKey && code) learn(code, key);
  },
  { capture: true },
);

// Only Chromium tells the layout before a key is pressed.
const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
keyboard?.getLayoutMap().then(
  (layout) => layout.forEach((key, code) => learn(code, key)),
  () => undefined,
);

const ARROWS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** `KeyZ` is the key printed Y on a Hungarian or Slovak keyboard. */
export function capOf(code: string): string {
  const cap = ARROWS[code] ?? caps.value[code] ?? code.replace(/^(Key|Digit)|Left$/g, '');
  // There the dotted one is not where other layouts have it, even before the dotless one is seen.
  return cap !== 'i' ? cap : hasDotlessI.value || code === 'Quote' ? 'İ' : 'I';
}

export const codeOf = (event: KeyboardEvent) =>
  event.code === 'NumpadEnter' ? 'Enter' : event.code;
