import { range } from '../../../core/geometry';
import type { SkinOf } from '../../../core/skins';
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
} from '../../../platform/scenery/drawing';
import type { Costume } from './walker';
import { walkerColourOf, type World } from './worlds';

const RED = '#e8564f';
const ORANGE = '#f2913d';
const YELLOW = '#f3cb43';
const PINK = '#f7a8c0';

const nose = flat(oval(50, 66, 4.5, 3.5), INK);
const cheeks = flat(dots(4.5, 29, 68, 71, 68), '#f0707066');
const whiskers = line('M30 68l-16-2m16 7-15 4M70 68l16-2m-16 7 15 4', INK, 2);
const beak = (fill: string) => [solid('M42 65q8-6 16 0l-8 11z', fill, 2.5)];

const spines = range(23).map((corner) => {
  const angle = (corner - 11) * 0.2;
  const radius = corner % 2 ? 47 : 37;
  return `${50 + radius * Math.sin(angle)} ${56 - radius * Math.cos(angle)}`;
});

/** The walker who lives in each world: a hedgehog, a hen, a penguin, a cat, an alien, an owl, a mouse and a knight. */
const LOCALS: Record<World, Omit<Costume, 'fill'>> = {
  garden: {
    behind: [solid(`M${spines.join(' ')}z`, '#8a5a34')],
    worn: [
      solid('M24 38q10-15 26-14t26 14l-11-3-5 6-10-6-10 6-5-6z', '#8a5a34', 2),
      solid(oval(68, 18, 8), RED, 2.5),
      line('M68 11q1-5 6-6', '#2f8559'),
    ],
    face: [cheeks, nose],
  },
  farm: {
    feet: ORANGE,
    behind: [
      ...cluster(dots(7.5, 39, 22, 50, 16, 61, 22), RED),
      solid(oval(16, 66, 9, 14) + oval(84, 66, 9, 14), '#f0dcb0'),
    ],
    face: [cheeks, solid(oval(50, 78, 4.5, 6), RED, 2)],
    beak: beak(YELLOW),
  },
  snow: {
    feet: ORANGE,
    behind: [solid('M22 52Q4 64 6 80q12-2 20-12zM78 52q18 12 16 28-12-2-20-12z', '#44517a')],
    worn: [solid('M26 35q4-22 24-22t24 22q-24-7-48 0z', RED), solid(oval(50, 10, 6.5), WHITE, 2.5)],
    face: [flat(dots(14, 38, 55, 62, 55) + oval(50, 70, 23, 16), WHITE)],
    beak: beak(ORANGE),
  },
  canals: {
    behind: [
      ...rod('M78 80q18-2 14-22', '#f2a04d', 5),
      solid('M20 46 17 16l24 12zM80 46l3-30-24 12z', '#f2a04d'),
    ],
    worn: [
      solid(oval(50, 29, 24, 6), '#fbe6a0'),
      solid('M37 28V14h26v14q-13 4-26 0z', '#fbe6a0'),
      line('M39 25q11 3 22 0', RED, 4),
    ],
    face: [flat(oval(50, 72, 15, 11), WHITE), whiskers, flat('M45 64h10l-5 6z', '#c8456b')],
  },
  moon: {
    feet: '#a077dc',
    behind: [line('M40 28 32 12m28 16 8-16'), solid(dots(6, 31, 10, 69, 10), YELLOW, 2.5)],
    worn: [solid('M24 79q26 12 52 0l-6 9q-20 7-40 0z', '#d8dcea', 2.5)],
    face: [solid(oval(50, 38, 6), '#ffffff', 1.5), flat(oval(50, 38, 3), INK), cheeks],
  },
  night: {
    feet: YELLOW,
    behind: [
      solid('M22 42 18 14l24 14zM78 42l4-28-24 14z', '#8a5f3c'),
      solid(oval(17, 68, 9, 16) + oval(83, 68, 9, 16), '#8a5f3c'),
    ],
    worn: [line('M34 79q4 5 8 0m4 3q4 5 8 0m4-3q4 5 8 0', '#fbe9c8', 2.5)],
    face: [flat(dots(14, 37, 54, 63, 54), '#fbe9c8')],
    beak: beak(YELLOW),
  },
  desert: {
    feet: PINK,
    behind: [
      line('M78 82q20 2 16-16', '#c8758f', 4),
      solid(dots(16, 19, 33, 81, 33), '#d3c6bb'),
      flat(dots(9.5, 19, 33, 81, 33), PINK),
    ],
    worn: [
      solid('M31 32q1-20 19-20t19 20z', '#f3e2ae'),
      solid('M25 37q25-16 50 0-25-4-50 0z', '#c9a560', 2.5),
    ],
    face: [whiskers, flat(oval(50, 66, 4.5, 3.5), '#c8456b')],
  },
  castle: {
    feet: '#8790a8',
    behind: [solid('M46 28Q38 2 64 4q16 2 18 16-16-8-26 8z', RED)],
    worn: [line('M50 26v12'), solid('M10 64h20v12q0 10-10 15-10-5-10-15z', '#4c9be0', 2.5)],
    face: [solid('M27 44q23-8 46 0v18q-4 20-23 20T27 62z', '#f9d9b4', 2.5)],
  },
};

