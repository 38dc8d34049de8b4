// The landscapes behind the well. A landscape is 100 high and about 190 wide, with x counted from its middle.
import type { PROPS } from './props';

/** `y` is where it stands. A negative size mirrors it. */
type Placed = [prop: keyof typeof PROPS, x: number, y: number, size: number];

/** The outline of a band of ground: it goes between 1 and -1, about once in each unit of `x`. */
export const OUTLINES = {
  hills: (x: number) => 0.7 * Math.sin(6.3 * x) + 0.3 * Math.sin(14 * x + 1),
  peaks: (x: number) => 0.55 * Math.asin(Math.sin(6.3 * x)) + 0.1 * Math.asin(Math.sin(15 * x + 1)),
  waves: (x: number) => 2 * Math.abs(Math.sin(Math.PI * x)) - 1,
  puffs: (x: number) => 1 - 1.4 * Math.abs(Math.sin(Math.PI * x)) - 0.6 * Math.sin(1.3 * x),
};

export interface Band {
  outline: keyof typeof OUTLINES;
  colour: string;
  y: number;
  /** The height and the length of the outline's bumps. */
  bumps: [height: number, length: number];
  props: Placed[];
}

export interface Landscape {
  /** At the top, and at the horizon. */
  sky: [string, string];
  /** Where the sun is by day, and the moon by night. Without it there are no stars either. */
  sun?: [x: number, y: number];
  inSky: Placed[];
  /** From far to near. */
  bands: Band[];
}

const band = (
  outline: Band['outline'],
  colour: string,
  y: number,
  bumps: Band['bumps'],
  ...props: Placed[]
): Band => ({ outline, colour, y, bumps, props });

const CLOUDS: Placed[] = [
  ['cloud', -80, 17, 22],
  ['cloud', 62, 38, -17],
  ['cloud', -6, 30, 20],
];

const schoolyard: Landscape = {
  sky: ['#8ccbf5', '#f4f6dc'],
  sun: [78, 24],
  inSky: [...CLOUDS, ['birds', 84, 48, 11]],
  bands: [
    band(
      'hills',
      '#b4dd9a',
      72,
      [4, 90],
      ['tree', -90, 77, 15],
      ['tree', 8, 76, 13],
      ['tree', -40, 78, 12],
    ),
    band(
      'hills',
      '#86cb7c',
      85,
      [1.2, 120],
      ['school', 70, 90, 42],
      ['fence', -86, 89, 18],
      ['fence', -68, 89, 18],
      ['tree', -36, 92, 27],
      ['swing', -66, 96, 24],
      ['flower', 38, 97, 9],
      ['flower', -88, 98, 8],
      ['grass', 56, 97, 6],
      ['grass', -48, 98, 6],
      ['grass', 88, 98, 6],
      ['grass', 0, 96, 6],
    ),
  ],
};

const farm: Landscape = {
  sky: ['#a5d8f0', '#ffeeb0'],
  sun: [-78, 24],
  inSky: [
    ['cloud', 76, 18, 24],
    ['cloud', 10, 36, -18],
    ['birds', 58, 36, 12],
  ],
  bands: [
    band('hills', '#f0d878', 68, [6, 110], ['tree', -52, 76, 12], ['tree', 44, 76, 11]),
    band(
      'hills',
      '#a5d46f',
      83,
      [3, 140],
      ['windmill', 72, 89, 50],
      ['barn', -74, 90, 30],
      ['sheep', -42, 95, 13],
      ['sheep', 44, 97, -12],
      ['sheep', 2, 94, 11],
      ['flower', 88, 99, 14],
      ['flower', -91, 99, 12],
      ['grass', -60, 98, 6],
      ['grass', 62, 98, 6],
    ),
  ],
};

const forest: Landscape = {
  sky: ['#f7c9a0', '#fdf0c8'],
  sun: [64, 26],
  inSky: [
    ['birds', -76, 20, 14],
    ['cloud', 86, 38, 17],
    ['cloud', -10, 24, 20],
  ],
  bands: [
    band('peaks', '#9cc9a4', 62, [5, 9]),
    band(
      'hills',
      '#7dba82',
      75,
      [3, 70],
      ['pine', -58, 80, 24],
      ['pine', 52, 80, 26],
      ['pine', -8, 80, 22],
      ['autumnTree', 14, 81, 20],
      ['pine', 68, 80, 20],
    ),
    band(
      'hills',
      '#c9c26a',
      88,
      [1.5, 100],
      ['autumnTree', 84, 94, 42],
      ['pine', -86, 95, 46],
      ['tent', -60, 96, 24],
      ['toadstool', 58, 98, 12],
      ['toadstool', 48, 98, 7],
      ['toadstool', -36, 97, 8],
      ['grass', 34, 97, 6],
    ),
  ],
};

