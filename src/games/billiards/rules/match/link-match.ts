// A match by link is stored and sent as its shots alone.
import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import { logOf } from '../../../../engine/move-log';
import { resumed } from '../../../../engine/play';
import { statesUpTo } from '../round/past';
import { CUE, otherSide, winnerOf, type Match, type Side, type Venue } from './match';
import { matchRules, type MatchGame } from './rules';

/** A shot, as the velocity that it gives the green turtle. */
export type Velocity = [vx: number, vy: number];

/** A whole match, as one side knows it. Blue always breaks. */
export interface LinkMatch extends Venue {
  id: string;
  side: Side;
  /** In a stored match this is the friend's name, and in a link it is the sender's. */
  name: string;
  strokes: Velocity[];
}

/** Returns undefined for a match that is not played by link. */
export function toLinkMatch({ setup, moves }: MatchGame, name: string): LinkMatch | undefined {
  const { link, table, rack } = setup;
  return (
    link && { ...link, table, rack, name, strokes: moves.map(({ move }) => [move.vx, move.vy]) }
  );
}

/** Simulates every shot, which is too slow for the page's thread. Throws a `Refusal` if one breaks the rules. */
export function playLinkMatch({ id, side, table, rack, strokes }: LinkMatch): MatchGame {
  const setup = { table, rack, first: 'blue', opponent: 'link', link: { id, side } } as const;
  const shots = strokes.map(([vx, vy]) => ({ turtle: CUE, vx, vy }));
  return resumed(matchRules, logOf(setup, shots));
}

/** The side that played each shot. */
export const shootersIn = (match: Match): Side[] =>
  statesUpTo(match)
    .slice(0, -1)
    .map(({ turn }) => turn);

/** Whether `side` played the last shot, and has no more to play. */
export const hasEndedTurn = (match: Match, side: Side) =>
  match.previous?.turn === side && (match.turn !== side || winnerOf(match) !== undefined);

const beginsWith = (all: Velocity[], start: Velocity[]) =>
  start.every(([vx, vy], index) => all.at(index)?.[0] === vx && all.at(index)?.[1] === vy);

/** Whether `later` is the same match as `earlier`, with no shot changed or left out. */
export const followsFrom = (later: LinkMatch, earlier: LinkMatch) =>
  later.table === earlier.table &&
  later.rack === earlier.rack &&
  beginsWith(later.strokes, earlier.strokes);

/**
 * Returns the player's stored match with the friend's turn added. `match` is the state after the link's shots.
 * Throws a `Refusal` for a link that would undo or change a shot, or that plays for the wrong side.
 */
export function withTurn(stored: LinkMatch | undefined, link: LinkMatch, match: Match): LinkMatch {
  if (!hasEndedTurn(match, link.side)) throw new Refusal(say('input.damaged'));
  if (!stored) return { ...link, side: otherSide(link.side) };
  const isKnown = followsFrom(stored, link);
  if (isKnown && link.strokes.length < stored.strokes.length)
    throw new Refusal(say('billiards.link.older'));
  if (isKnown && link.side === stored.side) throw new Refusal(say('billiards.link.own'));
  const newShooters = shootersIn(match).slice(stored.strokes.length);
  if (!followsFrom(link, stored) || newShooters.includes(stored.side))
    throw new Refusal(say('billiards.link.doesNotFollow'));
  return { ...stored, name: link.name || stored.name, strokes: link.strokes };
}
