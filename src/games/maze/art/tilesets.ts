// What each world's floor and walls are made of. Every drawing fills one cell of 100 units.
import {
  cluster,
  dots,
  flat,
  line,
  oval,
  rect,
  rod,
  solid,
  WHITE,
  type Drawing,
} from '../../../platform/scenery/drawing';
import type { WallStyle } from './walls';
import type { World } from './worlds';

export interface Tileset {
  walls: WallStyle;
  /** The paving of every open cell, which lets a player count steps. */
  floor: Drawing;
  /** Faint marks on some open cells. They have no outline, so that nobody takes one for a thing to pick up. */
  marks: Drawing[];
  /** Things on top of some walls. */
  ornaments: Drawing[];
}

// These are see-through, so that they suit the colours of both themes.
const SHADE = '#1a14202b';
const FAINT = '#80705038';
const LIGHT = '#ffffff45';

const slab = [line('M16 7h68q9 0 9 9v68q0 9-9 9H16q-9 0-9-9V16q0-9 9-9z', FAINT, 2.5)];
const bricks = (colour: string) => [
  line(
    'M0 0h100M0 25h100M0 50h100M0 75h100M25 0v25m50-25v25M0 25v25m50-25v25M25 50v25m50-25v25M0 75v25m50-25v25',
    colour,
    2.5,
  ),
];
const courses = [
  line(
    'M0 88h100M0 13h100M0 32h100M12 76v12m25 0v12m25-24v12m25 0v12M12 0v13m25 0v19M62 0v13m25 0v19',
    SHADE,
    2.5,
  ),
];
const stalks = (colour: string) => [
  line([8, 25, 42, 58, 75, 92].map((x) => `M${x} 0v100`).join(''), colour, 3),
];
const leaves = [
  line(
    'M14 22q6 8 13 1M56 14q6 8 13 1M38 46q6 8 13 1M74 50q6 8 13 1M16 66q6 8 13 1M52 84q6 8 13 1',
    SHADE,
    3.5,
  ),
  flat(
    oval(40, 24, 6, 3.5) +
      oval(82, 30, 6, 3.5) +
      oval(20, 46, 6, 3.5) +
      oval(62, 62, 6, 3.5) +
      oval(30, 90, 6, 3.5),
    '#ffffff2e',
  ),
];
const tuft = [line('M66 78l-5-10m11 10V64m6 14 5-10', '#6fae5a99')];
const pebbles = [flat(oval(28, 70, 7, 4.5) + oval(41, 77, 4, 3) + oval(72, 30, 4, 3), FAINT)];
const crack = [line('M62 8l-6 14 9 8-4 12M24 72l10 5 2 14', FAINT, 2.5)];
const blossoms = (petals: string, heart: string): Drawing => [
  solid(dots(8.5, 32, 30, 66, 40, 42, 57), petals, 2),
  flat(dots(3, 32, 30, 66, 40, 42, 57), heart),
];
const sparkles = (colour: string): Drawing => [
  flat('M34 22l3 9 9 3-9 3-3 9-3-9-9-3 9-3zM66 44l2 7 7 2-7 2-2 7-2-7-7-2 7-2z', colour),
];