const harbour: Landscape = {
  sky: ['#7fc0f0', '#ffe2d0'],
  sun: [-76, 26],
  inSky: [
    ['cloud', 70, 16, 22],
    ['birds', 56, 32, 12],
    ['cloud', 0, 34, -20],
  ],
  bands: [
    band(
      'waves',
      '#8fd0ee',
      70,
      [0.5, 7],
      ['boat', -44, 73, 11],
      ['lighthouse', 74, 81, 52],
      ['boat', 6, 74, -12],
    ),
    band('waves', '#63b5e6', 80, [0.9, 11], ['boat', -72, 91, 30], ['whale', 46, 92, -22]),
    band('waves', '#4c9be0', 89, [1.2, 15], ['ripple', -44, 96, 10], ['ripple', 78, 97, 10]),
  ],
};

const seabed: Landscape = {
  sky: ['#9fe6e6', '#4aa6dc'],
  inSky: [
    ['submarine', 72, 34, 32],
    ['bubbles', 91, 22, 13],
    ['redFish', -80, 18, -13],
    ['redFish', -64, 12, -9],
    ['violetFish', 62, 58, 13],
    ['violetFish', -40, 66, -10],
    ['redFish', 4, 44, 12],
    ['bubbles', -90, 62, 14],
    ['bubbles', 38, 76, 12],
  ],
  bands: [
    band('hills', '#5fb0c4', 78, [5, 50], ['seaweed', -60, 86, 22], ['seaweed', 50, 86, 18]),
    band(
      'hills',
      '#f0d79a',
      90,
      [2, 80],
      ['seaweed', 86, 97, 40],
      ['coral', 66, 98, 22],
      ['coral', -74, 97, -24],
      ['seaweed', -88, 98, -28],
      ['coral', -36, 98, 12],
      ['seaweed', 6, 97, 22],
    ),
  ],
};

const desert: Landscape = {
  sky: ['#f9b98a', '#fff0b8'],
  sun: [72, 28],
  inSky: [['birds', -78, 20, 12]],
  bands: [
    band(
      'hills',
      '#f5d48c',
      73,
      [3, 100],
      ['pyramid', 84, 79, 26],
      ['pyramid', 62, 82, 42],
      ['pyramid', -4, 79, 26],
    ),
    band(
      'hills',
      '#ecb968',
      87,
      [3.5, 130],
      ['palm', -80, 95, 40],
      ['palm', -62, 95, -27],
      ['cactus', 86, 98, 20],
      ['cactus', -36, 97, 13],
      ['grass', 44, 97, 6],
    ),
  ],
};

const mountains: Landscape = {
  sky: ['#a9b8ee', '#eef4ff'],
  sun: [-80, 22],
  inSky: [
    ['snow', 62, 22, 14],
    ['snow', 86, 36, -13],
    ['snow', -58, 16, 11],
    ['snow', 0, 28, 14],
  ],
  bands: [
    band('peaks', '#eef2fc', 52, [14, 52]),
    band('peaks', '#a8b6dc', 68, [8, 37], ['snowyPine', -52, 85, 17], ['snowyPine', 44, 85, 16]),
    band(
      'hills',
      '#ffffff',
      85,
      [2.5, 110],
      ['snowyPine', 88, 92, 32],
      ['cabin', 66, 95, 30],
      ['snowman', -68, 97, 25],
      ['snowyPine', -88, 94, 28],
      ['snowyPine', -34, 96, 18],
    ),
  ],
};

const sky: Landscape = {
  sky: ['#6fb4f2', '#ffd9ec'],
  sun: [-80, 22],
  inSky: [
    ['rainbow', -66, 82, 62],
    ['redBalloon', 72, 48, 38],
    ['blueBalloon', 88, 70, 16],
    ['blueBalloon', -2, 46, 20],
    ['paperPlane', 48, 68, 15],
    ['cloud', 56, 12, 15],
  ],
  bands: [band('puffs', '#f6e3f6', 80, [3.5, 15]), band('puffs', '#ffffff', 91, [4, 21])],
};

const space: Landscape = {
  sky: ['#9482dc', '#d5b8f0'],
  inSky: [
    ['planet', 74, 36, 36],
    ['earth', -78, 24, 20],
    ['stars', 58, 58, 12],
    ['stars', 88, 62, -10],
    ['stars', -56, 14, 9],
    ['stars', -88, 64, 11],
    ['stars', 0, 30, 13],
    ['stars', -38, 70, -9],
    ['stars', 54, 11, -8],
  ],
  bands: [
    band('peaks', '#b9b2d6', 78, [4, 34]),
    band(
      'hills',
      '#dedce6',
      87,
      [2, 150],
      ['rocket', 70, 92, 34],
      ['crater', -72, 97, 22],
      ['crater', -42, 94, 12],
      ['crater', 44, 98, 14],
      ['crater', 88, 98, 10],
    ),
  ],
};

/** In the order of the levels: a journey from the school gate to the moon. */
export const LANDSCAPES = [
  schoolyard,
  farm,
  forest,
  harbour,
  seabed,
  desert,
  mountains,
  sky,
  space,
];
