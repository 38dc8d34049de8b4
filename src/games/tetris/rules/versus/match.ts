import { Random } from '../../../../core/random';
import type { OpponentId } from '../computer/opponents';
import { newDeal, type Deal } from '../pieces/deal';
import { advance, input, newGame } from '../play/game';
import type { Game, Input } from '../play/state';
import type { VersusRules } from './rules';

export const SIDES = [0, 1] as const;

/** 0 is the player's, or the first player's. */
export type Side = (typeof SIDES)[number];

export type Rival = OpponentId | 'friend';

export const ROUNDS_TO_WIN = 2;
/** A round in which both top out at once counts for neither, and two idle players always do. */
export const MOST_ROUNDS = 5;
/** Milliseconds for which a round's end stays on show, and for which the next one counts down. */
export const BREAK = { result: 2000, countdown: 1350 };
/** So long an attack is on its way, and can only be cancelled. */
const FLIGHT_TIME = 1000;

/** A match as its pieces and timed inputs. A `Match` is one too. */
export interface MatchRecording {
  rules: VersusRules;
  rival: Rival;
  seed: number;
  time: number;
  rounds: { deal: Deal; inputs: Input[][] }[];
}

/** Both wells take their pieces and their gaps from one deal. */
export interface Round {
  deal: Deal;
  inputs: Input[][];
  games: Game[];
  /** By the match's clock. */
  startsAt: number;
}

export interface Match extends MatchRecording {
  rounds: Round[];
  /** The last of them. */
  round: Round;
  /** The deals of the recording that is being played back. */
  known: Deal[];
  onRound?: () => void;
}

type Terms = Pick<Match, 'rules' | 'seed' | 'known'>;

function newRound({ rules, seed, known }: Terms, number: number, startsAt: number): Round {
  const deal = known.at(number) ?? newDeal(Random.seeded(`${seed} ${number}`));
  const games = SIDES.map(() => newGame(rules, deal));
  return { deal, games, inputs: games.map(({ inputs }) => inputs), startsAt };
}

export function newMatch(
  rules: VersusRules,
  rival: Rival,
  seed: number,
  known: Deal[] = [],
): Match {
  const round = newRound({ rules, seed, known }, 0, 0);
  return { rules, rival, seed, known, time: 0, round, rounds: [round] };
}

export const isDecided = ({ games }: Round) =>
  games[0].phase !== 'playing' || games[1].phase !== 'playing';

export const winnerOfRound = (round: Round) =>
  isDecided(round) ? SIDES.find((side) => round.games[side].phase === 'playing') : undefined;

export const winsOf = ({ rounds }: Match) =>
  SIDES.map((side) => rounds.filter((round) => winnerOfRound(round) === side).length);

export const isOver = (match: Match) =>
  isDecided(match.round) &&
  (match.rounds.length >= MOST_ROUNDS || winsOf(match).includes(ROUNDS_TO_WIN));

/** Nothing for a draw. */
export function leaderOf(match: Match): Side | undefined {
  const wins = winsOf(match);
  return SIDES.find((side) => wins[side] > wins[1 - side]);
}

/** Whether the wells take inputs. */
export const isInPlay = ({ round, time }: Match) => time >= round.startsAt && !isDecided(round);

/** Attacks cross between two milliseconds, so neither side gains by being first within one. */
function tick({ games }: Round): void {
  for (const side of SIDES) {
    const from = games[side];
    const to = games[1 - side];
    if (from.outgoing.length > 0)
      to.incoming.push(
        ...from.outgoing.splice(0).map((rows) => ({ rows, due: to.time + FLIGHT_TIME })),
      );
  }
  for (const game of games) advance(game, game.time + 1);
}

/** Runs the match up to `time`. `play` is called for each millisecond of a round, and may make inputs. */
export function advanceMatch(match: Match, time: number, play?: (round: Round) => void): void {
  while (match.time + 1 <= time) {
    const { round } = match;
    if (isInPlay(match)) play?.(round);
    if (isOver(match)) return;
    if (isInPlay(match)) tick(round);
    match.time++;
    if (
      isDecided(round) &&
      !isOver(match) &&
      match.time >= round.startsAt + round.games[0].time + BREAK.result
    ) {
      match.round = newRound(match, match.rounds.length, match.time + BREAK.countdown);
      match.rounds.push(match.round);
      match.onRound?.();
    }
  }
}

/** Brings `match` to `time` in the recording. Going back, or without a match, it starts afresh. */
export function seekMatch(recording: MatchRecording, time: number, match?: Match): Match {
  const { rules, rival, seed, rounds } = recording;
  const played =
    match && match.time <= time
      ? match
      : newMatch(
          rules,
          rival,
          seed,
          rounds.map(({ deal }) => deal),
        );
  const play = ({ games }: Round) =>
    games.forEach((game, side) => {
      const inputs = rounds.at(played.rounds.length - 1)?.inputs[side] ?? [];
      while (game.phase === 'playing' && inputs.at(game.inputs.length)?.time === game.time)
        input(game, inputs[game.inputs.length].action, inputs[game.inputs.length].value);
    });
  advanceMatch(played, Math.min(time, recording.time), play);
  if (isInPlay(played)) play(played.round);
  return played;
}

/** One side's pieces, attack and time, over all rounds. */
export function totalsOf({ rounds }: Match, side: Side) {
  const sum = (name: 'piecesPlaced' | 'attackMade' | 'time') =>
    rounds.reduce((total, { games }) => total + games[side][name], 0);
  return { piecesPlaced: sum('piecesPlaced'), attackMade: sum('attackMade'), time: sum('time') };
}
