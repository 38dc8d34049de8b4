import { signal } from '@preact/signals';
import { listen } from './listen';

/** What is printed on each key that this keyboard has been seen to have, by its `code`. */
const caps = signal<Partial<Record<string, string>>>({});

function learn(code: string, key: string): void {
  const cap = key.toUpperCase();
  if (/^\p{L}$/u.test(cap) && caps.peek()[code] !== cap)
    caps.value = { ...caps.peek(), [code]: cap };
}

listen(window, 'keydown', ({ code, key, altKey, shiftKey }) => {
  if (!altKey && !shiftKey && code) learn(code, key);
});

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
export const capOf = (code: string) =>
  ARROWS[code] ?? caps.value[code] ?? code.replace(/^(Key|Digit)/, '').replace(/Left$/, '');

export const codeOf = (event: KeyboardEvent) =>
  event.code === 'NumpadEnter' ? 'Enter' : event.code;
