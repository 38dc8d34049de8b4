// A room's live match. Boards 0 and 1 meet, then 2 and 3, and so on. Each gets the other's shots as orders.
import * as v from 'valibot';
import { Refusal } from '../../../../core/refusal';
import { ILLEGAL_MOVE, type Outcome } from '../../../../engine/rules';
import type { RoomGame } from '../../../../rooms/protocol/room-game';
import { newMatch, otherSide, sunkOf, type Match, type Side, type Venue } from '../match/match';
import { matchRules } from '../match/rules';
import { MATCH_TABLE_NAMES, MATCH_TABLES, RACK_NAMES } from '../match/tables';
import type { Shot } from '../physics/shot';
import { MOST_SHOTS } from '../round/round';
import { shot as shotSchema } from '../table/schemas';
import type { RoomTable } from './table';

/** A player who takes more milliseconds than this over a turn loses, so that nobody can sit on a lead. */
export const TURN_TIME = 60_000;

export interface RoomMatch extends RoomTable {
  round: Match;
  side: Side;
  /** How the match ended, if a turn took too long. */
  byTime?: Outcome;
}

/** The player's own shot, or one of the server's orders: the rival's shot, or the end by time. */
export type RoomMatchMove = Shot | { rival: Shot } | Outcome;

export const rivalOf = (board: number) => board ^ 1;

export const isOwnShot = (move: RoomMatchMove): move is Shot =>
  typeof move === 'object' && 'turtle' in move;

function apply(match: RoomMatch, move: RoomMatchMove) {
  if (typeof move === 'string') return { ...match, byTime: move };
  const before = match.round;
  if (isOwnShot(move) !== (before.turn === match.side)) return ILLEGAL_MOVE;
  const shot = isOwnShot(move) ? move : move.rival;
  const after = matchRules.apply(before, shot);
  if (after instanceof Refusal) return after;
  return { ...match, round: after, shots: [...match.shots, { shot, before, after }] };
}

const outcome = ({ round, byTime }: RoomMatch) => byTime ?? matchRules.outcome(round);

export const roomMatch: RoomGame<Venue, RoomMatch, RoomMatchMove> = {
  timeLimit: 360_000,
  dealSchema: v.object({ table: v.picklist(MATCH_TABLE_NAMES), rack: v.picklist(RACK_NAMES) }),
  isOrder: (move) => !isOwnShot(move),
  rules: {
    start({ deal, index }) {
      const side = index % 2 === 0 ? 'blue' : 'yellow';
      const round = { ...newMatch('blue', deal), ownSide: side } as const;
      return { scenery: MATCH_TABLES[deal.table].scenery, side, round, shots: [] };
    },
    apply,
    outcome,
    progress: ({ round }) => matchRules.progress(round),
    hashed: ({ round: { positions, turn }, byTime }) => ({ positions, turn, byTime }),
    moveSchema: v.union([shotSchema, v.object({ rival: shotSchema }), v.picklist(['won', 'lost'])]),
    mostMoves: MOST_SHOTS,
  },
  // If time runs out, the side with more turtles in is ahead.
  standing({ state }) {
    const { round, side } = state;
    const own = sunkOf(round.positions, side);
    const against = sunkOf(round.positions, otherSide(side));
    const ending = outcome(state);
    return {
      rank: [ending ? (ending === 'won' ? 1 : -1) : Math.sign(own - against)],
      figures: [
        ['turtles', own],
        ['against', against],
      ],
      progress: matchRules.progress(round),
    };
  },
};
