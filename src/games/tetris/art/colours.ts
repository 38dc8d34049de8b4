import { oval } from '../../../platform/scenery/drawing';

/** The colour of a cell's value, in a theme's palette. */
export function colourOf(value: number, { crayons, dark }: { crayons: string[]; dark: boolean }) {
  return [...crayons, dark ? '#7fdad8' : '#4cc6c9', dark ? '#7d8b86' : '#a9a9a4'][value - 1];
}

const MARKS = [
  oval(50, 50, 8) + oval(50, 50, 4),
  'M30 56 56 30M44 70 70 44',
  oval(50, 50, 17),
  'M50 32 69 66H31Z',
  'M50 31V69M31 50H69',
  'M50 30 70 50 50 70 30 50Z',
  'M27 57 39 42 50 57 62 42 73 57',
  'M24 34 44 46 40 72M44 46 74 38M62 66 76 72',
];

export const MARK_WIDTH = 8;

/**
 * Each colour has a mark of its own, so that nobody has to tell colours apart by hue. It is a path in a box of 100 by
 * 100.
 */
export const markOf = (value: number) => MARKS[value - 1];
