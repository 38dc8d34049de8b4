// The things that stand in a landscape. Each stands on the bottom of a square of 100 units.
import {
  cluster,
  dots,
  flat,
  INK,
  line,
  oval,
  rect,
  rod,
  solid,
  WHITE,
  type Drawing,
} from './drawing';

const RED = '#e8564f';
const ORANGE = '#f2913d';
const YELLOW = '#f3cb43';
const GREEN = '#58b869';
const DEEP_GREEN = '#2f8559';
const BLUE = '#4c9be0';
const WATER = '#8fd0ec';
const VIOLET = '#a077dc';
const PINK = '#f7a8c0';
const WOOD = '#b9824c';
const STONE = '#c3c8d6';
const SAND = '#eec377';

const leafyTree = (leaves: string, fruit?: string): Drawing => [
  solid('M44 60h12l3 34H41z', WOOD),
  ...cluster(dots(19, 30, 48, 70, 48, 39, 28, 61, 27, 50, 52), leaves),
  fruit
    ? solid(dots(5, 30, 48, 46, 26, 55, 54, 70, 40), fruit, 2)
    : line('M30 48q5 6 11 2M54 28q6 4 11-1M56 56q6 3 11-3', '#1e2b5255'),
];

const PINE = 'M50 6 70 36H61L79 60H67L86 82H14L33 60H21L39 36H30z';
const pine: Drawing = [solid(rect(44, 80, 12, 14), WOOD), solid(PINE, DEEP_GREEN)];

const townHouse = (wall: string, gable: string): Drawing => [
  solid(gable, wall),
  solid(
    rect(34, 42, 11, 14) + rect(55, 42, 11, 14) + rect(34, 66, 11, 14) + oval(50, 27, 5),
    '#fdf0b8',
    2,
  ),
  solid('M55 94V72a6 6 0 0 1 12 0v22z', DEEP_GREEN, 2),
];

const bloom = (x: number, y: number, petals: string, heart: string, size: number): Drawing => [
  ...cluster(
    [0, 1, 2, 3, 4, 5]
      .map((petal) =>
        oval(x + size * Math.sin(1.047 * petal), y + size * Math.cos(1.047 * petal), 0.62 * size),
      )
      .join(''),
    petals,
  ),
  solid(oval(x, y, 0.66 * size), heart, 2),
];

/** Blocks of a falling piece. `cells` is column, row, column, row and so on. */
const piece = (fill: string, ...cells: number[]): Drawing =>
  cells.flatMap((column, index) => {
    if (index % 2) return [];
    const x = 10 + 20 * column;
    const y = 74 - 20 * cells[index + 1];
    return [solid(rect(x, y, 20, 20), fill), line(`M${x + 5} ${y + 11}v-6h6`, '#ffffff99', 2.5)];
  });