const VISITORS: Record<Exclude<SkinOf<'maze'>, 'local'>, Costume> = {
  fox: {
    fill: '#f08236',
    feet: '#5a3a2a',
    behind: [
      solid('M70 86q30 0 26-40-20 6-26 40z', '#f08236'),
      solid('M96 46q1 10-1 18l-11-9q5-6 12-9z', WHITE, 2),
      solid('M19 48 16 8l28 20zM81 48l3-40-28 20z', '#f08236'),
      flat('M23 34 22 19l11 9zM77 34l1-15-11 9z', '#5a3a2a'),
    ],
    face: [flat('M23 60q16 0 27 8 11-8 27-8-4 26-27 26T23 60z', WHITE), nose],
  },
  robot: {
    fill: '#aebfd6',
    feet: '#57617e',
    body: 'M30 28h40q12 0 12 12v36q0 12-12 12H30q-12 0-12-12V40q0-12 12-12z',
    behind: [
      line('M50 28V14', INK, 4),
      solid(oval(50, 11, 6), RED),
      solid(rect(9, 48, 82, 20), YELLOW),
    ],
    face: [solid(rect(26, 42, 48, 23), '#8ff0e0', 2.5)],
    beak: [solid(rect(37, 72, 26, 8), WHITE, 2), line('M45.5 72v8m9-8v8', INK, 2)],
  },
  ghost: {
    fill: '#f7f5ff',
    body: 'M17 56q0-38 33-38t33 38v34q-6 6-11-3-6 12-14 1-8 11-16 0-8 11-14-1-5 9-11 3z',
    behind: [solid('M20 56Q4 50 5 62q4 10 15 10zM80 56q16-6 15 6-4 10-15 10z', '#f7f5ff')],
    face: [flat(dots(4.5, 29, 68, 71, 68), '#a077dc66')],
  },
  dragon: {
    fill: '#45b58a',
    behind: [
      solid('M24 54 3 30q-3 22 2 38 6-6 14 4zM76 54l21-24q3 22-2 38-6-6-14 4z', '#a077dc'),
      solid('M28 36q-6-14 0-26 4 12 14 18zM72 36q6-14 0-26-4 12-14 18z', YELLOW),
      solid('M43 27l7-14 7 14z', RED),
    ],
    face: [flat(oval(50, 73, 19, 12), '#c6efb0'), flat(dots(1.8, 45, 67, 55, 67), INK)],
  },
};

export const costumeOf = (skin: SkinOf<'maze'>, world: World): Costume =>
  skin === 'local' ? { ...LOCALS[world], fill: walkerColourOf(world) } : VISITORS[skin];
