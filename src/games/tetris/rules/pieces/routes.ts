import { turnIn } from './kicks';
import { cellsOf, moved, type Piece } from './pieces';
import { spinOf } from '../play/scoring';
import type { Falling, Spin } from '../play/state';
import type { Well } from './well';

/** One press of a key. `farLeft`, `farRight` and `soft` hold it until the piece stops. */
export type Key = 'left' | 'right' | 'farLeft' | 'farRight' | 'turn' | 'turnBack' | 'flip' | 'soft';

type Pose = Pick<Falling, 'piece' | 'kick'>;

/** Where a piece comes to rest. */
export interface Place {
  piece: Piece;
  spin: Spin;
}

/** The keys come before the hard drop. */
export interface Route extends Place {
  keys: Key[];
}

/** Of two routes of one length, the one whose keys come first here is taken. */
const IN_THE_AIR: Key[] = ['left', 'right', 'farLeft', 'farRight', 'turn', 'turnBack', 'flip'];

/** A piece that looks the same after a turn is in the same place. */
function nameOf({ piece, spin }: Place): string {
  const cells = cellsOf(piece).map(({ x, y }) => 32 * y + x);
  return cells.sort().join() + spin;
}

/** Nothing where the key moves nothing. */
export function afterKey(well: Well, piece: Piece, key: Key): Pose | undefined {
  if (key === 'turn' || key === 'turnBack' || key === 'flip')
    return turnIn(well, piece, key === 'flip' ? 2 : key === 'turn' ? 1 : -1);
  const [dx, dy] = key === 'soft' ? [0, 1] : [key === 'left' || key === 'farLeft' ? -1 : 1, 0];
  const most = key === 'left' || key === 'right' ? 1 : Infinity;
  let steps = 0;
  while (steps < most && well.fits(piece, dx * (steps + 1), dy * (steps + 1))) steps++;
  return steps > 0 ? { piece: moved(piece, dx * steps, dy * steps) } : undefined;
}

function routeUnder(well: Well, pose: Pose, keys: Key[]): Route {
  const piece = well.landingOf(pose.piece);
  return { piece, spin: piece.y === pose.piece.y ? spinOf(well, pose) : 'none', keys };
}

/** Breadth first, so that the shortest routes come first. */
function* routesBy(keys: Key[], well: Well, start: Pose): Generator<Route> {
  const waiting = [{ piece: start.piece, kick: start.kick, keys: [] as Key[] }];
  const idOf = ({ piece: { x, y, turn, shape }, kick }: Pose) =>
    ((64 * y + x) * 4 + turn) * 8 + (shape === 'T' ? (kick ?? 7) : 0);
  const seen = new Set([idOf(start)]);
  for (const pose of waiting) {
    yield routeUnder(well, pose, pose.keys);
    for (const key of keys) {
      const next = afterKey(well, pose.piece, key);
      if (!next || seen.has(idOf(next))) continue;
      seen.add(idOf(next));
      waiting.push({ piece: next.piece, kick: next.kick, keys: [...pose.keys, key] });
    }
  }
}

/** A soft drop takes time, so it is used only for places that no other keys reach. */
function* allRoutes(well: Well, { piece, kick }: Pose): Generator<Route> {
  yield* routesBy(IN_THE_AIR, well, { piece, kick });
  yield* routesBy([...IN_THE_AIR, 'soft'], well, { piece, kick });
}

/** Every place that a piece can reach, each by the fewest keys. */
export function routesFrom(well: Well, start: Pose): Route[] {
  const routes = new Map<string, Route>();
  for (const route of allRoutes(well, start)) {
    const name = nameOf(route);
    if (!routes.has(name)) routes.set(name, route);
  }
  return [...routes.values()];
}

export function routeTo(well: Well, start: Pose, place: Place): Route | undefined {
  const name = nameOf(place);
  for (const route of allRoutes(well, start)) if (nameOf(route) === name) return route;
  return undefined;
}
