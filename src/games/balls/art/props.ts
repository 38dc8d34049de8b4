// The things that stand in Fence's lands. Each is about 24 units wide, and is drawn around the point 0, 0.
import { blend } from '../../../core/colours';
import type { Brush } from '../../../platform/brush';
import { dots, oval, paintDrawing } from '../../../platform/scenery/drawing';
import type { Palette } from '../../../platform/theme';
import type { Place } from './lands';

/** An SVG path, its fill, its outline and the width of the outline. An empty colour is left out. */
type Shape = [path: string, fill: string, stroke?: string, width?: number];

const WHITE = '#ffffff';
const RED = '#e5483f';
const YELLOW = '#f8d448';
const ORANGE = '#f2913d';
const BLUE = '#4c9be0';
const LEAF = '#4aa651';
const DARK_LEAF = '#25663a';
const WOOD = '#c8935a';
const BARK = '#5f3b17';
const COAL = '#2f3340';
const WATER = '#3f93c9';

const flower = (petals: string, heart = '#f0a92e'): Shape[] => [
  ['M0 0v11M0 9q5 0 6-4-5-1-6 4', LEAF, DARK_LEAF],
  [dots(3.3, 0, -7.6, 4.4, -4.4, 2.7, 0.7, -2.7, 0.7, -4.4, -4.4), petals],
  [oval(0, -3, 2.6), heart],
];

const fruitTree = (leaves: string, fruit: string): Shape[] => [
  ['M-7 11.5a7 1.8 0 1 0 14 0 7 1.8 0 1 0-14 0', '#00000022'],
  ['M-1.6 3-2.4 11.5h4.8L1.6 3z', WOOD, BARK, 0.8],
  [
    'M-6 5a5 5 0 0 1-3-9 5.5 5.5 0 0 1 6-6 5.5 5.5 0 0 1 9 1.5A5 5 0 0 1 10-1a4.5 4.5 0 0 1-5 6q-5 3-11 0z',
    leaves,
    DARK_LEAF,
    0.8,
  ],
  [dots(1.6, -6, 0, -3, -5.5, 3, -6.5, 6, -1, 0.5, 1.5), fruit, BARK, 0.4],
];

const fir = (needles: string): Shape[] => [
  ['M-1.5 8h3v4h-3z', BARK],
  ['M0-12l5 7H2.5L8 2H4.5L10 9h-20l5.5-7H-8l5.5-7H-5z', needles, '#173f2c', 0.8],
  ['M-1-8l-1.5 2M-2-2l-2.5 3M-3 4l-3 3.5', '', '#ffffff66', 0.8],
];

const fan = (shirt: string, skin: string, arms: string): Shape[] => [
  [arms, '', skin, 2.2],
  ['M-6 11V6a6 6 0 0 1 12 0v5z', shirt, COAL, 0.8],
  [oval(0, -3, 4.6), skin, COAL, 0.8],
  ['M-4.6-3.6a4.6 4.6 0 0 1 9.2 0q-5-2.6-9.2 0' + dots(0.6, -1.7, -2.6, 1.7, -2.6), COAL],
  ['M-1.5-.8q1.5 1.6 3 0', '', COAL, 0.7],
];

const star = (fill: string): Shape[] => [
  ['M0-7l2 4.5 5 .5-3.7 3.2L4.4 6 0 3.5-4.4 6l1.1-4.8L-7-2l5-.5z', fill, fill, 1.4],
];

