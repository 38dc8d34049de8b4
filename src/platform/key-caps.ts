import { signal } from '@preact/signals';
import { listen } from './listen';

/** What is printed on each key that this keyboard has been seen to have, by its `code`. */
const caps = signal<Partial<Record<string, string>>>({});

const hasDotlessI = signal(false);

function learn(code: string, key: string): void {
  // A Turkish keyboard has both `i` and `ı`, and only the Turkish capitals `İ` and `I` tell them apart.
  if (key === 'ı' && !hasDotlessI.peek()) hasDotlessI.value = true;
  const cap = key === 'i' ? key : key.toUpperCase();
  if (/^\p{L}$/u.test(cap) && caps.peek()[code] !== cap)
    caps.value = { ...caps.peek(), [code]: cap };
}

// This listens in the capture phase, because the event of a key that is being bound is stopped afterwards.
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

/** Returns what is printed on a key. For example, `KeyZ` is printed Y on a Hungarian or Slovak keyboard. */
export function capOf(code: string): string {
  const cap = ARROWS[code] ?? caps.value[code] ?? code.replace(/^(Key|Digit)|Left$/g, '');
  // A Turkish keyboard has its dotted `i` on the `Quote` key, which shows the layout even before `ı` is pressed.
  return cap !== 'i' ? cap : hasDotlessI.value || code === 'Quote' ? 'İ' : 'I';
}

export const codeOf = (event: KeyboardEvent) =>
  event.code === 'NumpadEnter' ? 'Enter' : event.code;
