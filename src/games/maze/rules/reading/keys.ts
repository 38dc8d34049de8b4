// Every way in which a grid's signs may be parted into wall and floor, each with the evidence for it.
import { MAP_WALLS } from './benchmark-map';
import {
  BLOCKS,
  DOTS,
  EXERCISE,
  isBlank,
  isDigits,
  isUsualFloor,
  isUsualWall,
  STROKES,
} from './customs';
import { ROLES, signsWith, type Given } from './given';
import type { Grid, Sign } from './grid';
import { frameOf, framingWall, isClosedBy, isExercise, linksIn, mainSigns, rimOf } from './walls';

/** What a grid's signs mean, as a map's key says it. A sign in neither list is a mark, or of unknown meaning. */
export interface Key {
  walls: Sign[];
  floor: Sign[];
  /** How strongly custom speaks for it. */
  custom: number;
  /** Whether its wall makes a frame. */
  hasFrame?: boolean;
}

/** In the units of `scoreOf`. `#` beside `0` is nearly always the wall, and `1` beside `0` only more often than not. */
export const CUSTOM = { strong: 0.9, weak: 0.15, none: 0 };

/** More main signs than this are no maze, unless its wall is plain to see. */
export const MOST_MAIN_SIGNS = 3;

const among = ({ signs }: Grid, symbols: string) =>
  signs.filter(({ symbol }) => symbol.length === 1 && symbols.includes(symbol));

/** A sign with its other spellings. */
function kinOf(grid: Grid, sign: Sign): Sign[] {
  const kin = [BLOCKS, 'Xx'].find((symbols) => symbols.includes(sign.symbol));
  return kin ? among(grid, kin) : [sign];
}

const areBits = (one: Sign, other: Sign) => [one.symbol, other.symbol].sort().join() === '0,1';

/** In a line drawing the strokes are walls, or else they are links that join its rooms. */
function strokeKeys(grid: Grid): Key[] {
  const top = grid.cells.subarray(0, grid.width);
  const isPost = ({ symbol }: Sign, index: number) =>
    symbol !== ' ' && top.indexOf(index) !== top.lastIndexOf(index);
  const strokes = grid.signs.filter(
    (sign, index) => STROKES.test(sign.symbol) || isPost(sign, index),
  );
  const rest = grid.signs.filter((sign) => !strokes.includes(sign));
  const floor = mainSigns(rest).filter(({ symbol }) => isBlank(symbol));
  return [
    { walls: strokes, floor, custom: CUSTOM.strong },
    { walls: among(grid, ' '), floor: strokes, custom: CUSTOM.none },
  ];
}

function customFor(grid: Grid, wall: Sign | undefined, floor: Sign): number {
  if (!wall) return CUSTOM.none;
  if (areBits(wall, floor)) return wall.symbol === '1' ? CUSTOM.weak : CUSTOM.none;
  const isUsual =
    isUsualWall(wall.symbol) || (isUsualFloor(floor.symbol) && !isUsualFloor(wall.symbol));
  if (!isUsual) return CUSTOM.none;
  // What lies all round may be the wall, whatever it looks like.
  return isClosedBy(floor, grid) ? CUSTOM.weak : CUSTOM.strong;
}

