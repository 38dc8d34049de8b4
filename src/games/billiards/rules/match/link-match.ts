import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import {
  CUE,
  newMatch,
  otherSide,
  playShot,
  winnerOf,
  type Match,
  type Side,
  type Venue,
} from './match';
import { isPlayable } from '../rerun';

/** The green turtle's velocity. */
export type Stroke = [vx: number, vy: number];

/** A whole match, as one side knows it. Blue breaks. */
export interface LinkMatch extends Venue {
  id: string;
  side: Side;
  /** In a stored match the friend's name, and in a link the sender's. */
  name: string;
  strokes: Stroke[];
}

export const strokesOf = ({ turns }: Match) =>
  turns.map(({ shot: { vx, vy } }): Stroke => [vx, vy]);

/** The match that the strokes make, and who played each. */
export function replayed({ table, rack, strokes }: LinkMatch): { match: Match; sides: Side[] } {
  let match = newMatch('blue', { table, rack });
  const sides = strokes.map(([vx, vy]) => {
    const shot = { turtle: CUE, vx, vy };
    const { turn } = match;
    if (winnerOf(match) || !isPlayable(match, shot)) throw new Refusal(say('input.damaged'));
    match = playShot(match, shot);
    return turn;
  });
  return { match, sides };
}

const beginsWith = (all: Stroke[], start: Stroke[]) =>
  start.every(([vx, vy], index) => all.at(index)?.[0] === vx && all.at(index)?.[1] === vy);

export const followsFrom = (later: LinkMatch, earlier: LinkMatch) =>
  later.table === earlier.table &&
  later.rack === earlier.rack &&
  beginsWith(later.strokes, earlier.strokes);

/** The player's match with a friend's turn added. Refuses a link that would undo or change anything. */
export function withTurn(stored: LinkMatch | undefined, link: LinkMatch): LinkMatch {
  const { match, sides } = replayed(link);
  const isWholeTurn = sides.at(-1) === link.side && (match.turn !== link.side || winnerOf(match));
  if (!isWholeTurn) throw new Refusal(say('input.damaged'));
  if (!stored) return { ...link, side: otherSide(link.side) };
  const isKnown = followsFrom(stored, link);
  if (isKnown && link.strokes.length < stored.strokes.length)
    throw new Refusal(say('billiards.link.older'));
  if (isKnown && link.side === stored.side) throw new Refusal(say('billiards.link.own'));
  if (!followsFrom(link, stored) || sides.slice(stored.strokes.length).includes(stored.side))
    throw new Refusal(say('billiards.link.doesNotFollow'));
  return { ...stored, name: link.name || stored.name, strokes: link.strokes };
}
