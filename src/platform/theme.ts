import { computed, effect, signal } from '@preact/signals';
import { blend } from '../core/colours';
import { theme } from './settings';

export const FONT = '"Shantell Sans", system-ui, sans-serif';

export interface Accent {
  light: string;
  dark: string;
}

const paper = {
  paper: '#faf6ea',
  card: '#fffdf6',
  grid: '#dbe5ec',
  ink: '#1e2b52',
  faint: '#57617e',
  line: '#aab6c9',
  good: '#1f7340',
  bad: '#bf2a2a',
  /** Red, orange, yellow, green, blue and violet. */
  crayons: ['#e8564f', '#f2913d', '#f3cb43', '#58b869', '#4c9be0', '#a077dc'],
};

const chalkboard: typeof paper = {
  paper: '#1d2c28',
  card: '#253833',
  grid: '#273833',
  ink: '#f2efe2',
  faint: '#b0bfb6',
  line: '#5d746b',
  good: '#9be0a8',
  bad: '#ff9c92',
  crayons: ['#f0837b', '#f5ab68', '#f2da75', '#86d194', '#7fbaee', '#bd9eec'],
};

export const ARCADE_ACCENT: Accent = { light: '#2450b8', dark: '#f2da75' };

export const accent = signal(ARCADE_ACCENT);

export function paletteWith(colour: Accent) {
  const dark = theme.value === 'dark';
  return { ...(dark ? chalkboard : paper), accent: colour[theme.value], dark };
}

export type Palette = ReturnType<typeof paletteWith>;

export const palette = computed(() => paletteWith(accent.value));

/** Hands the palette to the style sheet, so that the page and the canvas agree. */
export function applyTheme(): void {
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme.value;
    const { card, accent: tint } = palette.value;
    // Mixed here, since Chrome 109 has no `color-mix`.
    const washes = { wash: blend(card, tint, 0.13), 'deep-wash': blend(card, tint, 0.3) };
    for (const [name, colour] of Object.entries({ ...palette.value, ...washes })) {
      if (typeof colour === 'string') root.style.setProperty(`--${name}`, colour);
    }
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', card);
  });
}
