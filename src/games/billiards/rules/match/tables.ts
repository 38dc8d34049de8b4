import { bumper, east, ice, pond, sand, slant, west } from '../table/items';
import type { Layout, Scenery } from '../table/layout';

export const MATCH_TABLE_NAMES = ['six', 'toadstools', 'lagoon', 'rink'] as const;
export const RACK_NAMES = ['ring', 'diamond', 'rows', 'duel'] as const;

export type MatchTableName = (typeof MATCH_TABLE_NAMES)[number];
export type RackName = (typeof RACK_NAMES)[number];

const CORNER_PONDS = [-1, 1].flatMap((y) => [-1, 1].map((x) => pond(296 * x, 216 * y, 48)));

/** A match by link holds only its shots, so these tables must never change. */
export const MATCH_TABLES: Record<MatchTableName, { scenery: Scenery; layout: Layout }> = {
  six: {
    scenery: 'garden',
    layout: [-1, 1].flatMap((y) => [
      pond(-296, 216 * y, 48),
      pond(0, 228 * y, 38),
      pond(296, 216 * y, 48),
    ]),
  },
  toadstools: {
    scenery: 'wood',
    layout: [...CORNER_PONDS, bumper(-30, 130, 34), bumper(-30, -130, 34), pond(308, 0, 36)],
  },
  lagoon: {
    scenery: 'beach',
    layout: [
      east(-200, 170, 250, 240),
      west(-250, -240, 200, -170),
      sand(-320, -70, -260, 70),
      sand(260, -70, 320, 70),
      ...CORNER_PONDS,
    ],
  },
  rink: {
    scenery: 'lake',
    layout: [
      ice(-120, -130, 220, 130),
      ...[-1, 1].flatMap((y) => [-1, 1].map((x) => slant(210 * x, 235 * y, 315 * x, 130 * y))),
      ...[-1, 1].flatMap((side) => [pond(0, 222 * side, 44), pond(304 * side, 0, 44)]),
    ],
  },
};

/** The turtles' offsets from the centre of the rack. Every second turtle belongs to the side that breaks. */
// prettier-ignore
export const RACKS: Record<RackName, [x: number, y: number][]> = {
  ring: [[0, 62], [44, 44], [62, 0], [44, -44], [0, -62], [-44, -44], [-62, 0], [-44, 44]],
  diamond: [[-52, 0], [-26, 16], [0, 32], [-26, -16], [0, -32], [26, 16], [52, 0], [26, -16]],
  rows: [[-40, 100], [-40, 50], [-40, 0], [-40, -50], [-40, -100], [50, -100], [50, -50], [50, 0], [50, 50], [50, 100]],
  duel: [[-30, 70], [-30, -70], [70, -70], [70, 70]],
};
