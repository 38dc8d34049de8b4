// The things in the landscapes. Each stands on the bottom edge of its box.
import { oval, type Parts } from '../../../../platform/scenery/drawing';

const RED = '#e8564f';
const ORANGE = '#f2913d';
const GREEN = '#58b869';
const PINE = '#2f9068';
const BLUE = '#4c9be0';
const VIOLET = '#a077dc';
const WOOD = '#a8754a';
const CREAM = '#fff1cf';
const WHITE = '#ffffff';
const SAND = '#eec573';
const STONE = '#a9aab4';
/** At night, whatever has this colour keeps its light. */
export const LIGHT = '#f7d654';

const pane = (x: number, y: number) => `M${x} ${y}h8v11h-8zm4 0v11m-4-6h8`;
const spark = (x: number, y: number, r: number) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;
const balloon = (colour: string): Parts => [
  ['M39 72l4 16m18-16-4 16'],
  ['M39 72C-4 36 22 2 50 2s54 34 11 70z', colour],
  ['M45 72C26 36 36 2 50 2s24 34 5 70z', CREAM],
  ['M41 87h18l-2 13H43z', WOOD],
];
const fish = (colour: string): Parts => [
  ['M72 70l24-17q-7 17 0 34zM36 50q14-16 26 4z', LIGHT],
  ['M4 70q34-46 74 0-40 46-74 0z', colour],
  ['M34 56q9 14 0 28m16-24q6 10 0 20'],
  [oval(22, 66, 4), WHITE],
];
const tree = (leaves: string): Parts => [
  ['M42 100q5-16 3-40h10q-2 24 4 40z', WOOD],
  [
    'M30 66C6 68 4 38 22 34 18 10 44-4 56 10c20-6 32 14 24 26 20 10 8 36-10 30-10 8-30 8-40 0z',
    leaves,
  ],
  ['M30 48q5 6 11 2m16-24q7-3 10 4m-9 24q6 4 11-2'],
];

