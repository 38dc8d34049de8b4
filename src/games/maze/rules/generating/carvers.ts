// The algorithms that make a perfect maze, which has exactly one path between any two rooms.
import type { Random } from '../../../../core/random';
import { neighbour } from '../maze';
import type { MazeBuilder } from './maze-builder';

export type Carver = (builder: MazeBuilder, random: Random) => void;

const roomGrid = ({ columns, rows }: MazeBuilder) => ({ width: columns, height: rows });

/**
 * Returns a function that picks a random carved, or uncarved, neighbour of a room. That returns -1 if there is none.
 */
function neighbourPicker(builder: MazeBuilder, random: Random) {
  const grid = roomGrid(builder);
  const found = new Int32Array(4);
  return (room: number, carved: boolean) => {
    let count = 0;
    for (let direction = 0; direction < 4; direction++) {
      const next = neighbour(grid, room, direction);
      if (next >= 0 && builder.isCarved(next) === carved) found[count++] = next;
    }
    return count === 0 ? -1 : found[random.below(count)];
  };
}

/** A union-find structure. */
class Sets {
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count).map((_, index) => index);
  }

  rootOf(item: number): number {
    const { parents } = this;
    let root = item;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }

  /** Returns whether the two were in different sets. */
  merge(a: number, b: number): boolean {
    const first = this.rootOf(a);
    const second = this.rootOf(b);
    this.parents[Math.max(first, second)] = Math.min(first, second);
    return first !== second;
  }
}

export const backtracker: Carver = (builder, random) => {
  const pick = neighbourPicker(builder, random);
  const stack = new Int32Array(builder.rooms);
  for (let top = 0; top >= 0;) {
    const next = pick(stack[top], false);
    if (next < 0) top--;
    else builder.join(stack[top], (stack[++top] = next));
  }
};

export const prim: Carver = (builder, random) => {
  const pick = neighbourPicker(builder, random);
  const grid = roomGrid(builder);
  const listed = new Uint8Array(builder.rooms);
  const frontier = [0];
  listed[0] = 1;
  while (frontier.length > 0) {
    const index = random.below(frontier.length);
    const room = frontier[index];
    frontier[index] = frontier[frontier.length - 1];
    frontier.pop();
    builder.join(room === 0 ? 0 : pick(room, true), room);
    for (let direction = 0; direction < 4; direction++) {
      const next = neighbour(grid, room, direction);
      if (next < 0 || listed[next]) continue;
      listed[next] = 1;
      frontier.push(next);
    }
  }
};

export const kruskal: Carver = (builder, random) => {
  const sets = new Sets(builder.rooms);
  const grid = roomGrid(builder);
  // Each room has two walls of its own: the one below it and the one to its right.
  for (const wall of random.shuffle(new Int32Array(2 * builder.rooms).map((_, index) => index))) {
    const next = neighbour(grid, wall >> 1, wall & 1);
    if (next >= 0 && sets.merge(wall >> 1, next)) builder.join(wall >> 1, next);
  }
};

export const wilson: Carver = (builder, random) => {
  const grid = roomGrid(builder);
  const exits = new Uint8Array(builder.rooms);
  const inMaze = new Uint8Array(builder.rooms);
  const middle = Math.floor(builder.rows / 2) * builder.columns + Math.floor(builder.columns / 2);
  inMaze[middle] = 1;
  for (let first = 0; first < builder.rooms; first++) {
    // Only the last exit from each room is kept, which erases the loops of the random walk.
    for (let room = first; !inMaze[room];) {
      const next = neighbour(grid, room, (exits[room] = random.below(4)));
      if (next >= 0) room = next;
    }
    for (let room = first; !inMaze[room];) {
      inMaze[room] = 1;
      builder.join(room, (room = neighbour(grid, room, exits[room])));
    }
  }
};

export const eller: Carver = (builder, random) => {
  const { columns, rows } = builder;
  let sets = new Sets(columns);
  for (let row = 0; row < rows; row++) {
    const first = row * columns;
    const isLast = row === rows - 1;
    for (let x = 0; x + 1 < columns; x++) {
      if ((isLast || random.chance(0.5)) && sets.merge(x, x + 1))
        builder.join(first + x, first + x + 1);
    }
    if (isLast) return;
    const below = new Sets(columns);
    const firstDown = new Int32Array(columns).fill(-1);
    // Every set needs a passage down. The order is random, so that this passage favours neither side.
    for (const x of random.shuffle(firstDown.map((_, index) => index))) {
      const set = sets.rootOf(x);
      if (firstDown[set] >= 0 && !random.chance(0.3)) continue;
      if (firstDown[set] < 0) firstDown[set] = x;
      below.merge(firstDown[set], x);
      builder.join(first + x, first + columns + x);
    }
    sets = below;
  }
};

/**
 * Begins with an open field and builds walls. It keeps a list instead of recursing, so that no size overflows the
 * stack.
 */
export const division: Carver = (builder, random) => {
  const { width, height } = builder.size;
  for (let y = 0; width % 2 === 0 && y < height; y++) builder.set((y + 1) * width - 1, 1);
  for (let x = 0; height % 2 === 0 && x < width; x++) builder.set((height - 1) * width + x, 1);
  const chambers = [[0, 0, builder.columns, builder.rows]];
  for (let chamber = chambers.pop(); chamber; chamber = chambers.pop()) {
    const [x, y, across, down] = chamber;
    if (across < 2 || down < 2) continue;
    const upright = across === down ? random.chance(0.5) : across > down;
    const cut = 1 + random.below((upright ? across : down) - 1);
    const rooms = upright ? down : across;
    const door = 2 * random.below(rooms);
    const start = 2 * (y * width + x) + (2 * cut - 1) * (upright ? 1 : width);
    for (let along = 0; along < 2 * rooms - 1; along++)
      if (along !== door) builder.set(start + along * (upright ? width : 1), 1);
    if (upright) chambers.push([x + cut, y, across - cut, down], [x, y, cut, down]);
    else chambers.push([x, y + cut, across, down - cut], [x, y, across, cut]);
  }
};
