import { contains, distance, inset, type Point } from '../../../../core/geometry';
import type { Rectangle } from '../../../../physics/world';
import {
  barriersOf,
  boundsOf,
  boxesOf,
  circlesOf,
  gapTo,
  isCircle,
  solidsOf,
  zonesOf,
  type BoxItem,
  type CircleItem,
  type Layout,
} from './layout';
import { Obstacles } from './obstacles';
import { SpatialGrid } from './spatial-grid';
import { TURTLE_RADIUS } from './table';

/** A turtle is in a gate if its centre is nearer than this. One that only touches a shut gate does not count. */
const IN_A_GATE = TURTLE_RADIUS - 1;

/** An index of a layout's items by kind and by place. It is built once, and shared by all the shots on that layout. */
class Terrain {
  readonly solids;
  readonly barriers;
  /** The barriers together with the gates. */
  readonly shutBarriers: Rectangle[];
  readonly gates;
  readonly bumpers;
  readonly shells;
  readonly burrows;
  private readonly zones;
  private readonly gateGrid;
  private readonly spots;
  private shutSpace?: Obstacles;
  private openSpace?: Obstacles;

  constructor(layout: Layout) {
    this.solids = solidsOf(layout);
    this.barriers = barriersOf(layout);
    this.gates = boxesOf(layout, 'gate');
    this.shutBarriers = this.gates.length > 0 ? [...this.barriers, ...this.gates] : this.barriers;
    this.bumpers = circlesOf(layout, 'bumper');
    this.shells = circlesOf(layout, 'shell');
    this.burrows = circlesOf(layout, 'burrow');
    this.zones = new SpatialGrid(zonesOf(layout).reverse(), boundsOf);
    this.gateGrid = new SpatialGrid(this.gates, (gate) => inset(gate, -TURTLE_RADIUS));
    this.spots = new SpatialGrid(
      layout.filter(isCircle).filter(({ kind }) => !['turtle', 'sleeper', 'bumper'].includes(kind)),
      (spot) => inset(boundsOf(spot), -TURTLE_RADIUS),
    );
  }

  /** Where a turtle may be placed. Gates count as shut. */
  get space(): Obstacles {
    return (this.shutSpace ??= new Obstacles(this.shutBarriers));
  }

  get spaceWithGatesOpen(): Obstacles {
    return (this.openSpace ??= new Obstacles(this.barriers));
  }

  /** Where zones overlap, the one that comes later in the layout lies on top. */
  zoneAt({ x, y }: Point): BoxItem | undefined {
    for (const zone of this.zones.near(x, y)) if (contains(zone, x, y)) return zone;
    return undefined;
  }

  /** The ponds, switches, burrows and shells that a turtle at this point may touch. */
  spotsNear({ x, y }: Point): readonly CircleItem[] {
    return this.spots.near(x, y);
  }

  spotAt(at: Point, kind: CircleItem['kind']): CircleItem | undefined {
    for (const spot of this.spotsNear(at))
      if (spot.kind === kind && distance(spot, at) < spot.radius) return spot;
    return undefined;
  }

  /** Returns the other end of a burrow, or undefined for the last of an odd number. */
  exitOf(burrow: CircleItem): CircleItem | undefined {
    return this.burrows.at(this.burrows.indexOf(burrow) ^ 1);
  }

  /** A turtle holds the gates open if it is on a switch, or in a gate, because a gate never shuts on a turtle. */
  holdsGatesOpen(at: Point): boolean {
    return (
      this.spotAt(at, 'switch') !== undefined ||
      this.gateGrid.near(at.x, at.y).some((gate) => gapTo(gate, at) < IN_A_GATE)
    );
  }
}

export type { Terrain };

const terrains = new WeakMap<Layout, Terrain>();

export function terrainOf(layout: Layout): Terrain {
  const terrain = terrains.get(layout) ?? new Terrain(layout);
  terrains.set(layout, terrain);
  return terrain;
}
