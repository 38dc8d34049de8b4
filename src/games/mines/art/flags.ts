import type { SkinOf } from '../../../core/skins';
import { oval, petals, type Parts } from '../../../platform/scenery/drawing';

const PENNANT: Parts = [
  ['M38 20c12-4 22 10 42 10-6 8-18 14-42 22z', '#e8564f'],
  ['M38 17c-1 20 1 42 0 62M26 81c9-3 19-3 28 0', undefined, 6],
];

/** What each skin plants on a cell that the player takes for a mine. */
export const FLAGS: Record<SkinOf<'mines'>, Parts> = {
  meadow: PENNANT,
  plain: PENNANT,
  pirate: [
    ['M28 17c18-6 32 7 56 1l-7 20 7 19c-24 6-38-7-56-1z', '#23232e'],
    ['M40 44l26 8 1-3-26-8zM66 43l-26 7-1-3 26-7z', '#fffdf6', 0],
    [`${oval(53, 32, 10, 9)}M48 38h10v6h-10z`, '#fffdf6', 0],
    [oval(49, 32, 2.6) + oval(57, 32, 2.6), '#23232e', 0],
    ['M27 13v68M16 83c8-3 16-3 24 0', undefined, 6],
  ],
  windmill: [
    ['M50 42v42M39 85c7-3 15-3 22 0', undefined, 6],
    ['M50 41V10l17 16z', '#e8564f', 3.5],
    ['M50 41h31L65 58z', '#4c9be0', 3.5],
    ['M50 41v31L33 56z', '#a077dc', 3.5],
    ['M50 41H19l16-17z', '#f2913d', 3.5],
    [oval(50, 41, 4), '#fffdf6', 3],
  ],
  sunflower: [
    ['M50 55v30M39 86c7-3 15-3 22 0', undefined, 6],
    ['M51 79c2-10 12-14 22-12-3 10-12 14-22 12z', '#58b869', 3],
    [petals(50, 38, 9, 19, 8), '#f9b81e', 3],
    [oval(50, 38, 14), '#7a4a22', 3],
    [petals(50, 38, 5, 6.5, 1.7), '#f3cb43', 0],
  ],
};
