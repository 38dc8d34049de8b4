import { expect, it } from 'vitest';
import { LEVELS, phoneSizesFor, SMALLEST_TO_TAP } from './levels';

const PHONES = [
  [320, 568],
  [360, 640],
  [375, 667],
  [390, 664],
  [390, 844],
  [430, 932],
];

it.each(PHONES)(
  'offers a phone of %i×%i two larger boards that it can show whole',
  (width, height) => {
    const sizes = phoneSizesFor({ width, height });
    const mines = [LEVELS.beginner, ...sizes].map((size) => size.mines);
    expect(mines[0] < mines[1] && mines[1] < mines[2]).toBe(true);
    // The two bars and the dock take 148 pixels, and the board's margin 8 on each side.
    for (const size of sizes)
      expect(
        Math.min((width - 16) / size.height, (height - 164) / size.width),
      ).toBeGreaterThanOrEqual(SMALLEST_TO_TAP);
    expect(phoneSizesFor({ width: height, height: width })).toEqual(sizes);
  },
);