export const PROPS = {
  tree: leafyTree(GREEN),
  appleTree: leafyTree('#7cc35f', RED),
  autumnTree: leafyTree(ORANGE),
  pine,
  snowyPine: [
    ...pine,
    solid(
      'M50 6 66 30q-8 6-16-1-8 7-16 1zM30 48q10 6 20 0 10 6 20 0l5 7q-12 8-25 1-13 7-25-1z',
      WHITE,
      2,
    ),
  ],
  roses: [
    ...cluster(dots(17, 28, 76, 50, 64, 72, 76, 50, 77), DEEP_GREEN),
    solid(dots(5.5, 28, 74, 48, 60, 56, 80, 73, 72), PINK, 2),
  ],
  tulips: [
    line('M32 94V62M52 94V50M72 94V66M52 88q-2-12-10-14m10 14q2-12 10-14', DEEP_GREEN, 4),
    solid('M23 48l5 5 4-7 4 7 5-5q2 20-9 20t-9-20z', RED),
    solid('M43 34l5 5 4-7 4 7 5-5q2 20-9 20t-9-20z', YELLOW),
    solid('M63 52l5 5 4-7 4 7 5-5q2 20-9 20t-9-20z', PINK),
  ],
  daisies: [
    line('M34 94V60M68 94V72', DEEP_GREEN, 4),
    ...bloom(34, 56, WHITE, YELLOW, 9),
    ...bloom(68, 70, WHITE, YELLOW, 7),
  ],
  sunflower: [
    ...rod('M50 94V40', GREEN, 3),
    solid('M50 80q4-18 22-16-4 16-22 16zq-4-18-22-16 4 16 22 16z', GREEN),
    ...bloom(50, 32, YELLOW, '#8a5422', 15),
  ],
  mushroom: [
    solid('M43 68h14l3 26H40z', WHITE),
    solid('M22 70q2-32 28-32t28 32q-28 7-56 0z', RED),
    flat(dots(4.5, 37, 58, 53, 49, 64, 62), WHITE),
  ],
  fountain: [
    solid(oval(50, 80, 38, 14), STONE),
    solid(oval(50, 77, 30, 8), WATER, 2),
    solid('M46 76V56h8v20zM30 46h40q-4 12-20 12T30 46z', STONE),
    line('M50 44V22q-14-12-24 14M50 22q14-12 24 14', BLUE, 4),
  ],
  sheep: [
    line('M38 80v13M62 80v13', INK, 5),
    ...cluster(dots(13, 36, 70, 50, 63, 66, 69, 51, 74), WHITE),
    solid(oval(23, 62, 10, 12) + oval(33, 54, 6, 3), '#57617e'),
    flat(dots(2, 19, 60, 26, 60), WHITE),
  ],
  barn: [
    solid('M16 94V46l10-20L50 12l24 14 10 20v48z', RED),
    ...rod('M12 48l12-23L50 10l26 15 12 23', WHITE, 4),
    solid(rect(34, 60, 32, 34) + oval(50, 38, 7), WHITE),
    line('M34 60l32 34m0-34L34 94', RED),
  ],
  haystack: [
    solid('M18 94q2-54 32-56t32 56z', YELLOW),
    line('M50 38V26M38 56l-4 12m18-16v12m12-2 4 12M32 78l-2 10m18-12v12', '#a9802a'),
  ],
  pumpkin: [
    ...rod('M50 56q0-8 7-10', GREEN, 3),
    solid(oval(50, 75, 27, 19), ORANGE),
    line(oval(50, 75, 12, 19), INK, 2),
  ],
  windmill: [
    solid('M32 94l7-50h22l7 50z', WHITE),
    solid('M36 46q14-28 28 0z', RED),
    solid('M45 94V80a5 5 0 0 1 10 0v14z', WOOD, 2),
    solid(
      'M50 38 22 8l-9 10 25 14zl30-28 10 9-28 12zl28 30 9-10-25-14zl-30 28-10-9 28-12z',
      SAND,
      2.5,
    ),
    flat(oval(50, 38, 4), INK),
  ],
  snowman: [
    line('M32 62 14 50m54 12 18-12', '#8a5422', 4),
    solid(oval(50, 73, 22, 21), WHITE),
    solid(oval(50, 40, 15), WHITE),
    solid('M35 28h30M40 28V12h20v16z', INK),
    ...rod('M38 54q12 6 24 0l2 12', RED, 3),
    flat(dots(2, 44, 37, 55, 37, 50, 70, 50, 80), INK),
    solid('M49 41l14 4-14 2z', ORANGE, 1.5),
  ],
  igloo: [
    solid('M10 92a40 46 0 0 1 80 0z', WHITE),
    line('M14 76h72M24 60h52M40 48v12m20-12v12M30 60v16m40-16v16', '#8fb2d6', 2.5),
    solid('M38 92V80a12 12 0 0 1 24 0v12z', '#3d5a8a'),
  ],
  crystals: [
    solid('M34 94 16 66l4-14 14 6 12 36zM62 94l20-24-1-14-14 4-13 34z', WATER),
    solid('M40 94 37 44l13-18 13 18-3 50z', '#b9a8f0'),
    line('M50 34v52', '#ffffffaa'),
  ],
  redHouse: townHouse('#e2795f', 'M26 94V34h7V24h8V13h18v11h8v10h7v60z'),
  blueHouse: townHouse('#7fb0dd', 'M26 94V38q12-4 12-16 12-20 24 0 0 12 12 16v56z'),
  boat: [
    flat(oval(50, 86, 46, 11), WATER),
    solid('M50 16v50H20z', WHITE),
    solid('M56 28l22 38H56z', YELLOW),
    solid('M14 72h72q-6 17-20 17H34q-14 0-20-17z', RED),
  ],
  lamp: [
    flat(oval(50, 30, 24), '#f3cb4355'),
    line('M50 92V42M40 93h20', INK, 5),
    solid('M39 22h22l-4 21H43z', '#fdeaa8'),
    solid('M36 22 50 10l14 12z', '#57617e'),
  ],
  rocket: [
    solid('M36 60 20 80v14l18-12zM64 60l16 20v14L62 82z', RED),
    solid('M50 6q24 24 13 78H37Q26 30 50 6z', WHITE),
    solid('M50 6q9 9 13 22H37q4-13 13-22z', RED),
    solid(oval(50, 47, 8), WATER),
  ],
  planet: [
    solid(oval(50, 52, 24), ORANGE),
    line('M32 42q16 2 30-8', '#ffffff88', 4),
    ...rod('M26 52C-8 76 30 76 56 62S104 30 71 40', YELLOW, 3),
  ],
  crater: [
    solid('M12 88q14-6 18-20h40q4 14 18 20-38 10-76 0z', '#b3a8d6'),
    solid(oval(50, 68, 20, 7), '#6f6399'),
  ],
  tent: [
    solid('M8 92 50 30l42 62z', ORANGE),
    solid('M36 92l14-38 14 38z', '#fdeaa8'),
    line('M44 21l6 9 6-9'),
  ],
  campfire: [
    flat(oval(50, 70, 28), '#f3cb4344'),
    ...rod('M30 92l40-10M70 92 30 82', WOOD, 5),
    solid('M50 40q20 22 14 34-14 16-28 0-4-10 4-18l4 6q6-10 6-22z', ORANGE),
    flat('M50 62q12 16 0 18-10-2 0-18z', YELLOW),
  ],
  pyramid: [
    solid('M4 90 48 22l48 68z', SAND),
    solid('M48 22l48 68H62z', '#cf9a50'),
    line('M36 42h17M25 58h31M15 74h44', '#a9802a', 2),
  ],
  cactus: [
    ...rod('M50 88V30M50 68H32q-4 0-4-6V48m22 10h18q4 0 4-6V40', GREEN, 11),
    line('M50 36v46', DEEP_GREEN, 2),
    solid(oval(50, 22, 5), PINK, 2),
  ],
  palm: [
    ...rod('M44 91q10-26 6-56', WOOD, 7),
    solid(
      'M50 34Q24 18 8 46q20-12 42-12zQ40 6 18 14q20 4 32 20zQ60 4 84 14 62 18 50 34zq28-14 42 14-20-14-42-14z',
      GREEN,
    ),
    solid(dots(4.5, 45, 40, 55, 41), '#8a5422', 2),
  ],
  tower: [
    line('M50 22V4'),
    solid('M50 4l16 5-16 5z', YELLOW, 2),
    solid(rect(32, 48, 36, 46), STONE),
    solid('M26 50 50 18l24 32z', RED),
    solid('M44 76V64a6 6 0 0 1 12 0v12z', '#3d4668', 2),
    line('M34 84h10m12 3h10M58 56h8', '#1e2b5255', 2),
  ],
  gatehouse: [
    solid('M10 94V30h8v7h7v-7h8v22h8v-7h7v7h6v-7h7v7h6V30h8v7h7v-7h8v64z', STONE),
    solid('M38 94V76a12 12 0 0 1 24 0v18z', WOOD),
    line('M50 64v30M21 50v10m58-10v10'),
  ],
  banner: [
    ...rod('M50 92V12M32 20h36', WOOD, 2),
    solid('M34 20h32v46L50 56 34 66z', BLUE),
    solid('M41 44V31l5 5 4-7 4 7 5-5v13z', YELLOW, 1.5),
  ],
  cone: [
    solid('M45 42h10l13 46H32z', ORANGE),
    flat('M41.5 60h17l3 11h-23z', WHITE),
    solid(rect(24, 87, 52, 7), ORANGE),
  ],
  raceFlag: [
    line('M26 94V16', INK, 4),
    solid(rect(26, 18, 52, 39), WHITE),
    flat(
      [0, 2, 5, 7, 8, 10]
        .map((at) => rect(26 + 13 * (at % 4), 18 + 13 * (at >> 2), 13, 13))
        .join(''),
      INK,
    ),
  ],
  car: [
    solid(oval(50, 58, 10), YELLOW),
    solid('M8 54h14l4 12h46l22 8v10H12z', RED),
    solid(dots(11, 28, 83, 74, 83), '#3d4668'),
    flat(dots(4, 28, 83, 74, 83, 51, 75), WHITE),
  ],
  bubbles: [
    {
      path: oval(38, 66, 22) + oval(72, 42, 14) + oval(44, 26, 8),
      fill: '#ffffff99',
      stroke: BLUE,
      width: 3,
    },
    line('M25 64q1-10 11-11M65 40q1-5 6-5', WHITE, 4),
  ],
  duck: [
    solid('M24 48 10 53l14 6z', ORANGE),
    ...cluster(`${oval(37, 50, 15)}M24 74q2-14 26-10 22 4 34-8 6 36-34 36-26 0-26-18z`, YELLOW),
    flat(oval(33, 47, 2.5), INK),
    line('M46 74q10 10 22-1'),
  ],
  bathtub: [
    ...cluster(dots(12, 30, 52, 48, 46, 64, 52), WHITE),
    ...rod('M84 56V30q-6-10-15 0', STONE, 3),
    line('M26 84l-4 9m52-9 4 9', INK, 5),
    solid('M8 56h84q-2 30-24 30H32Q10 86 8 56z', PINK),
  ],
  logs: [
    solid(dots(14, 35, 80, 65, 80) + oval(50, 55, 14), '#ecc992'),
    line(dots(6, 35, 80, 65, 80, 50, 55), WOOD, 2.5),
  ],
  reeds: [
    line('M36 94q2-26-4-44M52 94V38M66 94q0-20 8-34M44 94q-8-18-22-22', DEEP_GREEN, 3.5),
    solid(oval(31, 46, 4.5, 11) + oval(52, 34, 4.5, 11) + oval(75, 56, 4.5, 10), '#8a5422', 2),
  ],
  pond: [
    solid('M8 74q2-22 36-20 50-6 48 20-2 22-46 19Q6 94 8 74z', WATER),
    solid('M60 72l12-4a13 8 0 1 0 0 8z', GREEN, 2),
    line('M22 72q5 4 10 0t10 0', WHITE),
    solid(oval(56, 68, 4), PINK, 1.5),
  ],
  parasol: [
    line('M50 94V40', INK, 4),
    solid('M10 50q6-34 40-34t40 34z', WHITE),
    solid('M36 50q0-26 14-34 14 8 14 34z', RED),
  ],
  starfish: [
    solid('M50 46l8 17 19 1-14 13 5 18-18-10-17 10 4-19-14-12 19-2z', ORANGE),
    flat(dots(2, 50, 62, 50, 73, 42, 79, 58, 79), WHITE),
  ],
  sandcastle: [
    line('M50 42V20'),
    solid('M50 20l15 5-15 6z', RED, 2),
    solid('M16 94l4-34h7v6h7v-6h4V42h8v6h8v-6h8v18h4v6h7v-6h7l4 34z', SAND),
    solid('M43 94V82a7 7 0 0 1 14 0v12z', WOOD, 2),
  ],
  rocks: [solid('M16 92q0-30 24-32t28 32z', STONE), solid('M58 93q2-17 15-17t14 17z', '#a6adc0')],
  flag: [
    solid('M28 94q20-20 40 0z', WOOD),
    line('M46 84V28', INK, 4),
    solid('M46 28l34 14-34 15z', RED),
  ],
  mine: [
    line('M50 42v52M24 68h52M32 50l36 36m0-36L32 86', INK, 6),
    solid(oval(50, 68, 19), '#57617e'),
    flat(oval(43, 61, 4.5), WHITE),
  ],
  domino: [...piece(RED, 1, 0), ...piece(YELLOW, 2, 0)],
  steps: [...piece(GREEN, 0, 0, 1, 0, 1, 1, 2, 1), ...piece(VIOLET, 2, 0, 3, 0)],
  stack: [...piece(BLUE, 1, 0, 1, 1, 1, 2, 1, 3), ...piece(ORANGE, 2, 0, 2, 1, 2, 2, 3, 0)],
} satisfies Record<string, Drawing>;
