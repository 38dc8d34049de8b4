// The rules of a match: two sides shoot the green turtle, and each tries to sink its own colour first.
import type { Game } from '../../../../engine/move-log';
import { ILLEGAL_MOVE, type Rules } from '../../../../engine/rules';
import { isLegalShot, type Shot } from '../physics/shot';
import { takeBack, withoutPast } from '../round/past';
import { MOST_SHOTS } from '../round/round';
import { shot as shotSchema } from '../table/schemas';
import {
  CUE,
  leftOf,
  newMatch,
  playShot,
  sunkOf,
  winnerOf,
  type Match,
  type Side,
  type Venue,
} from './match';

/** The computer at three strengths, a friend at the same device, and a friend who plays by link. */
export const OPPONENTS = ['weak', 'fair', 'strong', 'friend', 'link'] as const;
export type Opponent = (typeof OPPONENTS)[number];

export interface MatchSetup extends Venue {
  /** The side that breaks. */
  first: Side;
  opponent: Opponent;
  /** For a match by link: its id, and the player's side in it. */
  link?: { id: string; side: Side };
}

export type MatchGame = Game<MatchSetup, Match, Shot>;

/** Returns undefined if both sides play at this device. */
export const ownSideOf = ({ opponent, link }: MatchSetup): Side | undefined =>
  opponent === 'friend' ? undefined : (link?.side ?? 'blue');

export const matchRules: Rules<MatchSetup, Match, Shot> = {
  start: (setup) => ({ ...newMatch(setup.first, setup), ownSide: ownSideOf(setup) }),
  apply: (match, shot) =>
    shot.turtle === CUE && isLegalShot(match.positions, shot)
      ? playShot(match, shot)
      : ILLEGAL_MOVE,
  outcome(match) {
    const winner = winnerOf(match);
    // If both sides play at this device, either one's win is shown as a win.
    return winner && (winner === (match.ownSide ?? winner) ? 'won' : 'lost');
  },
  progress({ positions, ownSide = 'blue' }) {
    const sunk = sunkOf(positions, ownSide);
    return sunk / Math.max(1, sunk + leftOf(positions, ownSide));
  },
  takeBack,
  hashed: withoutPast,
  moveSchema: shotSchema,
  mostMoves: MOST_SHOTS,
};
