import type { Size } from '../../../../core/limits';

export const LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
};

export const LEVEL_NAMES = ['beginner', 'intermediate', 'expert'] as const;

export type BoardSize = Size & { mines: number };

export const isSameSize = (a: BoardSize, b: BoardSize) =>
  a.width === b.width && a.height === b.height && a.mines === b.mines;

/** Returns undefined for a custom board. */
export const levelOf = (size: BoardSize) =>
  LEVEL_NAMES.find((name) => isSameSize(LEVELS[name], size));

/** A cell that is smaller than this many CSS pixels is hard to hit with a finger. */
export const SMALLEST_TO_TAP = 26;

/** They are wide, like Expert, so that they turn with the phone. Their mines grow from 14% of the cells to 20%. */
const PHONE_SIZES: BoardSize[] = [
  { width: 12, height: 9, mines: 15 },
  { width: 15, height: 10, mines: 24 },
  { width: 18, height: 11, mines: 35 },
  { width: 22, height: 13, mines: 57 },
];

/** The CSS pixels that the bars and the board's margins take from an upright phone's width and height. */
const TAKEN = { short: 20, long: 165 };

/** Returns two sizes above Beginner, the second of which is the largest that needs no panning on this screen. */
export function phoneSizesFor({ width, height }: Size): BoardSize[] {
  const short = Math.min(width, height) - TAKEN.short;
  const long = Math.max(width, height) - TAKEN.long;
  const last =
    PHONE_SIZES.filter(
      (size) => Math.min(long / size.width, short / size.height) >= SMALLEST_TO_TAP,
    ).length - 1;
  return [PHONE_SIZES[Math.max(0, last - 2)], PHONE_SIZES[Math.max(1, last)]];
}
