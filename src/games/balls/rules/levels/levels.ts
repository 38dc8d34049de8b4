import { range, type Point } from '../../../../core/geometry';
import { FREE, PILLAR, ROCK, type Grid } from '../fence/yard';
import { BREEDS, PICKUP_NAMES, PICKUPS, type PickupName } from './cast';
import { LANDS, LEVELS_IN_A_LAND, MAPS, type Land, type LevelMap } from './maps';

export const GRID: Grid = { columns: 24, rows: 16, cell: 25 };
export const PILLAR_RADIUS = GRID.cell;

export interface Level extends Omit<LevelMap, 'map'> {
  /** From 1. */
  number: number;
  land: Land;
  cells: Uint8Array;
  pillars: Point[];
  balls: (Point & { breed: number })[];
  pickups: (Point & { name: PickupName })[];
}

function levelOf({ map, ...facts }: LevelMap, index: number): Level {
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
    land: LANDS[Math.floor(index / LEVELS_IN_A_LAND)],
    cells,
    pillars: placesOf('O'),
    balls: BREEDS.flatMap(({ letter }, breed) => placesOf(letter).map((at) => ({ ...at, breed }))),
    pickups: PICKUP_NAMES.flatMap((name) => placesOf(PICKUPS[name]).map((at) => ({ ...at, name }))),
  };
}

export const LEVELS = MAPS.map(levelOf);
