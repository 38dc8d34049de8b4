import { oval, petals, type Parts } from '../../../platform/scenery/drawing';

const LEAF = '#6fbf62';
const WOOD = '#c8935a';
const WHITE = '#fffdf6';
const EARTH = '#a87a4c';

const TUFT: Parts = [
  ['M30 80q-2-14-10-22 14 4 19 14 0-20 9-32 5 14 5 32 7-13 23-17-9 11-10 25z', LEAF],
];

const flowers = (colour: string): Parts => [
  ['M36 46q2 20 8 36M68 58q-4 12-12 24'],
  [petals(36, 36, 6, 11, 7), colour],
  [petals(69, 52, 5, 8, 6), colour],
  [oval(36, 36, 6) + oval(69, 52, 4.5), '#f3cb43'],
];

/** What grows all over the meadow. */
export const PLANTS: Parts[] = [
  TUFT,
  TUFT,
  TUFT,
  flowers(WHITE),
  flowers('#f28b82'),
  [
    ['M43 56l-3 24h20l-3-24z', WHITE],
    ['M22 58c2-38 54-38 56 0z', '#e8564f'],
    [oval(40, 46, 4) + oval(58, 42, 4) + oval(66, 52, 3), WHITE, 0],
  ],
];

/** Larger things, each of which stands once beside the field. */
export const LANDMARKS: Parts[] = [
  // An apple tree.
  [
    ['M44 55q2 24-6 37h24q-8-13-6-37z', WOOD],
    [
      'M26 62C6 60 6 34 22 32 20 12 42 4 52 12c14-10 32 4 28 20 16 6 12 30-6 30-8 8-18 6-24 2-8 6-18 4-24-2z',
      LEAF,
    ],
    [
      oval(32, 42, 4) + oval(54, 28, 4) + oval(68, 48, 4) + oval(48, 52, 4) + oval(72, 90, 4),
      '#e8564f',
    ],
  ],
  // A mole with a helmet looks out of its hill.
  [
    ['M32 72c-4-50 40-50 36 0z', '#6b6477'],
    ['M31 42c2-24 36-24 38 0l4 3H27z', '#f3cb43'],
    [oval(50, 33, 4.5) + oval(43, 52, 3.4) + oval(57, 52, 3.4), WHITE],
    [oval(44, 52, 1.3) + oval(56, 52, 1.3), '#1e2b52', 0],
    [oval(50, 60, 5, 3.6), '#f5a3a8'],
    ['M10 86c6-14 18-20 28-17q12 4 24 0c10-3 22 3 28 17z', EARTH],
    [oval(34, 70, 6, 4) + oval(66, 70, 6, 4), '#f5a3a8'],
  ],
  // A sign warns of the mines.
  [
    ['M46 50h8v42h-8z', WOOD],
    ['M50 8l36 56H14z', '#f3cb43'],
    ['M50 32v28M36 46h28M40 36l20 20M60 36L40 56'],
    [oval(50, 46, 9), '#1e2b52'],
    ['M34 92l2-9 5 6 4-8 5 8 5-7 4 7 5-6 2 9z', LEAF],
  ],
  // A sheep keeps its distance.
  [
    ['M34 64h5v20h-5zM64 64h5v20h-5z', '#4a4458'],
    [
      'M32 68c-14 0-16-16-8-20-2-14 12-20 20-14 8-8 22-4 24 2 14-2 22 12 14 20 4 12-10 18-18 14-6 8-24 8-32-2z',
      WHITE,
    ],
    [oval(9, 40, 6, 3) + oval(33, 40, 6, 3) + oval(21, 48, 10, 13), '#4a4458'],
    [oval(21, 35, 8, 5) + oval(17, 46, 2.6) + oval(25, 46, 2.6), WHITE, 1],
  ],
  // A spade stands in a heap of earth.
  [
    ['M60 18l6 2-12 40-6-2zM55 6l21 6-3 10-21-6z', WOOD],
    ['M37 52l28 8-8 26-28-8z', '#b9c3d3'],
    ['M12 90c8-20 26-20 36-15 12-6 30-2 40 15z', EARTH],
    ['M32 83h4M58 82h5'],
  ],
];
