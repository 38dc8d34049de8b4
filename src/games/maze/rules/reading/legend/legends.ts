// Lists the ways in which a grid's glyphs can be divided into wall and floor, each with the evidence for it.
import { MAP_WALLS } from '../text/benchmark-map';
import {
  BLOCKS,
  DOTS,
  EXERCISE,
  isBlank,
  isDigits,
  isUsualFloor,
  isUsualWall,
  STROKES,
} from '../conventions';
import { ROLES, glyphsWithRole, type Overrides } from '../overrides';
import type { Grid, Glyph } from '../grid';
import {
  frameOf,
  framingWall,
  isClosedBy,
  isExercise,
  linksIn,
  mainGlyphs,
  frameOnlyGlyph,
} from './wall-evidence';

/** What a grid's glyphs mean. A glyph in neither list is a mark, or has an unknown meaning. */
export interface Legend {
  walls: Glyph[];
  floor: Glyph[];
  /** How strongly the usual meanings of the symbols support this legend. It is a value of `CONVENTION`. */
  convention: number;
  /** Whether its wall forms a frame around the maze. */
  hasFrame?: boolean;
}

/**
 * These are added to a candidate's score. `#` beside `0` is nearly always the wall, which is strong evidence. `1`
 * beside `0` is the wall only more often than not, which is weak.
 */
export const CONVENTION = { strong: 0.9, weak: 0.15, none: 0 };

/** A grid with more main glyphs than this is not a maze, unless its wall is obvious. */
export const MOST_MAIN_GLYPHS = 3;

const among = ({ glyphs }: Grid, symbols: string) =>
  glyphs.filter(({ symbol }) => symbol.length === 1 && symbols.includes(symbol));

/** Returns a glyph together with those that mean the same, such as X and x. */
function variantsOf(grid: Grid, glyph: Glyph): Glyph[] {
  const variants = [BLOCKS, 'Xx'].find((symbols) => symbols.includes(glyph.symbol));
  return variants ? among(grid, variants) : [glyph];
}

const areBits = (one: Glyph, other: Glyph) => [one.symbol, other.symbol].sort().join() === '0,1';

/** In line art the strokes are usually walls, but they may also be links that join the rooms. */
function strokeLegends(grid: Grid): Legend[] {
  const top = grid.cells.subarray(0, grid.width);
  const isPost = ({ symbol }: Glyph, index: number) =>
    symbol !== ' ' && top.indexOf(index) !== top.lastIndexOf(index);
  const strokes = grid.glyphs.filter(
    (glyph, index) => STROKES.test(glyph.symbol) || isPost(glyph, index),
  );
  const rest = grid.glyphs.filter((glyph) => !strokes.includes(glyph));
  const floor = mainGlyphs(rest).filter(({ symbol }) => isBlank(symbol));
  return [
    { walls: strokes, floor, convention: CONVENTION.strong },
    { walls: among(grid, ' '), floor: strokes, convention: CONVENTION.none },
  ];
}

function conventionFor(grid: Grid, wall: Glyph | undefined, floor: Glyph): number {
  if (!wall) return CONVENTION.none;
  if (areBits(wall, floor)) return wall.symbol === '1' ? CONVENTION.weak : CONVENTION.none;
  const isUsual =
    isUsualWall(wall.symbol) || (isUsualFloor(floor.symbol) && !isUsualFloor(wall.symbol));
  if (!isUsual) return CONVENTION.none;
  // A glyph that surrounds the whole grid may be the wall, even if it looks like floor.
  return isClosedBy(floor, grid) ? CONVENTION.weak : CONVENTION.strong;
}

