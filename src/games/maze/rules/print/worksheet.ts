// Generates mazes for paper, graded by how many traps they have.
import { distance, mix, range, type Point } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { boxAround, INK, lineThrough, solutionThrough, type Drawing } from './drawing';
import { CHEESE, MOUSE, placed } from './figures';
import { LATTICES, type Lattice, type Wall } from './lattices';
import type { Shape } from './options';

/** For each level: about how many rooms a maze has, and its least and most traps. */
export const GRADES = [
  { rooms: 56, least: 1, most: 2 },
  { rooms: 140, least: 4, most: 5 },
  { rooms: 300, least: 7, most: 9 },
  { rooms: 600, least: 11, most: 13 },
  { rooms: 1100, least: 16, most: 24 },
];

/** A wrong turning is a trap if it leads this many rooms deep, which is more than the eye takes in at a glance. */
const TRAP_DEPTH = 5;
/**
 * The chance that the carver goes on from its newest room, and not from a random one. A higher chance makes a longer
 * path with fewer turnings.
 */
const PERSISTENCE = 0.94;

interface Carving {
  /** The rooms in the order in which they were reached from the entrance. */
  order: number[];
  /** The wall that was opened to reach each room. */
  doors: (Wall | undefined)[];
}

const otherSide = ({ rooms }: Wall, room: number) => rooms[0] + rooms[1] - room;
const middleOf = ({ line }: Wall): Point =>
  line.length > 2
    ? line[line.length >> 1]
    : { x: mix(line[0].x, line[1].x, 0.5), y: mix(line[0].y, line[1].y, 0.5) };

function carve({ entrance }: Lattice, wallsOf: Wall[][], goal: number, random: Random): Carving {
  const order = [entrance.rooms[0]];
  const doors = Array<Wall | undefined>(wallsOf.length);
  const active = [...order];
  doors[order[0]] = entrance;
  while (active.length > 0) {
    const index = random.chance(PERSISTENCE) ? active.length - 1 : random.below(active.length);
    const room = active[index];
    const closed = wallsOf[room].filter((wall) => !doors[otherSide(wall, room)]);
    if (closed.length === 0) {
      active.splice(index, 1);
      continue;
    }
    const door = random.pick(closed);
    const next = otherSide(door, room);
    doors[next] = door;
    order.push(next);
    // A goal in the middle of a round maze gets only one door.
    if (next !== goal || goal !== 0) active.push(next);
  }
  return { order, doors };
}

/** Finds the path to the goal, and counts the traps along it. */
function survey({ order, doors }: Carving, goal: number) {
  const parentOf = (room: number) => otherSide(doors[room] as Wall, room);
  const solution = [goal];
  while (solution[0] !== order[0]) solution.unshift(parentOf(solution[0]));
  const isOnSolution = new Set(solution);
  const depths = doors.map(() => 1);
  let traps = 0;
  for (const room of order.slice(1).reverse()) {
    const parent = parentOf(room);
    depths[parent] = Math.max(depths[parent], depths[room] + 1);
    traps += Number(
      !isOnSolution.has(room) &&
        isOnSolution.has(parent) &&
        parent !== goal &&
        depths[room] >= TRAP_DEPTH,
    );
  }
  return { solution, traps };
}

/** Returns a function that draws a maze on this lattice. What all such mazes share is worked out only once. */
function drawerFor({ middles, walls, entrance, exit }: Lattice) {
  const side = Math.max(1.2, Math.sqrt(middles.length) / 11);
  const outside = (door: Wall, far: number) => {
    const room = middles[door.rooms[0]];
    const at = middleOf(door);
    const beyond = 1 + far / distance(room, at);
    return { x: mix(room.x, at.x, beyond), y: mix(room.y, at.y, beyond) };
  };
  const mouse = outside(entrance, 0.25 + side / 2);
  const cheese = exit ? outside(exit, 0.25 + side / 2) : middles[0];
  const lines = walls.map(({ line }) => lineThrough(line));
  const figures = [...placed(MOUSE, mouse, side), ...placed(CHEESE, cheese, exit ? side : 1.7)];
  const box = boxAround([
    ...walls.flatMap(({ line }) => line.map((point) => ({ ...point, reach: 0.3 }))),
    ...[mouse, cheese].map((point) => ({ ...point, reach: 0.55 * side })),
  ]);
  return ({ doors }: Carving, solution: number[]): Drawing => {
    const open = new Set([...doors, exit]);
    const path = lines.filter((_, index) => !open.has(walls[index])).join('');
    const steps = solution.flatMap((room) => [middleOf(doors[room] ?? entrance), middles[room]]);
    return {
      box,
      strokes: [{ path, colour: INK, width: 0.06 + middles.length / 20_000 }, ...figures],
      solution: solutionThrough(
        [outside(entrance, 0.2), ...steps, ...(exit ? [outside(exit, 0.2)] : [])],
        0.24,
      ),
    };
  };
}

export interface Recipe {
  count: number;
  level: number;
  shape: Shape;
  seed: string;
}

/** Each maze is carved again until it has the level's number of traps. The first ones do not depend on `count`. */
export function worksheets({ count, level, shape, seed }: Recipe) {
  const { rooms, least, most } = GRADES[level - 1];
  const lattice = LATTICES[shape](rooms);
  const random = Random.seeded(seed);
  const wallsOf = lattice.middles.map((): Wall[] => []);
  for (const wall of lattice.walls)
    if (wall.rooms.length === 2) for (const room of wall.rooms) wallsOf[room].push(wall);
  const goal = lattice.exit?.rooms[0] ?? 0;
  const draw = drawerFor(lattice);
  return range(count).map(() => {
    for (;;) {
      const carving = carve(lattice, wallsOf, goal, random);
      const { solution, traps } = survey(carving, goal);
      const isWhole = carving.order.length === wallsOf.length;
      if (isWhole && traps >= least && traps <= most) return { ...draw(carving, solution), traps };
    }
  });
}