export const TILESETS: Record<World, Tileset> = {
  garden: {
    walls: { radius: 24, bump: (x, y) => oval(x, y, 13.5), top: leaves, side: leaves },
    floor: slab,
    marks: [tuft, pebbles],
    ornaments: [
      blossoms('#f7a8c0', '#c8456b'),
      blossoms(WHITE, '#f3cb43'),
      [
        solid(oval(50, 28, 7), '#1e2b52'),
        solid(oval(50, 43, 15, 16), '#e8564f', 2.5),
        line('M50 28v31', '#1e2b52', 2),
        flat(dots(2.8, 43, 39, 57, 39, 43, 50, 57, 50), '#1e2b52'),
      ],
    ],
  },
  farm: {
    walls: {
      radius: 12,
      top: [
        line(
          'M10 14h18m22 4h22M20 32h26m18 4h24M8 50h20m16 4h18M70 64h20M22 68h26M40 88h24',
          '#ffffff59',
        ),
        line('M32 22h14M60 48h20M12 40h10M54 74h12M12 84h14M0 0v100M0 0h100', SHADE),
      ],
      side: stalks(SHADE),
    },
    floor: [line('M14 28q18-5 36 0t36 0M14 52q18-5 36 0t36 0M14 76q18-5 36 0t36 0', '#80705026')],
    marks: [tuft, [line('M26 62l16 5m-13 7 14-2M64 30l12-7', '#d9a83c99')]],
    ornaments: [
      [
        solid(oval(50, 44, 21, 16), '#ee7f31', 2.5),
        line(oval(50, 44, 9, 16), '#1e2b52', 2),
        line('M50 28q0-7 6-8', '#2f8559', 5),
      ],
      [line('M34 14v52M66 14v52', '#8a5422', 4)],
      [
        solid(oval(43, 37, 7, 9) + oval(57, 37, 7, 9), WHITE, 2),
        solid('M28 41h44q-4 19-22 19T28 41z', '#a9763f', 2.5),
      ],
    ],
  },
  snow: {
    walls: {
      radius: 8,
      bump: (x, y) => `M${x - 14} ${y}l14-14 14 14-14 14z`,
      top: [
        flat('M0 0h46L22 44 0 30zM60 40l40-10v44L72 84z', '#ffffff38'),
        flat('M22 44l38-4 12 44-44 4z', '#1e2b5216'),
      ],
      side: [
        flat(
          [0, 25, 50, 75].map((x) => `M${x + 4} 66h17l-8 32zM${x + 4} 12h17l-8 38z`).join(''),
          '#ffffff88',
        ),
      ],
    },
    floor: [flat(dots(2.2, 22, 26, 70, 20, 48, 50, 80, 66, 26, 76), '#8fa8c877')],
    marks: [[line('M58 76q12-9 24 0', '#8fa8c877')], [line('M18 56q10-8 20 0', '#8fa8c877')]],
    ornaments: [
      [
        solid('M40 62 26 42l3-12 12 6 7 26zM58 62l16-17-1-12-11 4-10 25z', '#d9f2ff', 2.5),
        solid('M43 62 41 28l9-14 9 14-2 34z', '#c9b8f7', 2.5),
      ],
      sparkles(WHITE),
      [line('M50 22v36M34 31l32 18m0-18L34 49', WHITE, 3.5)],
    ],
  },
  canals: {
    walls: {
      radius: 18,
      isSunken: true,
      top: [line('M16 44q6 6 12 0 6 6 12 0M56 74q6 6 12 0 6 6 12 0M60 14q6 6 12 0', LIGHT)],
      side: [
        line(
          'M0 15h100M0 68h100M12 0v15m25 0v12M62 0v15m25 0v12M12 56v12m25 0v12m25-24v12m25 0v12',
          SHADE,
          2.5,
        ),
      ],
    },
    floor: [
      line(
        [20, 50, 80].flatMap((y) => [20, 50, 80].map((x) => oval(x, y, 12, 11))).join(''),
        '#80705029',
        2.5,
      ),
    ],
    marks: [
      [flat(oval(50, 20, 12, 11) + oval(80, 80, 12, 11), '#c9704a2b')],
      [flat(oval(20, 50, 12, 11), FAINT)],
    ],
    ornaments: [
      [
        solid('M16 54q34 10 68 0-8 24-34 24T16 54z', '#e8564f', 2.5),
        solid('M50 28v28l-20-3z', WHITE, 2.5),
        solid('M55 36l14 18-14 2z', '#f3cb43', 2),
      ],
      [
        solid('M50 60l18-7a20 14 0 1 0 0 14z', '#6cc273', 2.5),
        solid(oval(42, 54, 6), '#f7a8c0', 2),
      ],
      [
        solid('M60 58l15-10v20zM26 58q18-20 38 0-20 20-38 0z', '#f2913d', 2),
        flat(oval(36, 56, 2), '#1e2b52'),
      ],
    ],
  },
  moon: {
    walls: {
      radius: 28,
      top: [
        line('M0 0h100M0 0v100', SHADE),
        flat(dots(2.6, 20, 20, 80, 20, 20, 62, 80, 62), LIGHT),
      ],
      side: [line('M14 88h22m28 0h22M14 42h22m28 0h22', '#8ff0e0', 4)],
    },
    floor: [line('M4 14V4h10M86 4h10v10M96 86v10H86M14 96H4V86', '#8f80c055')],
    marks: [
      [line(oval(34, 66, 13, 8), '#8f80c055'), flat(oval(70, 32, 5, 3), '#8f80c044')],
      [flat(dots(3, 28, 34, 66, 70, 76, 60), '#8f80c044')],
    ],
    ornaments: [
      [
        solid(oval(50, 41, 20), '#d8dcea', 2.5),
        solid(oval(50, 41, 13), '#26305e', 2),
        flat(dots(1.8, 46, 36, 56, 43, 47, 47), WHITE),
      ],
      [
        solid(rect(27, 25, 46, 32), '#3f74c9', 2.5),
        line('M42 25v32m16-32v32M27 41h46', '#bfe0ff', 1.5),
      ],
      [
        solid(oval(32, 41, 6), '#e8564f', 2),
        solid(oval(50, 41, 6), '#f3cb43', 2),
        solid(oval(68, 41, 6), '#8ff0e0', 2),
      ],
    ],
  },
  night: {
    walls: {
      radius: 30,
      bump: (x, y) => oval(x, y, 14.5),
      top: [
        line(
          'M16 36l12-14 12 14M20 46l8-9 8 9M58 62l12-14 12 14M62 72l8-9 8 9M60 20l8-9 8 9M22 88l8-9 8 9',
          '#ffffff29',
          3.5,
        ),
      ],
      side: stalks('#0d141866'),
    },
    floor: [flat(oval(50, 50, 36, 33), '#ffffff24'), line(oval(50, 50, 36, 33), '#80705026', 2.5)],
    marks: [tuft, pebbles],
    ornaments: [
      [flat(dots(11, 34, 30, 66, 52), '#f7ec7a38'), flat(dots(3.5, 34, 30, 66, 52), '#fff6a0')],
      [
        solid(oval(50, 41, 22, 15), '#101a26', 1),
        flat(oval(41, 41, 5, 7) + oval(59, 41, 5, 7), '#fdeaa8'),
        flat(dots(2.5, 42, 42, 58, 42), '#101a26'),
      ],
      [
        solid(rect(45, 42, 10, 18), WHITE, 2),
        solid('M31 44q2-22 19-22t19 22z', '#7fd8f0', 2.5),
        flat(dots(3, 42, 36, 56, 32), WHITE),
      ],
    ],
  },
  desert: {
    walls: {
      radius: 4,
      top: [line('M0 0h100M0 0v100', SHADE), line('M17 17h66v48H17z', '#ffffff30')],
      side: [
        line(
          'M0 93l12.5-10L25 93l12.5-10L50 93l12.5-10L75 93l12.5-10L100 93M0 47l12.5-9L25 47l12.5-9L50 47l12.5-9L75 47l12.5-9L100 47',
          '#5fd0c8',
          3,
        ),
      ],
    },
    floor: [line('M50 6 94 50 50 94 6 50z', '#b0803a2e', 2.5)],
    marks: [crack, [line('M16 78q9-7 18 0t18 0M52 24q8-6 16 0t16 0', FAINT, 2.5)]],
    ornaments: [
      [
        line('M28 40q22-20 44 0-22 16-44 0zM44 49l-4 10m16-10q4 10 12 7', '#6b3018'),
        flat(oval(50, 39, 6), '#6b3018'),
      ],
      [
        line('M38 32l-8-6m32 6 8-6M36 43h-9m37 0h9M39 52l-8 7m30-7 8 7', '#6b3018'),
        solid(oval(50, 26, 6) + oval(50, 44, 13, 15), '#3fb8b0', 2),
        line('M50 30v28', '#1e2b52', 2),
      ],
      [
        line('M50 22v5m0 28v5M31 41h5m28 0h5M37 28l3 3m20 20 3 3m0-26-3 3M40 51l-3 3', '#ffe08a'),
        flat(oval(50, 41, 9), '#ffe08a'),
      ],
    ],
  },
  castle: {
    walls: {
      radius: 2,
      bump: (x, y) => rect(x - 7, y - 13.5, 14, 27) + rect(x - 13.5, y - 7, 27, 14),
      top: bricks(SHADE),
      side: courses,
    },
    floor: [...slab, flat('M50 22 78 50 50 78 22 50z', '#c0605a2b')],
    marks: [crack, pebbles],
    ornaments: [
      [
        solid('M33 22h34v20q0 14-17 21-17-7-17-21z', '#d8453f', 2.5),
        line('M50 26v31M37 38h26', '#f3cb43', 5),
      ],
      [
        flat(oval(50, 34, 24), '#f3cb4344'),
        ...rod('M50 62V44', '#8a5422', 4),
        solid('M50 16q14 16 8 24-8 8-16 0-5-8 8-24z', '#f7a83d', 2),
      ],
      cluster(dots(7, 34, 32, 45, 38, 42, 50, 56, 47, 64, 56), '#58a862'),
    ],
  },
};