const PROPS = {
  daisy: flower(WHITE),
  poppy: flower(RED, COAL),
  cornflower: flower('#6f8df0', YELLOW),
  buttercup: flower(YELLOW, '#c9771a'),
  grass: [['M-2 8q0-6-5-9M0 8V-5M2 8q0-6 5-8', '', DARK_LEAF, 1.2]],
  bush: [
    ['M-9 9a5 5 0 0 1 0-10 6 6 0 0 1 10-5 5.5 5.5 0 0 1 8 5 5 5 0 0 1 0 10z', LEAF, DARK_LEAF],
    [dots(1.3, -6, 3, -2, -3, 4, -1, 1, 5, 8, 4), '#ffd9e6'],
  ],
  butterfly: [
    ['M0 0C-3-10-13-8-8-1-12 6-3 8 0 0 3 8 12 6 8-1 13-8 3-10 0 0', '#f7a8c0', '#8a2c4d', 0.8],
    ['M0-3v7M0-3l-2-5m2 5 2-5', '', COAL, 1.1],
  ],
  haystack: [
    ['M-11 10C-11-3-6-10 0-10S11-3 11 10z', '#f3d272', '#9a7420'],
    ['M0-10v-3M-4-4l-2 6M1-5v6M6 0l1 6M-2 4v4M-7 5v3', '', '#9a7420', 0.8],
  ],
  lily: [
    ['M0 0l8-3A8.5 7 0 1 0 8 3z', LEAF, DARK_LEAF, 0.8],
    ['M-3 1q-5-2-5-5 3 0 4 1 0-3 1.5-4Q-1-6-1-3q2-2 4-1 0 4-6 5', '#ffc2da', '#a8385a', 0.6],
  ],
  ripple: [['M-8-2q2-2 4 0t4 0M0 4q2-2 4 0t4 0', '', WHITE, 1.2]],
  appleTree: fruitTree('#5cb554', RED),
  pearTree: fruitTree('#3f9c58', YELLOW),
  plumTree: fruitTree('#86c45a', '#8a52c4'),
  apple: [
    ['M0-3C-9-8-9 8 0 6 9 8 9-8 0-3', RED, '#7c1d18', 0.8],
    ['M0-3q0-4 5-5 0 4-5 5', LEAF, DARK_LEAF, 0.7],
  ],
  basket: [
    [dots(3.3, -5, -1, 5, -1, 0, -3), RED, '#7c1d18', 0.7],
    ['M-10 0h20L7 10H-7z', WOOD, BARK],
    ['M-9 0a9 11 0 0 1 18 0M-8.5 5h17M-3 0v10M3 0v10', '', BARK, 0.9],
  ],
  crate: [
    ['M-11-11h22v22h-22z', '#e2b377', BARK],
    [dots(3.6, -4.4, -4.4, 4.4, 4.4), RED, '#7c1d18', 0.6],
    [dots(3.6, 4.4, -4.4, -4.4, 4.4), '#a5d152', DARK_LEAF, 0.6],
  ],
  leaf: [['M-6 3Q-5-5 6-4 5 5-6 3l7-4', '#e9a23b', '#9a5a14', 0.7]],
  redFan: fan(RED, '#f7cfa8', 'M-5 4-9-5M5 4 9-5'),
  blueFan: fan(BLUE, '#a8703f', 'M-5 4-9-5M5 5l3 4'),
  yellowFan: fan(YELLOW, '#e2a878', 'M-5 5l-3 4M5 4 9-5'),
  cone: [
    ['M-1.5-9h3L6 7h3v3H-9V7h3z', ORANGE, COAL, 0.8],
    ['M-3.2-2h6.4l1 4h-8.4z', WHITE],
  ],
  flag: [
    ['M-7-10H9V2H-7z', WHITE, COAL, 0.8],
    ['M-7-10h4v4h-4zM1-10h4v4H1zM-3-6h4v4h-4zM5-6h4v4H5zM-7-2h4v4h-4zM1-2h4v4H1z', COAL],
    ['M-7-11v22', '', COAL, 1.4],
  ],
  racer: [
    ['M-11 5V-3h3l1 3h3q3-6 7 0l8 2q2 3 0 3z', RED, COAL, 0.8],
    [oval(-0.5, -3, 2.6), WHITE, COAL, 0.7],
    [dots(3.2, -6, 5.5, 6.5, 5.5), COAL],
    [dots(1.2, -6, 5.5, 6.5, 5.5), WHITE],
  ],
  cup: [
    ['M-6-7h-4q0 7 6 7M6-7h4q0 7-6 7', '', '#b8860b', 1.4],
    ['M-6-10H6Q6 1 1.5 2v5H5v3H-5V7h3.5V2Q-6 1-6-10', YELLOW, '#8a6508', 0.8],
  ],
  tyre: [
    [oval(0, 0, 11.5), COAL, '#8b90a3', 0.6],
    [oval(0, 0, 5.5), '#c5c9d3'],
    [dots(0.9, 0, -3, 3, 0, 0, 3, -3, 0), COAL],
  ],
  chequer: [['M-12.5-12.5H0v25h12.5V0h-25z', '#7d8397']],
  duck: [
    ['M7-6l5 1.5L7-2.5z', ORANGE, '#9a5a14', 0.7],
    ['M-11-2q4 4 10 1a5 5 0 1 1 7 0q7 10-6 10-11 0-11-11z', YELLOW, '#9a7420', 0.8],
    ['M-6 3q4 5 8 0', '', '#9a7420', 0.8],
    [oval(4.2, -5.6, 0.9), COAL],
  ],
  foam: [
    [
      'M-8 8a5 5 0 0 1-1-9 6 6 0 0 1 9-6 5.5 5.5 0 0 1 9 5 5 5 0 0 1-1 10q-4 4-8 1-4 3-8-1z',
      WHITE,
      '#7fbbe0',
      0.8,
    ],
    ['M-5 0a3 3 0 0 1 4-2M3 4a2.5 2.5 0 0 0 4-2', '', '#a8d6f0', 0.8],
  ],
  bubbles: [
    [oval(-3, 3, 5.5) + oval(6, -5, 3.4) + oval(7, 6, 1.8), '#ffffff77', WHITE],
    ['M-6 2q.5-2 2.5-2.5', '', WHITE, 1.2],
  ],
  boat: [
    ['M0-11V3h9zM-1.5-7V3H-8z', WHITE, COAL, 0.7],
    ['M-11 4.5h22L7 10H-7z', RED, COAL, 0.8],
  ],
  soap: [
    [
      'M-6-3H6a4 4 0 0 1 4 4v2a4 4 0 0 1-4 4H-6a4 4 0 0 1-4-4V1a4 4 0 0 1 4-4',
      '#b9ecc6',
      '#3f8f62',
      0.8,
    ],
    [oval(5, -5, 3) + oval(-1, -7.5, 1.8), WHITE, '#7fbbe0', 0.6],
    ['M-5 2H5', '', '#3f8f62', 0.8],
  ],
  sponge: [
    [oval(-6, -5, 2.6) + oval(5, -7, 1.4) + oval(4, 3, 3.2) + oval(-6, 7, 1.5), '#6b4a0055'],
  ],
  swimRing: [
    [oval(0, 0, 11.5), WHITE, COAL, 0.8],
    ['M0 0V-11.5A11.5 11.5 0 0 1 11.5 0h-23A11.5 11.5 0 0 0 0 11.5z', RED],
    [oval(0, 0, 5), WATER, COAL, 0.8],
  ],
  fir: fir('#2f8557'),
  paleFir: fir('#6dbb6a'),
  birch: fruitTree('#f0a93f', '#d9682b').slice(0, 3),
  toadstool: [
    ['M-2.5 0-3 8h6L2.5 0z', '#fff3dc', BARK, 0.7],
    ['M-8 1a8 8 0 0 1 16 0z', RED, '#7c1d18', 0.8],
    [dots(1.2, -4, -2, 0, -4.6, 4, -1.6), WHITE],
  ],
  fern: [['M0 9Q-1 0 2-8M0 5l-6-3m6 3 6-2M0 1l-5-4m5 4 6-3M1-3l-4-4m4 4 4-3', '', '#b9e59a', 1.2]],
  gnawedStump: [
    ['M-6 10V0L0-9l6 9v10z', '#8a5a2b', BARK, 0.8],
    ['M-6 0 0-9l6 9-3 2-3-2-3 2z', '#f3d9a8', BARK, 0.7],
  ],
  boulder: [
    ['M-11 7l1-11 6-7 10 1 5 8-1 10-9 3z', '#c9cdd6', '#596070'],
    ['M-10-4l6-7 10 1 2 4q-5 3-8 0-4 5-10 2', '#7fb86a'],
    ['M3 2l3 3-1 4', '', '#596070', 0.8],
  ],
  goldStar: star(YELLOW),
  twinkle: [['M-3-9q1 5 5 6-4 1-5 6-1-5-5-6 4-1 5-6' + oval(6, 6, 1.1) + oval(-6, 8, 0.7), WHITE]],
  moon: [['M3-9A9.5 9.5 0 1 0 9 4 8 8 0 0 1 3-9', '#fff0b0']],
  planet: [
    [oval(0, 0, 6.5), '#f5a26b'],
    ['M-5-3.5q5 1 9-1.5M-5 4q6 0 11-4', '', '#d9682b', 0.9],
    ['M-6.5 0C-17 6-3 7 5 2S14-6 5.5-3.5', '', '#ffe9c2', 1.3],
  ],
  rocket: [
    ['M-5 3q-5 2-5 7 5 0 7-5', YELLOW],
    ['M-1-5-7-4l-3 4 5 1M5 1 4 7l-4 3-1-5', RED],
    ['M-6 1Q0-10 10-10 10 0-1 6z', WHITE, COAL, 0.6],
    [oval(3, -3, 2.2), BLUE, COAL, 0.6],
  ],
  straw: [['M-8-3l8-4M1 7l9-2M-6 3l3 6M5-6l4 5', '', '#d08a2c', 1.3]],

  // A wall's piece runs from left to right, is 25 units long, and joins the next piece.
  fence: [
    ['M-12.5-5h25v3.5h-25zM-12.5 3.5h25V7h-25z', '#e2c496'],
    ['M-10 10V-6l3.75-4.5L-2.5-6v16zM2.5 10V-6l3.75-4.5L10-6v16z', '#fff8e6', BARK, 0.9],
  ],
  hedge: [
    ['M-12.5-8q6.25-6 12.5 0 6.25-6 12.5 0V8q-6.25 6-12.5 0-6.25 6-12.5 0z', '#2f7d43'],
    ['M-10-2q3-4 6 0M2 4q3-4 6 0M3-4q2-3 5 0M-9 6q2-3 5 0', '', '#7cc96d', 1.1],
    [dots(1.5, -1, 0, 10, -1), '#ffd9e6'],
  ],
  barrier: [
    ['M-12.5-8h25V8h-25z', WHITE],
    ['M-6-8H6.5L0 8h-12.5z', RED],
    ['M-12.5-8h25M-12.5 8h25', '', COAL, 1.4],
  ],
  floats: [
    ['M-12.5 0h25', '', COAL, 1.6],
    ['M-11.5 0a5.2 9 0 1 0 10.4 0 5.2 9 0 1 0-10.4 0', '#f4739b', '#8a2c4d', 0.9],
    ['M1.1 0a5.2 9 0 1 0 10.4 0 5.2 9 0 1 0-10.4 0', WHITE, WATER, 0.9],
  ],
  logs: [
    ['M-12.5-10h25v20h-25z', '#a9743c'],
    ['M-12.5-10h25M-12.5 0h25M-12.5 10h25M-5-10q3 5 0 10M7 0q3 5 0 10', '', BARK, 1.2],
    ['M1-5.5h8M-10 5h10', '', '#e0b67c', 1],
  ],
  rainbow: [RED, ORANGE, YELLOW, '#58b869', BLUE].map((fill, band): Shape => [
    `M-12.7 ${-10 + 4 * band}h25.4v4.2h-25.4z`,
    fill,
  ]),
} satisfies Record<string, Shape[]>;

