import type { Random } from '../../../../core/random';
import type { Idea } from '../puzzles/world';
import { bumper, burrow, ice, north, sand, slant, south, thorns, wall } from '../table/items';
import type { Item } from '../table/layout';

/**
 * A slot in a route that one motif fills. Turtles cross it from side to side. It reaches 70 units to each side of `x`.
 */
export interface Bay {
  x: number;
  bottom: number;
  top: number;
}

export interface Motif {
  idea: Idea;
  /** The motif is used only in a bay that is at least this tall. */
  leastHeight: number;
  draw: (bay: Bay, random: Random) => Item[];
}

const middleOf = ({ bottom, top }: Bay) => (bottom + top) / 2;

/** Picks a y in the bay, in steps of 10, at least `margin` from its top and its bottom. */
const levelIn = ({ bottom, top }: Bay, margin: number, random: Random) =>
  bottom + margin + 10 * random.below(1 + Math.floor((top - bottom - 2 * margin) / 10));

/** Picks a range of y that touches the top or the bottom of the bay, and leaves a gap of `open` at the other end. */
const fromOneSide = ({ bottom, top }: Bay, open: number, random: Random) =>
  random.chance(0.5) ? [bottom, top - open] : [bottom + open, top];

const motif = (idea: Idea, leastHeight: number, draw: Motif['draw']) => ({
  idea,
  leastHeight,
  draw,
});

/** The small groups of obstacles that fill the bays. A seed picks them by index, so never add, move or change one. */
export const MOTIFS: Motif[] = [
  // A doorway.
  motif('bank', 200, (bay, random) => {
    const { x, bottom, top } = bay;
    const door = levelIn(bay, 90, random);
    return [wall(x - 12, bottom, x + 12, door - 55), wall(x - 12, door + 55, x + 12, top)];
  }),
  // A wall with a gap at one end.
  motif('bank', 200, (bay, random) => {
    const [from, to] = fromOneSide(bay, random.pick([110, 130]), random);
    return [wall(bay.x - 15, from, bay.x + 15, to)];
  }),
  // A diamond of logs.
  motif('slant', 400, (bay, random) => {
    const { x } = bay;
    const y = middleOf(bay);
    const tall = random.pick([70, 100]);
    return [-70, 70].flatMap((dx) => [-tall, tall].map((dy) => slant(x + dx, y, x, y + dy)));
  }),
  // A funnel.
  motif('slant', 200, (bay, random) => {
    const { x, bottom, top } = bay;
    const neck = levelIn(bay, Math.min(160, middleOf(bay) - bay.bottom), random);
    return [slant(x - 65, bottom, x + 55, neck - 55), slant(x - 65, top, x + 55, neck + 55)];
  }),
  // A row of bumpers, with a bed of sand at each end.
  motif('bumper', 400, (bay, random) => {
    const { x, bottom, top } = bay;
    const y = middleOf(bay);
    const bend = random.pick([-35, 35]);
    return [
      ...[-130, 0, 130].map((dy) => bumper(x + (dy === 0 ? bend : -bend), y + dy, 30)),
      ...[bottom, top - 50].map((edge) => sand(x - 70, edge, x + 70, edge + 50)),
    ];
  }),
  // One bumper in a lane.
  motif('bumper', 200, (bay) => [bumper(bay.x, middleOf(bay), (bay.top - bay.bottom) / 8)]),
  // A dune, with a rock in it.
  motif('sand', 200, (bay, random) => {
    const [from, to] = fromOneSide(bay, 100, random);
    const y = (from + to) / 2;
    return [sand(bay.x - 70, from, bay.x + 70, to), wall(bay.x - 25, y - 35, bay.x + 25, y + 35)];
  }),
  // A stream, with a wall along half of its far bank.
  motif('current', 200, (bay, random) => {
    const { x, bottom, top } = bay;
    const y = middleOf(bay);
    return random.chance(0.5)
      ? [north(x - 65, bottom, x + 45, top), wall(x + 45, bottom, x + 65, y)]
      : [south(x - 65, bottom, x + 45, top), wall(x + 45, y, x + 65, top)];
  }),
  // A hedge.
  motif('thorns', 200, (bay, random) => {
    const [from, to] = fromOneSide(bay, random.pick([120, 140]), random);
    return [thorns(bay.x - 45, from, bay.x + 45, to)];
  }),
  // A wall across the whole bay, with a burrow under it.
  motif('burrow', 200, (bay, random) => [
    wall(bay.x - 12, bay.bottom, bay.x + 12, bay.top),
    ...[-55, 55].map((dx) => burrow(bay.x + dx, levelIn(bay, 60, random), 28)),
  ]),
  // A rink between hedges, with a post on it.
  motif('ice', 400, (bay) => {
    const { x, bottom, top } = bay;
    const y = middleOf(bay);
    return [
      ice(x - 70, bottom + 60, x + 70, top - 60),
      ...[bottom, top - 60].map((edge) => thorns(x - 70, edge, x + 70, edge + 60)),
      wall(x - 15, y - 60, x + 15, y + 60),
    ];
  }),
];
