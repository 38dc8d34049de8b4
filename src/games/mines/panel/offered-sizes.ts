import { say, verbatim, type Phrase } from '../../../core/language/phrase';
import { media, usingTouch } from '../../../platform/device';
import { LEVEL_NAMES, LEVELS, phoneSizesFor, type BoardSize } from '../rules/modern/levels';

export interface NamedSize {
  name: Phrase;
  size: BoardSize;
}

export const USUAL_SIZES = LEVEL_NAMES.map((name): NamedSize => ({
  name: say(`mines.${name}`),
  size: LEVELS[name],
}));

const isSmallScreen = media('(max-width: 540px), (max-height: 480px)');

export const isPhone = () => usingTouch.value && isSmallScreen.value;

/** The sizes that are one tap away, from the smallest. A phone gets sizes that fit it. */
export function offeredSizes(): NamedSize[] {
  if (!isPhone()) return USUAL_SIZES;
  const fitting = phoneSizesFor({ width: innerWidth, height: innerHeight });
  return [
    USUAL_SIZES[0],
    ...fitting.map((size) => ({ name: verbatim(`${size.height}×${size.width}`), size })),
  ];
}
