import { range } from '../../../core/geometry';
import type { Find } from '../rules/board/finds';
import { oval, petals, type Parts } from '../../../platform/scenery/drawing';

const BONE = '#fffaf0';
const GOLD = '#f6c636';
const WOOD = '#b5773c';
const CLAY = '#e08a4e';
const RED = '#e8564f';
const BLUE = '#4c9be0';
const GREEN = '#58b869';
const DARK = '#3a2c25';

const repeated = (count: number, pathOf: (index: number) => string) =>
  range(count).map(pathOf).join('');

/** The chambers of a spiral shell, from the widest to the narrowest. */
const chambers: Parts = range(40).map((index) => {
  const at = (step: number, scale: number) => {
    const radius = 50 * scale * Math.exp(-0.052 * step);
    return `${46 + radius * Math.cos(0.42 * step + 0.5)} ${46 + radius * Math.sin(0.42 * step + 0.5)}`;
  };
  return [
    `M${at(index, 0.45)}L${at(index, 0.96)}Q${at(index + 0.5, 1.05)} ${at(index + 1, 0.96)}L${at(index + 1, 0.45)}z`,
    ['#f5b876', '#fbe0b0', '#e8935a'][index % 3],
  ];
});

/** The dinosaur's backbone, as points from the neck to the tip of the tail. */
const SPINE = [
  [25, 25],
  [28, 31],
  [32, 36],
  [38, 39],
  [45, 40],
  [52, 40],
  [59, 42],
  [66, 45],
  [73, 48],
  [79, 49],
  [85, 47],
  [90, 43],
  [93, 38],
];

