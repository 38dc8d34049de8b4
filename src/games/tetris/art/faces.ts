// The opponents' faces, in a box of 100 by 100. The page and the canvas both draw them from these paths.
import {
  inked,
  oval,
  type Drawing,
  type Part,
  type Parts,
} from '../../../platform/scenery/drawing';
import type { OpponentId } from '../rules/computer/opponents';

export const MOODS = [
  'calm',
  'gloating',
  'flinching',
  'worried',
  'frantic',
  'glad',
  'beaten',
] as const;

export type Mood = (typeof MOODS)[number];

const FACE_INK = { colour: '#1e2b52', width: 3.2 };

const CREAM = '#fff6e0';
const PINK = '#f5b0b0';

interface Head {
  parts: Parts;
  /** The height of the eyes, and how far each is from the middle. */
  eyes: [y: number, apart: number];
  /** The height of the mouth. The owl has a beak instead, and so leaves this out. */
  mouth?: number;
}

const HEADS: Record<OpponentId | 'friend', Head> = {
  snail: {
    parts: [
      [oval(66, 62, 29), '#f2913d'],
      ['M87 66c2-20-16-26-23-17'],
      ['M35 52 31 24h9l5 26zm20-2 5-26h9l-4 28z', '#bfe08a'],
      ['M8 95q14-4 16-26c2-30 50-30 52 0q1 20 14 26z', '#bfe08a'],
      [oval(35, 20, 12) + oval(65, 20, 12), '#ffffff'],
    ],
    eyes: [20, 15],
    mouth: 70,
  },
  hare: {
    parts: [
      [
        'M33 46C16 22 22 2 33 4s15 22 14 38zm20-4c0-20 8-36 22-36 12 0 17 12 14 22-6-2-9-5-12-8-2 10-5 19-10 26z',
        '#d9cfc4',
      ],
      ['M38 36C30 24 30 14 33 13s7 11 5 23z', PINK],
      ['M20 70c0-42 60-42 60 0 0 34-60 34-60 0z', '#d9cfc4'],
      ['M45 69h10l-5 6z', PINK],
      ['M28 75l-19-3m19 8-17 5m61-10 19-3m-19 8 17 5'],
    ],
    eyes: [61, 14],
    mouth: 81,
  },
  beaver: {
    parts: [
      [oval(20, 27, 11) + oval(80, 27, 11), '#8f5f3c'],
      ['M12 60C10 4 90 4 88 60c0 44-76 44-76 0z', '#b9834f'],
      ['M41 72h18v19H41z', '#ffffff'],
      ['M50 76v15'],
      ['M28 66c0-18 44-18 44 0 0 13-44 13-44 0z', '#ecd0a4'],
      ['M42 54q8-5 16 0-2 7-8 7t-8-7z', FACE_INK.colour],
    ],
    eyes: [42, 18],
    mouth: 66,
  },
  fox: {
    parts: [
      ['M14 46 12 6l30 20zm44-20L88 6l-2 40z', '#f07f35'],
      ['M21 32V20l10 7zm48-5 10-7v12z', CREAM],
      ['M4 62q10-8 12-22 34-32 68 0 2 14 12 22Q80 86 50 95 20 86 4 62z', '#f07f35'],
      ['M4 62q30-6 46 10 16-16 46-10Q80 86 50 95 20 86 4 62z', CREAM],
      [oval(50, 71, 4), FACE_INK.colour],
    ],
    eyes: [50, 17],
    mouth: 81,
  },
  owl: {
    parts: [
      [
        'M12 8q12 10 22 10 16-5 32 0 10 0 22-10-1 14-4 22c20 44-6 66-34 66S-4 74 16 30q-3-8-4-22z',
        '#a077dc',
      ],
      [oval(32, 48, 18) + oval(68, 48, 18), CREAM],
      ['M43 62q7-7 14 0l-7 14z', '#f3cb43'],
      ['M30 79q4 6 9 1m6 5q5 6 10 0m6-5q5 5 9-1'],
    ],
    eyes: [48, 18],
  },
  friend: {
    parts: [
      ['M14 22q0-9 9-9h54q9 0 9 9v56q0 9-9 9H23q-9 0-9-9z', '#7fbaee'],
      ['M23 34v-8q0-4 4-4h8'],
    ],
    eyes: [47, 15],
    mouth: 66,
  },
};

