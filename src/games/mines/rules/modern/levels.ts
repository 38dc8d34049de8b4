import type { Size } from '../../../../core/limits';

export const LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
};

export const LEVEL_NAMES = ['beginner', 'intermediate', 'expert'] as const;

/** Returns undefined for a custom board. */
export const levelOf = ({ width, height, mines }: Size & { mines: number }) =>
  LEVEL_NAMES.find((name) => {
    const level = LEVELS[name];
    return level.width === width && level.height === height && level.mines === mines;
  });
