import { clamp, contains, inset, length, range, type Point } from '../../../../core/geometry';
import { gapTo, type Layout } from '../table/layout';
import { SpatialGrid } from '../table/spatial-grid';
import { TABLE } from '../table/table';
import { terrainOf } from '../table/terrain';

const CELL = 20;
const COLUMNS = TABLE.width / CELL;
const ROWS = TABLE.height / CELL;
/** With this clearance, every wall blocks a cell, and every gap that a turtle fits through has a free cell. */
const CLEARANCE = CELL / 2 + 0.5;
/**
 * Factors on the cost of crossing a cell. A wall has a high cost and is not impassable, so that every cell gets a
 * distance.
 */
const CROSSING_COSTS = { barrier: 60, thorns: 60, gate: 14, sand: 3 };

const NEIGHBOURS = [-1, 0, 1].flatMap((dx) =>
  [-1, 0, 1].flatMap((dy) => (dx || dy ? [{ dx, dy, span: CELL * length(dx, dy) }] : [])),
);

const cellAt = ({ x, y }: Point) =>
  clamp(Math.floor((y - TABLE.y) / CELL), 0, ROWS - 1) * COLUMNS +
  clamp(Math.floor((x - TABLE.x) / CELL), 0, COLUMNS - 1);

const CENTRES = range(COLUMNS * ROWS).map((cell) => ({
  x: TABLE.x + CELL * ((cell % COLUMNS) + 0.5),
  y: TABLE.y + CELL * (Math.floor(cell / COLUMNS) + 0.5),
}));

function crossingCostsOn(layout: Layout, areGatesOpen: boolean): number[] {
  const terrain = terrainOf(layout);
  const barriers = new SpatialGrid(terrain.barriers, (barrier) => inset(barrier, -CELL));
  return CENTRES.map((at) => {
    if (barriers.near(at.x, at.y).some((each) => gapTo(each, at) < CLEARANCE))
      return CROSSING_COSTS.barrier;
    if (!areGatesOpen && terrain.gates.some((gate) => contains(gate, at.x, at.y, CLEARANCE)))
      return CROSSING_COSTS.gate;
    const ground = terrain.zoneAt(at)?.kind;
    return ground === 'thorns' || ground === 'sand' ? CROSSING_COSTS[ground] : 1;
  });
}

/** Returns a function that estimates the distance to the nearest goal, around walls and through burrows. */
export function distanceMapTo(
  goals: Point[],
  layout: Layout,
  areGatesOpen: boolean,
): (from: Point) => number {
  const terrain = terrainOf(layout);
  const costs = crossingCostsOn(layout, areGatesOpen);
  const tunnels = new Map(
    terrain.burrows.map((burrow) => [cellAt(terrain.exitOf(burrow) ?? burrow), cellAt(burrow)]),
  );
  const ways = new Float64Array(CENTRES.length).fill(Infinity);
  const queue: number[] = [];
  const reach = (cell: number, way: number) => {
    if (way >= ways[cell]) return;
    ways[cell] = way;
    queue.push(cell);
  };
  for (const goal of goals) reach(cellAt(goal), 0);
  for (const cell of queue) {
    const column = cell % COLUMNS;
    const row = Math.floor(cell / COLUMNS);
    for (const { dx, dy, span } of NEIGHBOURS) {
      if (column + dx < 0 || column + dx >= COLUMNS || row + dy < 0 || row + dy >= ROWS) continue;
      const next = cell + dx + dy * COLUMNS;
      reach(next, ways[cell] + span * costs[cell]);
    }
    reach(tunnels.get(cell) ?? cell, ways[cell] + CELL);
  }
  return (from) => ways[cellAt(from)];
}