/** `way` is -1 for the left eye, and 1 for the right. */
function eyeAt(x: number, y: number, way: number, mood: Mood): Parts {
  const dot = (path: string, fill = FACE_INK.colour): Part => [path, fill, 0];
  const brow = (rise: number, slope: number): Part => [
    `M${x - 6 * way} ${y - rise}l${12 * way} ${slope}`,
  ];
  const wide = (radius: number): Part => [oval(x, y, radius), '#ffffff'];
  const eyes: Record<Mood, Parts> = {
    calm: [dot(oval(x, y, 5)), dot(oval(x + 1.6, y - 1.8, 1.6), '#ffffff')],
    gloating: [
      [`M${x - 7} ${y - 2}h14a7 7 0 0 1-14 0z`, '#ffffff'],
      dot(oval(x - 3, y + 1, 3)),
      brow(6, -5),
    ],
    flinching: [[`M${x + 5 * way} ${y - 6}l${-10 * way} 6 ${10 * way} 6`]],
    worried: [wide(7), dot(oval(x, y - 1, 2.5))],
    frantic: [wide(9), dot(oval(x, y, 1.8)), brow(15, 4)],
    glad: [[`M${x - 6} ${y + 2}q6-10 12 0`]],
    beaten: [[`M${x - 5} ${y - 5}l10 10m0-10-10 10`]],
  };
  return eyes[mood];
}

const TONGUE = '#e8564f';

const MOUTHS: Record<Mood, Part> = {
  calm: ['m-6 0q6 5 12 0'],
  gloating: ['m-11 0q12 2 23-5-2 13-12 12t-11-7z', '#ffffff'],
  flinching: ['m-10-1h20v8h-20zm7 0v8m6-8v8', '#ffffff'],
  worried: ['m-8 3q4-5 8-1t8-1'],
  frantic: ['m-7 9c0-15 14-15 14 0z', TONGUE],
  glad: ['m-10-2h20c0 15-20 15-20 0z', TONGUE],
  beaten: ['m-6 4q6-6 12 0'],
};

const drop = (x: number, y: number): Part => [`M${x} ${y}q-8 12 0 14 8-2 0-14z`, '#bfe4ff'];
const star = (x: number, y: number): Part => [
  `M${x} ${y}l3 6 6 1-5 4 2 7-6-4-6 4 2-7-5-4 6-1z`,
  '#f3cb43',
];

/** What a mood adds around the head. */
const EXTRAS: Partial<Record<Mood, Parts>> = {
  flinching: [['M3 22l8 6M2 38l8 1m87-17-8 6m9 10-8 1']],
  worried: [drop(90, 28)],
  frantic: [drop(90, 20), drop(93, 44), drop(8, 30)],
  glad: [star(11, 30), star(89, 24)],
  beaten: [['M62 28l20 10-4 8-20-10zm7 4-4 7m10-4-4 7', CREAM]],
};

export function faceOf(name: keyof typeof HEADS, mood: Mood = 'calm'): Drawing {
  const { parts, eyes, mouth } = HEADS[name];
  const [lips, fill] = MOUTHS[mood];
  const all: Parts = [
    ...parts,
    ...(EXTRAS[mood] ?? []),
    ...[-1, 1].flatMap((way) => eyeAt(50 + way * eyes[1], eyes[0], way, mood)),
    ...(mouth ? [[`M50 ${mouth}${lips}`, fill] as const] : []),
  ];
  return inked(all, FACE_INK.colour, FACE_INK.width);
}
