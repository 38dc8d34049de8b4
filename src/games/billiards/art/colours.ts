import type { Palette } from '../../../platform/theme';
import type { Scenery } from '../rules/table/layout';

/** The colours of each scenery: the ground, the marks on it, the bank around the table, and the plants on the bank. */
const SCENERY_COLOURS = {
  garden: {
    light: ['#e3f2c8', '#9cc578', '#9fce7c', '#3f7f43'],
    dark: ['#2c4a3a', '#4d7755', '#3c6844', '#9ad48c'],
  },
  beach: {
    light: ['#fcf3dd', '#dcc592', '#8fd3e2', '#2b7f9e'],
    dark: ['#474538', '#6f6a50', '#2b6479', '#b3e4f0'],
  },
  lake: {
    light: ['#f9fbfe', '#bfd0e4', '#d3e0f1', '#2f6f5c'],
    dark: ['#36434f', '#596d80', '#56687c', '#a9dcc6'],
  },
  wood: {
    light: ['#f0ebc9', '#d3ac6a', '#c5a26b', '#8a5422'],
    dark: ['#3f3f2c', '#6f633c', '#5d4a30', '#e6b574'],
  },
};

export function sceneryColours(scenery: Scenery, { dark }: Palette) {
  const [ground, mark, bank, growth] = SCENERY_COLOURS[scenery][dark ? 'dark' : 'light'];
  return { ground, mark, bank, growth };
}

/** The fill and the outline of each kind of item. */
const ITEM_COLOURS = {
  light: {
    sand: ['#f2d68a', '#a9802a'],
    ice: ['#c9ebfa', '#5aa8cc'],
    thorns: ['#e3c6cf', '#8a2c4d'],
    pond: ['#5fb0e8', '#1f5f9c'],
    current: ['#8fd0dc', '#1d6a86'],
    centre: ['#fffdf6', '#8a3fc9'],
    bumper: ['#ef6f45', '#7a2a08'],
    stone: ['#c5c9d3', '#1e2b52'],
    log: ['#c8935a', '#54320f'],
    gate: ['#f3cb43', '#6b4a00'],
    burrow: ['#b98a5a', '#33200f'],
    shell: ['#ffd3dc', '#a8385a'],
    reed: ['#7a4a22', '#3f7f43'],
  },
  dark: {
    sand: ['#8d773b', '#ecd288'],
    ice: ['#4c7f92', '#c4ecfa'],
    thorns: ['#553440', '#f0a0bc'],
    pond: ['#2f7cc0', '#b5dcfa'],
    current: ['#1f5a6b', '#a5dcea'],
    centre: ['#253833', '#cf9dff'],
    bumper: ['#e06a3f', '#ffe0c8'],
    stone: ['#66707f', '#f2efe2'],
    log: ['#8a6238', '#f5dcb8'],
    gate: ['#b8922a', '#fff0b8'],
    burrow: ['#8a6540', '#120b05'],
    shell: ['#ffd3dc', '#7c2440'],
    reed: ['#d9a56b', '#9ad48c'],
  },
};

export const coloursIn = (kind: keyof typeof ITEM_COLOURS.light, { dark }: Palette) =>
  ITEM_COLOURS[dark ? 'dark' : 'light'][kind];

/** The colour of the squared sheet in the school exercise and on the Free table. */
export const feltOf = ({ dark }: Palette) => (dark ? '#2c4a3f' : '#eef6e2');

/** The exercise asks for dark blue. In the dark theme, this is the darkest blue that is still easy to see. */
export const wallInkOf = ({ dark }: Palette) => (dark ? '#4f7fe8' : '#14267e');
