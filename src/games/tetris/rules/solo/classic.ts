// The school exercise, whose player chooses the size of the well and the delays.
import type { Size } from '../../../../core/limits';
import type { ModeConfig } from '../config';

export const sizeKey = ({ width, height }: Size) => `${width}x${height}`;

export interface ClassicSetup extends Size {
  normalDelay: number;
  fastDelay: number;
}

export const CLASSIC_LIMITS = {
  width: { min: 3, max: 20 },
  height: { min: 4, max: 30 },
  normalDelay: { min: 20, max: 5000 },
  fastDelay: { min: 1, max: 5000 },
};

export const CLASSIC_SETUP: ClassicSetup = {
  width: 7,
  height: 10,
  normalDelay: 500,
  fastDelay: 50,
};

export const FIRST_CLASSIC_SETTINGS = {
  ...CLASSIC_SETUP,
  textSkin: false,
  sharedRecordSize: sizeKey(CLASSIC_SETUP),
};

export function classicConfig({ width, height, normalDelay, fastDelay }: ClassicSetup): ModeConfig {
  return {
    width,
    height,
    hiddenRows: 0,
    pieces: 'dominoes',
    entry: 'anywhere',
    kicks: false,
    gravity: [normalDelay],
    fastDelay,
    clearDelay: 0,
    nextPieces: 0,
    hold: false,
    ghost: false,
    scoring: 'rows',
  };
}
