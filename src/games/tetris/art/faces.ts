// The opponents' faces, in a box of 100 by 100. The page and the canvas both draw them from these paths.
import type { OpponentId } from '../rules/computer/opponents';

export type Mood = 'calm' | 'glad' | 'worried' | 'beaten';

/** One part of a face. Without a `fill` it is only a line. */
export interface Stroke {
  path: string;
  fill?: string;
  hasNoOutline?: boolean;
}

export const FACE_INK = { colour: '#1e2b52', width: 3.2 };

const CREAM = '#fff6e0';
const PINK = '#f5b0b0';

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

interface Head {
  parts: [path: string, fill?: string][];
  /** The height of the eyes, and how far each is from the middle. */
  eyes: [y: number, apart: number];
  /** The height of the mouth. The owl has a beak instead, and so leaves this out. */
  mouth?: number;
}

const HEADS: Record<OpponentId | 'friend', Head> = {
  snail: {
    parts: [
      [disc(66, 62, 29), '#f2913d'],
      ['M87 66c2-20-16-26-23-17'],
      ['M35 52 31 24h9l5 26zm20-2 5-26h9l-4 28z', '#bfe08a'],
      ['M8 95q14-4 16-26c2-30 50-30 52 0q1 20 14 26z', '#bfe08a'],
      [disc(35, 20, 12) + disc(65, 20, 12), '#ffffff'],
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
      [disc(20, 27, 11) + disc(80, 27, 11), '#8f5f3c'],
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
      [disc(50, 71, 4), FACE_INK.colour],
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
      [disc(32, 48, 18) + disc(68, 48, 18), CREAM],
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

function eyeAt(x: number, y: number, mood: Mood): Stroke[] {
  if (mood === 'glad') return [{ path: `M${x - 6} ${y + 2}q6-10 12 0` }];
  if (mood === 'beaten') return [{ path: `M${x - 5} ${y - 5}l10 10m0-10-10 10` }];
  if (mood === 'worried')
    return [
      { path: disc(x, y, 7), fill: '#ffffff' },
      { path: disc(x, y - 1, 2.5), fill: FACE_INK.colour, hasNoOutline: true },
    ];
  return [
    { path: disc(x, y, 5), fill: FACE_INK.colour, hasNoOutline: true },
    { path: disc(x + 1.6, y - 1.8, 1.6), fill: '#ffffff', hasNoOutline: true },
  ];
}

const MOUTHS: Record<Mood, string> = {
  calm: 'm-6 0q6 5 12 0',
  glad: 'm-9-1q9 10 18 0',
  worried: 'm-8 3q4-5 8-1t8-1',
  beaten: 'm-6 4q6-6 12 0',
};
const SWEAT = { path: 'M90 28q-8 12 0 14 8-2 0-14z', fill: '#bfe4ff' };

export function faceOf(name: keyof typeof HEADS, mood: Mood = 'calm'): Stroke[] {
  const { parts, eyes, mouth } = HEADS[name];
  return [
    ...parts.map(([path, fill]) => ({ path, fill })),
    ...[-1, 1].flatMap((way) => eyeAt(50 + way * eyes[1], eyes[0], mood)),
    ...(mouth ? [{ path: `M50 ${mouth}${MOUTHS[mood]}` }] : []),
    ...(mood === 'worried' ? [SWEAT] : []),
  ];
}
