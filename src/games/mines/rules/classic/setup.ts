// The size and the density that a player of the school exercise chooses, and the board that they give.
import { clamp } from '../../../../core/geometry';
import { say } from '../../../../core/language/phrase';
import { requireSize, type Size } from '../../../../core/limits';
import type { Random } from '../../../../core/random';
import { excerpt, Refusal } from '../../../../core/refusal';
import { makeBoard, scatterMines, type Board } from '../board/board';

export const CLASSIC_SIDE = { min: 1, max: 26 };
/** The percentage of the cells that are mines. */
export const DENSITY = { min: 0, max: 100 };

export function parseDensity(text: string): number {
  const match = /^%?\s*(\d+(?:[.,]\d+)?)\s*%?$/.exec(text.trim());
  const density = Number(match?.[1].replace(',', '.'));
  if (density <= DENSITY.max) return density;
  throw new Refusal(say('mines.badDensity', { text: excerpt(text) }));
}

export function requireClassicSize(size: Size): Size {
  if (size.width * size.height === 1) throw new Refusal(say('mines.tooSmall'));
  return requireSize(size, CLASSIC_SIDE);
}

export function mineCountFor({ width, height }: Size, density: number): number {
  const cells = width * height;
  return clamp(Math.round((cells * density) / 100), 1, cells - 1);
}

export function classicBoard(size: Size, density: number, random: Random): Board {
  requireClassicSize(size);
  return makeBoard(size, scatterMines(size, mineCountFor(size, density), random));
}