export const PROPS = {
  sun: [
    ['M50 4v12m0 68v12M4 50h12m68 0h12M17 17l9 9m48 48 9 9m0-66-9 9M26 74l-9 9'],
    [oval(50, 50, 26), LIGHT],
    ['M41 44v4m18-4v4M39 57q11 10 22 0'],
  ],
  moon: [['M56 18a33 33 0 1 0 26 46A27 27 0 0 1 56 18z', LIGHT], ['M30 50q4 4 8 0m0 16q6 4 11 1']],
  cloud: [['M18 100C-4 100-2 74 18 76c0-22 30-28 38-10 14-10 30 0 27 13 22-2 22 21 2 21z', WHITE]],
  birds: [['M4 70q12-12 20 2 8-14 20-4M54 92q10-10 17 1 7-11 17-3M62 52q8-8 13 1 6-9 14-2']],
  stars: [[spark(24, 70, 18) + spark(70, 28, 12) + spark(82, 84, 8), LIGHT]],
  tree: tree(GREEN),
  autumnTree: tree(ORANGE),
  pine: [
    ['M45 100V84h10v16z', WOOD],
    ['M50 2 68 32l-8-1 18 28-10-1 18 28q-36 7-72 0l18-28-10 1 18-28-8 1z', PINE],
  ],
  snowyPine: [
    ['M45 100V84h10v16z', WOOD],
    ['M38 30h24l16 29-10-1 18 28q-36 7-72 0l18-28-10 1z', PINE],
    [
      'M50 2 69 34q-6 5-12-1-7 7-14 0-6 6-12 1zM29 63q10 7 21 1 11 6 21-1l4 7q-12 8-25 1-13 7-25-1z',
      WHITE,
    ],
  ],
  school: [
    ['M4 100V60h92v40z', CREAM],
    ['M0 61l10-18h80l10 18z', RED],
    ['M36 100V32h28v68z', '#f7cfa0'],
    ['M32 33l18-19 18 19zM50 14V0l13 4-13 5', RED],
    [oval(50, 47, 8), WHITE],
    ['M50 42v5h4'],
    ['M42 100V82c0-11 16-11 16 0v18zm8 0V74', BLUE],
    [[9, 22, 70, 83].map((x) => pane(x, 66) + pane(x, 83)).join(''), LIGHT],
  ],
  swing: [
    ['M2 100 16 36l14 64h-4L16 54 6 100zm68 0 14-64 14 64h-4L84 54l-10 46zM12 34h76v5H12z', RED],
    ['M42 39l-3 43m21-43-3 43'],
    ['M35 82h26v5H35z', LIGHT],
  ],
  fence: [
    ['M0 82h100v5H0z', CREAM],
    [[6, 26, 46, 66, 86].map((x) => `M${x} 100V74l4-6 4 6v26z`).join(''), WHITE],
  ],
  flower: [
    ['M50 100V46'],
    ['M50 88q-22 0-24-18 20-2 24 18zm0-8q4-20 24-18-2 18-24 18z', GREEN],
    [
      'M42 14c0-16 18-16 18 0 16-6 22 12 8 18 10 12-6 24-16 10-10 14-26 2-17-10-16-6-9-24 7-18z',
      LIGHT,
    ],
    [oval(51, 26, 9), WOOD],
  ],
  grass: [['M30 100q0-16-12-26m30 26q-2-24 4-40m14 40q2-16 16-24']],
  windmill: [
    ['M32 100l7-58h22l7 58z', CREAM],
    ['M36 44q14-28 28 0z', RED],
    ['M45 100V88c0-8 10-8 10 0v12z', WOOD],
    [pane(46, 62), LIGHT],
    ['M50 36 22 4l-9 9 28 23zl32-28 9 9-32 19zl28 32-9 9-19-32zL18 64l-9-9 32-19z', WHITE],
    [oval(50, 36, 3), WOOD],
  ],
  barn: [
    ['M12 100V60l14-22 24-12 24 12 14 22v40z', RED],
    ['M6 62l17-27 27-14 27 14 17 27-5 3-16-25-23-12-23 12-16 25z', STONE],
    ['M34 100V68h32v32zl32-32m0 32L34 68', CREAM],
    [oval(50, 50, 7), LIGHT],
  ],
  sheep: [
    ['M34 100V84m10 16V84m22 16V84m10 16V84'],
    [
      'M30 84c-14-4-12-22 0-24 2-14 18-14 24-8 10-10 26-4 26 6 16 4 12 26-2 26-8 8-18 6-24 2-8 6-18 4-24-2z',
      WHITE,
    ],
    ['M28 54C8 44-2 76 14 76c10 0 20-10 14-22zq12-2 10 8z', STONE],
    ['M16 61v2'],
  ],
  toadstool: [
    ['M38 100q5-18 4-36h16q-1 18 5 36z', CREAM],
    ['M8 64C12 6 88 6 92 64q-42 10-84 0z', RED],
    [oval(32, 48, 7) + oval(56, 34, 6) + oval(72, 54, 6), WHITE],
  ],
  tent: [
    ['M4 100l32-56h34l28 56z', BLUE],
    ['M4 100l32-56 30 56z', '#8cc2f0'],
    ['M24 100l12-34 10 34z', LIGHT],
    ['M36 44v-9m34 9v-9'],
  ],
  lighthouse: [
    ['M42 15 0 4v26zm16 0 42-11v26z', CREAM],
    ['M37 92l5-66h16l5 66z', WHITE],
    ['M41 39h18l1 13H40zm-2 26h22l1 13H38zM40 11l10-10 10 10zM38 23h24v4H38z', RED],
    ['M43 11h14v12H43z', LIGHT],
    ['M14 100q4-14 18-10 8-8 20-2 14-6 20 3 12-1 15 9z', STONE],
  ],
  boat: [
    ['M52 78V10l32 66z', WHITE],
    ['M47 76V22Q24 44 18 76z', LIGHT],
    ['M52 84V2l-13 4 13 5M8 82h84q-6 14-18 18H26Q14 96 8 82z', RED],
  ],
  whale: [
    ['M4 100C2 54 62 56 72 88q10 0 10-14-10-4-10-14 10 0 14 8 4-8 13-6 0 10-9 13 2 19-8 25z', BLUE],
    ['M20 83v3M6 93q14 4 26-2M32 60V44q-4-12-14-6m14 6q4-12 14-6'],
  ],
  ripple: [['M4 100q12 0 16-10 14 20 30 0 14 20 30 0 4 10 16 10']],
  redFish: fish(RED),
  violetFish: fish(VIOLET),
  bubbles: [[oval(40, 88, 10) + oval(62, 54, 7) + oval(44, 26, 5) + oval(58, 6, 3), WHITE]],
  seaweed: [
    ['M40 100C14 72 48 56 28 26c32 20 4 44 22 74zm12 0C38 64 70 44 54 2c34 36-2 62 10 98z', GREEN],
  ],
  coral: [
    [
      'M44 100C4 86-4 62 12 56 8 36 26 30 34 36c6-18 28-18 34 0 14-8 28 4 22 20 18 10 2 34-34 44z',
      '#f58fa8',
    ],
    ['M50 98V36M48 94 20 62m14 16-3-28m21 44 30-32M66 78l4-28M50 66l-8-14m8 4 8-12'],
  ],
  submarine: [
    ['M44 52V34H32v6h6v12zM86 78l12-12v26z', STONE],
    ['M32 64V50h26v14z', ORANGE],
    ['M2 80c0-28 86-26 86 0s-86 26-86 0z', LIGHT],
    [[24, 44, 64].map((x) => oval(x, 79, 6)).join(''), '#bfe4ff'],
  ],
  pyramid: [
    ['M0 100l50-62 50 62z', SAND],
    ['M50 38l50 62H66z', '#d09a4e'],
    ['M34 58h21M22 73h37M11 87h52M44 58v15M34 73v14m16 0v13'],
  ],
  cactus: [
    [
      'M40 100V70Q14 72 14 40c0-10 13-10 13 0q0 18 13 17V18c0-18 21-18 21 0v28q12 0 12-18c0-10 13-10 13 0q0 32-25 31v41z',
      GREEN,
    ],
    ['M50 20v12m0 14v14m0 14v12'],
  ],
  palm: [
    ['M38 100q12-30 8-66h8q6 36-4 66z', WOOD],
    [
      'M50 32Q24 24 6 48 6 14 44 24 34 10 18 10 42-6 52 22 64-4 86 12 68 12 58 24 96 16 94 50 78 26 50 32z',
      GREEN,
    ],
    [oval(44, 36, 5) + oval(56, 37, 5), ORANGE],
  ],
  snowman: [
    ['M30 62 8 46m8 6-9 3m63 7 22-16m-8 6 9 3'],
    [oval(50, 75, 25), WHITE],
    [oval(50, 36, 17), WHITE],
    ['M34 48q16 8 32 0v7l-3 1 3 16h-8l-2-14q-12 2-22-3zM32 23v-4h7V3h22v16h7v4z', RED],
    ['M50 35l16 4-16 3z', ORANGE],
    ['M43 31v2m12-2v2M48 70v2m0 10v2'],
  ],
  cabin: [
    ['M66 50V26h11v30z', STONE],
    ['M14 100V66l36-28 36 28v34zm0-11h72M14 78h72', WOOD],
    ['M4 68 50 30l46 38q-4 8-12 3L50 44 16 71q-8 5-12-3z', WHITE],
    [pane(28, 74) + pane(46, 54) + 'M56 100V74h15v26z', LIGHT],
    ['M72 20q-7-6 1-10t3-9'],
  ],
  snow: [
    [
      'M24 56v28M12 63l24 14m0-14L12 77M74 14v20m-9-15 18 10m0-10-18 10M76 80v14m-6-11 12 8m0-8-12 8',
    ],
  ],
  redBalloon: balloon(RED),
  blueBalloon: balloon(BLUE),
  rainbow: [RED, LIGHT, GREEN, BLUE].map((colour, band) => {
    const radius = 50 - 5 * band;
    const arc = (r: number, way: number) => `a${r} ${r} 0 0 ${Number(way > 0)} ${2 * r * way} 0`;
    return [`M${50 - radius} 100${arc(radius, 1)}h-5${arc(radius - 5, -1)}z`, colour];
  }),
  paperPlane: [
    ['M2 98q16 2 22-8m6-6 5-4'],
    ['M52 70v16l12-11z', STONE],
    ['M34 60 98 40 74 82 54 70 98 40 50 68z', WHITE],
  ],
  planet: [
    [oval(50, 60, 27), ORANGE],
    ['M28 46q20 2 38-8M36 82q22 2 39-11'],
    ['M23 60C-14 84 22 82 56 70s62-32 18-23l2 5c18-3 4 6-22 14S8 76 24 65z', CREAM],
  ],
  earth: [
    [oval(50, 60, 36), BLUE],
    [
      'M26 36q16-8 22 2t-8 16 2 14-6 14Q22 70 24 58t2-22zm38 16q12-10 20 2t-8 30q-10-4-6-14t-6-18z',
      GREEN,
    ],
  ],
  rocket: [
    ['M42 76q-2 14 8 24 10-10 8-24z', LIGHT],
    ['M36 52Q20 62 22 84l18-12zm28 0q16 10 14 32L60 72z', RED],
    ['M39 76Q24 30 50 2q26 28 11 74z', WHITE],
    ['M39 20q4-11 11-18 7 7 11 18z', RED],
    [oval(50, 40, 8), BLUE],
  ],
  crater: [['M6 88c0-16 88-16 88 0s-88 16-88 0z', STONE], ['M18 92q32-14 64 0']],
} satisfies Record<string, Parts>;
