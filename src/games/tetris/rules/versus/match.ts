import { Random } from '../../../../core/random';
import type { OpponentId } from '../computer/opponents';
import { copyOfDeal, newDeal, type Deal } from '../pieces/deal';
import type { Input, Playfield, PlayfieldEvent } from '../play/playfield';
import { advance, applyInput, newPlayfield } from '../play/simulation';
import type { VersusConfig } from './configs';

export const SIDES = [0, 1] as const;

/** Side 0 is the player, or the first of two friends. */
export type Side = (typeof SIDES)[number];

export type Rival = OpponentId | 'friend';

export const ROUNDS_TO_WIN = 2;
/** A round is drawn if both sides top out at once, as two idle players always do. So a match needs a limit. */
export const MOST_ROUNDS = 5;
/** The milliseconds for which a round's result is shown, and then those of the next round's countdown. */
export const BREAK = { result: 2000, countdown: 1350 };
/** The milliseconds for which an attack is on its way. During that time it can be cancelled, but cannot rise. */
export const FLIGHT_TIME = 1000;

export const LONGEST_MATCH = { hours: 2, time: 2 * 60 * 60 * 1000 };
/** A round ends within a quarter of an hour, because the floor rises ever faster. */
export const MOST_PIECES_A_ROUND = 10_000;
export const MOST_MATCH_INPUTS = 120_000;

export interface MatchSetup {
  config: VersusConfig;
  rival: Rival;
  seed: number;
  /** The deals of the rounds that a replay knows. Any other round is dealt from the seed. */
  deals: Deal[];
}

export interface MatchInput extends Input {
  side: Side;
}

export type MatchEvent = PlayfieldEvent & { side: Side };

export interface Round {
  /** Both playfields take their pieces and their gaps from this one deal. */
  deal: Deal;
  fields: Playfield[];
  /** The time of the match at which the round's countdown ends. */
  startsAt: number;
}

export interface Match extends MatchSetup {
  time: number;
  rounds: Round[];
  /** The last of the rounds. */
  round: Round;
  events: MatchEvent[];
}

function newRound({ config, seed, deals }: MatchSetup, number: number, startsAt: number): Round {
  const known = deals.at(number);
  const deal = known ? copyOfDeal(known) : newDeal(Random.seeded(`${seed} ${number}`));
  return { deal, fields: SIDES.map(() => newPlayfield(config, deal)), startsAt };
}

export function newMatch(setup: MatchSetup): Match {
  const round = newRound(setup, 0, 0);
  return { ...setup, time: 0, round, rounds: [round], events: [] };
}

export const isDecided = ({ fields }: Round) =>
  fields[0].phase !== 'playing' || fields[1].phase !== 'playing';

export const winnerOfRound = (round: Round) =>
  isDecided(round) ? SIDES.find((side) => round.fields[side].phase === 'playing') : undefined;

export const winsOf = ({ rounds }: Match) =>
  SIDES.map((side) => rounds.filter((round) => winnerOfRound(round) === side).length);

export const isOver = (match: Match) =>
  isDecided(match.round) &&
  (match.rounds.length >= MOST_ROUNDS || winsOf(match).includes(ROUNDS_TO_WIN));

/** The side that has won more rounds. Returns undefined for a draw. */
export function leaderOf(match: Match): Side | undefined {
  const wins = winsOf(match);
  return SIDES.find((side) => wins[side] > wins[1 - side]);
}

/** Whether a round is being played. The playfields take no input during a break. */
export const isInPlay = ({ round, time }: Match) => time >= round.startsAt && !isDecided(round);

/**
 * Runs one millisecond. Attacks are delivered only here, so neither side gains by moving first within a millisecond.
 */
function tick({ fields }: Round): void {
  for (const side of SIDES) {
    const from = fields[side];
    const to = fields[1 - side];
    if (from.outgoing.length > 0)
      to.incoming.push(
        ...from.outgoing.splice(0).map((rows) => ({ rows, due: to.time + FLIGHT_TIME })),
      );
  }
  for (const field of fields) advance(field, field.time + 1);
}

function collectEvents({ round, events }: Match): void {
  for (const side of SIDES) {
    const own = round.fields[side].events;
    if (own.length > 0) for (const event of own.splice(0)) events.push({ ...event, side });
  }
}

export function applyMatchInput(match: Match, input: MatchInput): void {
  applyInput(match.round.fields[input.side], input);
  collectEvents(match);
}

/** Runs the match up to a time, or up to its end. It begins each new round after a break. */
export function advanceMatch(match: Match, until: number): void {
  while (match.time + 1 <= until && !isOver(match)) {
    const { round } = match;
    if (isInPlay(match)) {
      tick(round);
      collectEvents(match);
    }
    match.time++;
    const breakEnds = round.startsAt + round.fields[0].time + BREAK.result;
    if (isDecided(round) && match.time >= breakEnds && !isOver(match)) {
      match.round = newRound(match, match.rounds.length, match.time + BREAK.countdown);
      match.rounds.push(match.round);
    }
  }
}

/** One side's pieces, attack and time, over all rounds. */
export function totalsOf({ rounds }: Match, side: Side) {
  const sum = (name: 'piecesPlaced' | 'attackMade' | 'time') =>
    rounds.reduce((total, { fields }) => total + fields[side][name], 0);
  return { piecesPlaced: sum('piecesPlaced'), attackMade: sum('attackMade'), time: sum('time') };
}
