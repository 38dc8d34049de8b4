import type { Random } from '../../../../core/random';
import type { Difficulty } from '../puzzles/setup';
import type { Idea } from '../puzzles/world';
import { pond, sand, slant, thorns, turtle, wall } from '../table/items';
import { mirrored, type Item, type Layout } from '../table/layout';
import { MOTIFS, type Bay } from './motifs';

/** The outline of a table from the turtle to the pond, with empty bays for motifs. */
interface Route {
  items: Item[];
  bays: Bay[];
}

const POND_RADIUS = { easy: 40, medium: 34, hard: 30 };

const across = (x: number): Bay => ({ x, bottom: -240, top: 240 });

/** A pond at the right-hand end, perhaps with sand or thorns on both sides. */
function greenAt(y: number, radius: number, random: Random): Item[] {
  const flank = random.pick([sand, sand, thorns, undefined]);
  const sides = [
    [-240, y - 100],
    [y + 100, 240],
  ].filter(([from, to]) => to - from >= 50);
  return [
    pond(250, y, radius),
    ...sides.flatMap(([from, to]) => flank?.(220, from, 320, to) ?? []),
  ];
}

const fairway =
  (...bays: number[]) =>
  (radius: number, random: Random): Route => ({
    items: [
      turtle(-260, random.pick([-180, -140, -100, -50, 0])),
      ...greenAt(random.pick([-150, -80, 0, 0, 80, 150]), radius, random),
    ],
    bays: bays.map(across),
  });

function dogleg(radius: number, random: Random): Route {
  const edge = random.pick([0, 30]);
  return {
    items: [
      turtle(-260, edge / 2 + random.pick([-170, -120, -70])),
      pond(random.pick([180, 215, 250]), random.pick([130, 180]), radius),
      random.pick([wall, wall, sand, thorns])(-320, edge, 110, 240),
      ...(random.chance(0.7) ? [slant(190, -235, 315, -110)] : [sand(220, -240, 320, -130)]),
    ],
    bays: [{ x: random.pick([-90, -40]), bottom: -240, top: edge }],
  };
}

const hairpin =
  (bays: number) =>
  (radius: number, random: Random): Route => {
    const y = random.pick([-30, 0, 30]);
    const reach = random.pick([90, 130, 160]);
    const lanes = [
      { bottom: -240, top: y - 10 },
      { bottom: y + 10, top: 240 },
    ].map((lane) => ({ ...lane, x: random.pick([-90, -40, 10]) }));
    return {
      items: [
        turtle(-260, random.pick([-180, -135, -90])),
        pond(-250, random.pick([105, 140, 175]), radius),
        wall(-320, y - 10, reach, y + 10),
        ...(random.chance(0.6)
          ? [slant(195, -235, 315, -115), slant(195, 235, 315, 115)]
          : [sand(240, y - 80, 320, y + 80)]),
      ],
      bays: random.shuffle(lanes).slice(0, bays),
    };
  };

const ROUTES = {
  easy: [fairway(0), fairway(0), dogleg],
  medium: [fairway(-100, 90), fairway(-100, 90), dogleg, hairpin(1)],
  hard: [fairway(-140, 0, 140), fairway(-100, 90), hairpin(2), hairpin(2)],
};

/** Drafts a table: a route with a different motif in each bay, mirrored at random. It may have no solution. */
export function compose(difficulty: Difficulty, random: Random): { layout: Layout; idea: Idea } {
  const { items, bays } = random.pick(ROUTES[difficulty])(POND_RADIUS[difficulty], random);
  const ideas: Idea[] = [];
  const fillings = bays.flatMap((bay) => {
    const { idea, draw } = random.pick(
      MOTIFS.filter(
        (each) => each.leastHeight <= bay.top - bay.bottom && !ideas.includes(each.idea),
      ),
    );
    ideas.push(idea);
    return draw(bay, random);
  });
  return {
    layout: mirrored([...items, ...fillings], random.pick([1, 1, -1]), random.pick([1, -1])),
    idea: ideas.find((idea) => idea !== 'bank') ?? 'bank',
  };
}
