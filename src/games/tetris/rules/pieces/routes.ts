import type { Falling, Spin } from '../play/playfield';
import { spinOf } from '../play/scoring';
import { turnIn } from './kicks';
import { cellsOf, moved, type Piece } from './pieces';
import type { Well } from './well';

/** One press of a key. `farLeft`, `farRight` and `soft` hold it until the piece stops. */
export type Key = 'left' | 'right' | 'farLeft' | 'farRight' | 'turn' | 'turnBack' | 'flip' | 'soft';

/** A key, or a step of one row down. */
export type Step = Key | 'down';

type Pose = Pick<Falling, 'piece' | 'kick'>;

/** Where a piece comes to rest. */
export interface Place {
  piece: Piece;
  spin: Spin;
}

/** A place, with the keys that lead to it. A hard drop follows the keys. */
export interface Route<K extends Step = Key> extends Place {
  keys: K[];
}

/** If two routes are equally short, the one whose keys come first in this list is chosen. */
const IN_THE_AIR: Key[] = ['left', 'right', 'farLeft', 'farRight', 'turn', 'turnBack', 'flip'];

export const STEPS = [...IN_THE_AIR, 'soft', 'down'] as const;

/** Names a place by its cells, so that a piece which looks the same after a turn gets the same name. */
function nameOf({ piece, spin }: Place): string {
  const cells = cellsOf(piece).map(({ x, y }) => 32 * y + x);
  return cells.sort().join() + spin;
}

/** Returns undefined if the key cannot move the piece. */
export function afterKey(well: Well, piece: Piece, key: Step): Pose | undefined {
  if (key === 'turn' || key === 'turnBack' || key === 'flip')
    return turnIn(well, piece, key === 'flip' ? 2 : key === 'turn' ? 1 : -1);
  const dy = Number(key === 'soft' || key === 'down');
  const sideways = key === 'left' || key === 'farLeft' ? -1 : 1;
  const dx = dy > 0 ? 0 : sideways;
  const most = key === 'left' || key === 'right' || key === 'down' ? 1 : Infinity;
  let steps = 0;
  while (steps < most && well.fits(piece, dx * (steps + 1), dy * (steps + 1))) steps++;
  return steps > 0 ? { piece: moved(piece, dx * steps, dy * steps) } : undefined;
}

function routeUnder<K extends Step>(well: Well, pose: Pose, keys: K[]): Route<K> {
  const piece = well.landingOf(pose.piece);
  return { piece, spin: piece.y === pose.piece.y ? spinOf(well, pose) : 'none', keys };
}

/** Searches breadth first, so that the shortest routes come first. */
function* routesBy<K extends Step>(keys: K[], well: Well, start: Pose): Generator<Route<K>> {
  const waiting = [{ piece: start.piece, kick: start.kick, keys: [] as K[] }];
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

function firstRouteTo<K extends Step>(place: Place, routes: Iterable<Route<K>>) {
  const name = nameOf(place);
  for (const route of routes) if (nameOf(route) === name) return route;
  return undefined;
}

export const routeTo = (well: Well, start: Pose, place: Place): Route | undefined =>
  firstRouteTo(place, allRoutes(well, start));

/** Unlike `routeTo`, this also finds a place that needs the piece to stop half-way down. */
export const stepsTo = (well: Well, start: Pose, place: Place): Step[] | undefined =>
  firstRouteTo(place, routesBy([...STEPS], well, start))?.keys;