export type PropName = keyof typeof PROPS;

interface LandProps {
  /** What stands on the border. */
  rim: PropName[];
  /** What grows on fenced-off ground: on a cell, and on a square of four cells. */
  small: PropName[];
  large: PropName[];
  /** The fraction of such squares that get a large prop. */
  largeShare: number;
  rock: PropName[];
  wall: PropName;
  /** It covers a pillar, which is otherwise a tree stump. */
  pillar?: PropName;
}

export const LAND_PROPS: Record<Place, LandProps> = {
  meadow: {
    rim: ['bush', 'daisy', 'grass', 'poppy', 'bush', 'grass', 'buttercup', 'butterfly'],
    small: ['daisy', 'poppy', 'cornflower', 'buttercup', 'grass', 'daisy', 'grass', 'butterfly'],
    large: ['haystack', 'bush'],
    largeShare: 0.12,
    rock: ['lily', 'ripple', 'ripple'],
    wall: 'fence',
  },
  orchard: {
    rim: ['appleTree', 'basket', 'pearTree', 'leaf', 'plumTree', 'apple'],
    small: ['apple', 'grass', 'basket', 'grass', 'daisy'],
    large: ['appleTree', 'pearTree', 'appleTree', 'plumTree'],
    largeShare: 0.75,
    rock: ['crate'],
    wall: 'hedge',
  },
  track: {
    rim: ['cone', 'flag', 'racer', 'redFan', 'blueFan', 'yellowFan'],
    small: ['redFan', 'blueFan', 'yellowFan', 'redFan', 'blueFan', 'yellowFan', 'flag'],
    large: ['racer', 'cup'],
    largeShare: 0.1,
    rock: ['chequer'],
    wall: 'barrier',
    pillar: 'tyre',
  },
  bath: {
    rim: ['duck', 'bubbles', 'soap', 'foam', 'bubbles'],
    small: ['foam', 'bubbles', 'foam', 'bubbles', 'duck'],
    large: ['duck', 'foam', 'foam', 'boat'],
    largeShare: 0.35,
    rock: ['sponge'],
    wall: 'floats',
    pillar: 'swimRing',
  },
  woods: {
    rim: ['fir', 'paleFir', 'toadstool', 'fir', 'gnawedStump', 'birch'],
    small: ['toadstool', 'fern', 'paleFir', 'fern', 'gnawedStump'],
    large: ['fir', 'paleFir', 'fir', 'birch'],
    largeShare: 0.7,
    rock: ['boulder'],
    wall: 'logs',
  },
  endless: {
    rim: ['goldStar', 'twinkle', 'twinkle', 'moon', 'twinkle', 'planet', 'goldStar', 'rocket'],
    small: ['twinkle', 'twinkle', 'goldStar'],
    large: ['planet', 'moon', 'rocket'],
    largeShare: 0.12,
    rock: ['boulder'],
    wall: 'rainbow',
  },
};

/** In the dark theme, colours are dimmed by this fraction, so that the balls stay the brightest things on the field. */
const DUSK = 0.22;

export function paintProp(
  brush: Brush,
  name: PropName,
  x: number,
  y: number,
  scale: number,
  { dark, paper }: Palette,
): void {
  const shade = (colour: string) => (dark ? blend(colour, paper, DUSK) + colour.slice(7) : colour);
  brush.save();
  brush.translate(x, y);
  brush.scale(scale, scale);
  paintDrawing(
    brush,
    (PROPS[name] as Shape[]).map(([path, fill, stroke, width = 1]) => ({
      path,
      fill: fill && shade(fill),
      stroke: stroke && shade(stroke),
      width,
    })),
  );
  brush.restore();
}
