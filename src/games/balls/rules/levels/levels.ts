// Reads the maps into levels.
import { range, type Point } from '../../../../core/geometry';
import { FREE, PILLAR, ROCK, type Grid } from '../fence/field';
import { BALL_KINDS } from './ball-kinds';
import { FIRST_EDITIONS, LANDS, LEVELS_IN_A_LAND, MAPS, type Land, type LevelMap } from './maps';
import { PICKUP_LETTERS, PICKUP_NAMES, type PickupName } from './pickups';

export const GRID: Grid = { columns: 24, rows: 16, cell: 25 };
export const PILLAR_RADIUS = GRID.cell;

/** `kind` is an index into `BALL_KINDS`. */
export type PlacedBall = Point & { kind: number };

export interface Level extends Omit<LevelMap, 'map'> {
  /** Levels are counted from 1. */
  number: number;
  /** The number as text. The player's stars are stored under it. */
  id: string;
  land: Land;
  cells: Uint8Array;
  pillars: Point[];
  balls: PlacedBall[];
  pickups: (Point & { name: PickupName })[];
}

function parseLevel({ map, ...facts }: LevelMap, index: number): Level {
  const rows = map.trim().split(/\s+/);
  const placesOf = (letter: string) =>
    rows.flatMap((row, down) =>
      range(row.length)
        .filter((across) => row[across] === letter)
        .map((across) => ({ x: (2 * across + 1) * GRID.cell, y: (2 * down + 1) * GRID.cell })),
    );
  const cells = new Uint8Array(GRID.columns * GRID.rows).map((_, cell) => {
    const letter = rows[Math.floor(cell / GRID.columns / 2)][(cell % GRID.columns) >> 1];
    return letter === '#' ? ROCK : letter === 'O' ? PILLAR : FREE;
  });
  return {
    ...facts,
    number: index + 1,
    id: String(index + 1),
    land: LANDS[Math.floor(index / LEVELS_IN_A_LAND)],
    cells,
    pillars: placesOf('O'),
    balls: BALL_KINDS.flatMap(({ letter }, kind) =>
      placesOf(letter).map((at) => ({ ...at, kind })),
    ),
    pickups: PICKUP_NAMES.flatMap((name) =>
      placesOf(PICKUP_LETTERS[name]).map((at) => ({ ...at, name })),
    ),
  };
}

export const LEVELS = MAPS.map(parseLevel);

const OLD_LEVELS = FIRST_EDITIONS.map(parseLevel);

/** A level is known by its number and its edition, because a released map never changes. */
export type LevelSetup = Pick<Level, 'number' | 'edition'>;

/** A first edition has no `edition` at all, so that its games hash and compare as they always did. */
export const setupOf = ({ number, edition }: LevelSetup): LevelSetup =>
  edition ? { number, edition } : { number };

export const levelOf = ({ number, edition }: LevelSetup): Level =>
  (edition ? undefined : OLD_LEVELS.at(number - 1)) ?? LEVELS[number - 1];