export const FIND_DRAWINGS: Record<Find, Parts> = {
  dinosaur: [
    ['M58 45l-9 19 7 13-9 6 1 3h13l1-9-7-13 9-17z', '#e6dcc6'],
    [
      repeated(
        5,
        (rib) =>
          `M${35 + 5.5 * rib} 40q-5 11 1 ${18 + 3 * Math.sin(rib * 0.8)}l2-1q-3-9 1-${17 + 3 * Math.sin(rib * 0.8)}z`,
      ),
      BONE,
    ],
    ['M33 41l-8 9-7-2-2 3 3 0-2 4 3-2 6 1 10-11z', BONE],
    ...SPINE.map(([x, y], index) => [oval(x, y, 4.4 - 0.3 * Math.abs(index - 4)), BONE] as const),
    ['M63 47l-2 18 10 13-8 7 1 3h14l-1-10-10-14 5-17z', BONE],
    [oval(67, 47, 6, 5) + oval(64, 65, 3.6), BONE],
    ['M27 24l-4 9-17 2 1-4 2 1 2-3 2 2 2-3 2 2 3-5z', BONE],
    ['M29 14c-3-7-12-7-16-3l-9 3c-2 3-1 7 0 9l2 3 2-3 2 3 2-3 2 3 2-3 10 2c4-2 5-7 3-11z', BONE],
    [oval(21, 15, 3) + oval(7, 17, 1.1), DARK, 0],
  ],
  fish: [
    ['M76 50l19-19c-5 13-5 25 0 38z', BONE],
    ['M80 50l10-10M80 50h10M80 50l10 10'],
    [
      repeated(
        7,
        (rib) =>
          `M${36 + 5.6 * rib} 50q0-${16 - 1.7 * rib} 8-${27 - 3 * rib}q-5 ${13 - rib} -4 ${27 - 3 * rib}q-1 ${14 - 2 * rib} 4 ${27 - 3 * rib}q-8-${11 - 1.3 * rib}-8-${27 - 3 * rib}z`,
      ),
      BONE,
    ],
    ['M30 47l48 1v4l-48 1z', BONE],
    ['M34 27c4 15 4 31 0 46-12 0-22-5-28-14l15-3-3-3-3 2-3-4-3 2-5-5c6-13 16-21 30-21z', BONE],
    [oval(22, 41, 4.5), DARK, 0],
    [oval(10, 24, 3) + oval(16, 15, 2) + oval(10, 9, 1.4), '#bfe3f5'],
  ],
  ammonite: [[oval(46, 46, 7), '#e8935a'], ...chambers],
  longship: [
    ['M49 6h3v62h-3z', WOOD],
    ['M52 6l13 3-13 4z', RED],
    ...range(5).map(
      (stripe) =>
        [
          `M${27 + 9.4 * stripe} 16h9.4q6 19 0 38h-9.4q6-19 0-38z`,
          stripe % 2 ? BONE : RED,
        ] as const,
    ),
    [
      'M4 36c2-6 10-8 14-3-2 10-3 25 6 32h54c9-6 11-16 8-24 1-8 12-6 10 2-1 22-6 41-24 42H30C14 83 9 64 11 41l-7 1z',
      WOOD,
    ],
    ['M18 72h68M24 79h56'],
    [oval(12, 35, 1.3), DARK, 0],
    ...range(5).map(
      (shield) => [oval(30 + 10.5 * shield, 67, 5), [GOLD, BLUE][shield % 2]] as const,
    ),
    [repeated(5, (shield) => oval(30 + 10.5 * shield, 67, 1.2)), DARK, 0],
    [`M8 86${repeated(7, () => 'q6-6 12 0')}v3q-42 9-84 0z`, BLUE],
  ],
  chest: [
    ['M16 48l-3-24c2-9 9-12 18-12h38c9 0 16 3 18 12l-3 24z', '#8a5528'],
    ['M22 45l-2-20q2-6 11-6h38q9 0 11 6l-2 20z', '#a8323a'],
    ...range(15).map(
      (coin) =>
        [
          oval(
            22 + 8 * (coin < 7 ? coin + 0.5 : coin - 7),
            coin < 7 ? 46 - 9 * Math.sin((coin + 0.5) * 0.45) : 49,
            6,
          ),
          GOLD,
        ] as const,
    ),
    ['M44 33l6-7 7 7-7 8z', GREEN],
    ['M12 51h76l-4 36H16z', WOOD],
    ['M14 63h72M15 75h70'],
    ['M21 51h8l1 36h-7zM71 51h8l-2 36h-7zM42 51h16v15l-8 6-8-6z', GOLD],
    [`${oval(50, 58, 2.4)}M49 59h2l1 7h-4z`, DARK, 0],
    [oval(9, 88, 6, 3) + oval(90, 89, 6, 3) + oval(92, 85, 6, 3), GOLD],
  ],
  amphora: [
    [
      'M40 17C14 10 14 36 28 44l3-5c-10-7-8-20 9-16zM60 17c26-7 26 19 12 27l-3-5c10-7 8-20-9-16z',
      CLAY,
    ],
    ['M41 11c2 14 0 17-9 23-16 12-8 36 11 51l-6 8h26l-6-8c19-15 27-39 11-51-9-6-11-9-9-23z', CLAY],
    ['M35 6h30l-3 7H38z', CLAY],
    ['M24 46h52q1 9-3 18H27q-4-9-3-18z', DARK],
    [`M28 60${repeated(5, () => 'v-10h7v6h-2v-4h-3v6h7v2')}z`, '#f5b876', 0],
    [`M33 71${repeated(6, () => 'l2.8 4 2.8-4')}M34 39h32M54 13l-3 8 4 4-3 6`],
  ],
  crown: [
    ['M22 60c-4-36 60-36 56 0z', '#a8323a'],
    ['M18 74L9 32l14 18 7-26 10 23 10-31 10 31 10-23 7 26 14-18-9 42z', GOLD],
    [oval(9, 29, 4) + oval(30, 21, 4) + oval(50, 13, 5) + oval(70, 21, 4) + oval(91, 29, 4), BONE],
    ['M50 50l8 9-8 9-8-9z', RED],
    [oval(30, 61, 4.5), GREEN],
    [oval(70, 61, 4.5), BLUE],
    ['M16 72q34 5 68 0 6 7 0 14-34 6-68 0-6-7 0-14z', BONE],
    [
      repeated(5, (spot) => oval(24 + 13 * spot, 80 + Math.sin(spot * 0.8) * 1.6, 1.4, 2.6)),
      DARK,
      0,
    ],
  ],
  saucer: [
    ['M30 66l-9 19h-6v3h14l7-20zM70 66l9 19h6v3H71l-7-20z', '#8f9bb0'],
    ['M27 46c-2-40 48-40 46 0z', '#c9ecf7'],
    ['M44 30l-4-7M56 30l4-7'],
    [`${oval(40, 22, 2) + oval(60, 22, 2)}M38 48c-3-26 27-26 24 0z`, GREEN],
    [oval(45, 37, 3.4) + oval(55, 37, 3.4), BONE],
    [oval(46, 37, 1.3) + oval(54, 37, 1.3), DARK, 0],
    [oval(50, 66, 22, 8), '#8f9bb0'],
    ['M27 44q23 8 46 0c30 6 34 24-23 25-57-1-53-19-23-25z', '#c5cede'],
    ...range(5).map(
      (lamp) =>
        [
          oval(18 + 16 * lamp, 55 + 5 * Math.sin(lamp * 0.785), 3.4),
          [GOLD, RED][lamp % 2],
        ] as const,
    ),
  ],
};

/** Small things that lie beside the find under a long board. */
export const TRINKETS: Parts[] = [
  [['M30 60l30-30c-6-14 12-22 16-8 14 3 8 22-7 17L39 69c6 15-13 21-16 8-14-4-7-22 7-17z', BONE]],
  [
    [oval(38, 58, 22), GOLD],
    [oval(62, 42, 22), GOLD],
    [petals(62, 42, 5, 8, 4), '#e0a21c', 0],
  ],
  [['M18 40l30-20 36 14-12 20 4 22-30-6-14 8z', CLAY], ['M26 50l8-9 6 7 8-9 6 7 8-9 6 7']],
  [
    ['M44 46h44v22h-8V56h-7v8h-8v-8H44z', GOLD],
    [`${oval(28, 50, 18)}M20 50a8 8 0 1 0 16 0a8 8 0 1 0-16 0z`, GOLD],
  ],
];