/** One key for each main sign that may be the floor. */
function cellKeys(grid: Grid, open: Sign[], named: Sign[]): Key[] {
  const unnamed = (sign?: Sign) => (sign && !named.includes(sign) ? sign : undefined);
  const rim = unnamed(rimOf(grid));
  const free = grid.signs.filter((sign) => sign !== rim && unnamed(sign));
  const main = mainSigns(free);
  const framing = rim ? undefined : unnamed(framingWall(grid, main.slice(0, 2)));

  // Inside a rim there may be no walls at all, so a sign has to be common to count as one.
  const isInnerWall = ({ symbol, count }: Sign) =>
    count >= grid.cells.length / 8 && (!isUsualFloor(symbol) || symbol === '0');

  const keyWith = (floor: Sign[]): Key => {
    const others = mainSigns([floor[0], ...free.filter((sign) => !floor.includes(sign))]).filter(
      (sign) => sign !== floor[0],
    );
    // Of several signs beside the floor, only one with evidence of its own is known to be a wall.
    const wall =
      (framing && !floor.includes(framing) ? framing : undefined) ??
      others.find(({ symbol }) => isUsualWall(symbol)) ??
      others.find((sign) => areBits(sign, floor[0])) ??
      (others.length === 1 && (!rim || isInnerWall(others[0])) ? others[0] : undefined);
    const digits = free.filter(({ symbol, count }) => isDigits(symbol) && count > 1);
    // Many digits between walls that are none say what each step costs.
    const hasCosts =
      digits.includes(floor[0]) && digits.length > 2 && wall && !isDigits(wall.symbol);
    return {
      walls: [...(rim ? [rim] : []), ...(wall ? kinOf(grid, wall) : [])],
      floor: hasCosts ? free.filter(({ symbol }) => isDigits(symbol)) : floor,
      custom: customFor(grid, wall, floor[0]),
      hasFrame: wall !== undefined && wall === framing,
    };
  };

  const outerWall = unnamed(frameOf(grid)?.sign);
  const links = outerWall ? linksIn(grid, outerWall) : [];
  if (outerWall && links.length === 2) {
    const rooms = mainSigns(free.filter((sign) => sign !== outerWall && !links.includes(sign)));
    return [{ walls: [outerWall], floor: [...rooms.slice(0, 1), ...links], custom: CUSTOM.strong }];
  }
  const blanks = main.filter((sign) => isBlank(sign.symbol) && sign !== framing);
  const hasSolid = free.some(({ symbol, count }) => count > 1 && !isUsualFloor(symbol));
  const space = blanks.filter(({ symbol }) => symbol === ' ');
  // Beside nothing but spaces, even dots are the wall.
  const plainFloor = hasSolid || framing || rim ? blanks : space;
  if (plainFloor.length > 0) return [keyWith(plainFloor)];
  const openMain = mainSigns(grid.signs.filter((sign) => sign !== rim)).filter((sign) =>
    open.includes(sign),
  );
  if (openMain.length > 0 && main.length < 2) return [keyWith(openMain)];
  if (main.length > 1)
    return main
      .slice(0, MOST_MAIN_SIGNS + 1)
      .reverse()
      .map((sign) => keyWith([sign]));
  const walls = [...among(grid, `${BLOCKS}Xx`), ...(framing ? [framing] : [])].filter(unnamed);
  const floor = main.filter((sign) => !walls.includes(sign));
  return [{ walls: [...new Set(walls)], floor, custom: CUSTOM.none }];
}

/** Whether the file is held to the exercise's own format. */
export const isStrict = (grid: Grid, given: Given) =>
  isExercise(grid) && !given.wall && !given.open;

/** The keys that a grid may have. A format or the player's word leaves only one. */
export function keysFor(grid: Grid, given: Given): Key[] {
  const only = (walls: Sign[], floor: Sign[]) => [
    { walls, floor: floor.filter((sign) => !walls.includes(sign)), custom: CUSTOM.strong },
  ];
  if (given.wall) {
    const walls = signsWith('wall', grid, given);
    const rest = grid.signs.filter((sign) => !walls.includes(sign));
    return only(walls, grid.kind === 'map' ? rest : mainSigns(rest).slice(0, 1));
  }
  const open = signsWith('open', grid, given);
  const named = ROLES.flatMap((role) => signsWith(role, grid, given));
  const unnamed = (signs: Sign[]) => signs.filter((sign) => !named.includes(sign));
  if (grid.kind === 'map') return only(unnamed(among(grid, MAP_WALLS)), grid.signs);
  if (grid.kind === 'picture') return only(unnamed(among(grid, BLOCKS)), grid.signs);
  if (isExercise(grid) && !open.some(({ symbol }) => isUsualWall(symbol)))
    return only(unnamed(among(grid, 'Xx')), unnamed(among(grid, EXERCISE + DOTS)));
  const keys = grid.kind === 'strokes' ? strokeKeys(grid) : cellKeys(grid, open, named);
  return keys.map((key) => ({ ...key, walls: unnamed(key.walls) }));
}