/** Returns one legend for each main glyph that may be the floor. */
function cellLegends(grid: Grid, open: Glyph[], named: Glyph[]): Legend[] {
  const unnamed = (glyph?: Glyph) => (glyph && !named.includes(glyph) ? glyph : undefined);
  const frameOnly = unnamed(frameOnlyGlyph(grid));
  const free = grid.glyphs.filter((glyph) => glyph !== frameOnly && unnamed(glyph));
  const main = mainGlyphs(free);
  const framing = frameOnly ? undefined : unnamed(framingWall(grid, main.slice(0, 2)));

  // If the frame has a glyph of its own, there may be no walls inside it. So only a common glyph counts as one.
  const isInnerWall = ({ symbol, count }: Glyph) =>
    count >= grid.cells.length / 8 && (!isUsualFloor(symbol) || symbol === '0');

  const legendWith = (floor: Glyph[]): Legend => {
    const others = mainGlyphs([floor[0], ...free.filter((glyph) => !floor.includes(glyph))]).filter(
      (glyph) => glyph !== floor[0],
    );
    // If there are several other glyphs, only one with evidence of its own is taken as the wall.
    const wall =
      (framing && !floor.includes(framing) ? framing : undefined) ??
      others.find(({ symbol }) => isUsualWall(symbol)) ??
      others.find((glyph) => areBits(glyph, floor[0])) ??
      (others.length === 1 && (!frameOnly || isInnerWall(others[0])) ? others[0] : undefined);
    const digits = free.filter(({ symbol, count }) => isDigits(symbol) && count > 1);
    // If the wall is not a digit and many digits occur, they are the costs of steps, and all of them are floor.
    const hasCosts =
      digits.includes(floor[0]) && digits.length > 2 && wall && !isDigits(wall.symbol);
    return {
      walls: [...(frameOnly ? [frameOnly] : []), ...(wall ? variantsOf(grid, wall) : [])],
      floor: hasCosts ? free.filter(({ symbol }) => isDigits(symbol)) : floor,
      convention: conventionFor(grid, wall, floor[0]),
      hasFrame: wall !== undefined && wall === framing,
    };
  };

  const outerWall = unnamed(frameOf(grid)?.glyph);
  const links = outerWall ? linksIn(grid, outerWall) : [];
  if (outerWall && links.length === 2) {
    const rooms = mainGlyphs(free.filter((glyph) => glyph !== outerWall && !links.includes(glyph)));
    return [
      {
        walls: [outerWall],
        floor: [...rooms.slice(0, 1), ...links],
        convention: CONVENTION.strong,
      },
    ];
  }
  const blanks = main.filter((glyph) => isBlank(glyph.symbol) && glyph !== framing);
  const hasSolid = free.some(({ symbol, count }) => count > 1 && !isUsualFloor(symbol));
  const space = blanks.filter(({ symbol }) => symbol === ' ');
  // If the only other glyph is the space, even dots are walls.
  const plainFloor = hasSolid || framing || frameOnly ? blanks : space;
  if (plainFloor.length > 0) return [legendWith(plainFloor)];
  const openMain = mainGlyphs(grid.glyphs.filter((glyph) => glyph !== frameOnly)).filter((glyph) =>
    open.includes(glyph),
  );
  if (openMain.length > 0 && main.length < 2) return [legendWith(openMain)];
  if (main.length > 1)
    return main
      .slice(0, MOST_MAIN_GLYPHS + 1)
      .reverse()
      .map((glyph) => legendWith([glyph]));
  const walls = [...among(grid, `${BLOCKS}Xx`), ...(framing ? [framing] : [])].filter(unnamed);
  const floor = main.filter((glyph) => !walls.includes(glyph));
  return [{ walls: [...new Set(walls)], floor, convention: CONVENTION.none }];
}

/** Whether the file must follow the exercise's own format, in which an unknown symbol is a typing mistake. */
export const isStrict = (grid: Grid, overrides: Overrides) =>
  isExercise(grid) && !overrides.wall && !overrides.open;

/** Returns the legends that a grid may have. A known format, or walls that the player has named, leave only one. */
export function legendsFor(grid: Grid, overrides: Overrides): Legend[] {
  const only = (walls: Glyph[], floor: Glyph[]) => [
    {
      walls,
      floor: floor.filter((glyph) => !walls.includes(glyph)),
      convention: CONVENTION.strong,
    },
  ];
  if (overrides.wall) {
    const walls = glyphsWithRole('wall', grid, overrides);
    const rest = grid.glyphs.filter((glyph) => !walls.includes(glyph));
    return only(walls, grid.kind === 'map' ? rest : mainGlyphs(rest).slice(0, 1));
  }
  const open = glyphsWithRole('open', grid, overrides);
  const named = ROLES.flatMap((role) => glyphsWithRole(role, grid, overrides));
  const unnamed = (glyphs: Glyph[]) => glyphs.filter((glyph) => !named.includes(glyph));
  if (grid.kind === 'map') return only(unnamed(among(grid, MAP_WALLS)), grid.glyphs);
  if (grid.kind === 'picture') return only(unnamed(among(grid, BLOCKS)), grid.glyphs);
  if (isExercise(grid) && !open.some(({ symbol }) => isUsualWall(symbol)))
    return only(unnamed(among(grid, 'Xx')), unnamed(among(grid, EXERCISE + DOTS)));
  const legends = grid.kind === 'strokes' ? strokeLegends(grid) : cellLegends(grid, open, named);
  return legends.map((legend) => ({ ...legend, walls: unnamed(legend.walls) }));
}
