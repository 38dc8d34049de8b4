// The rules of a round of golf: nine holes for one to four players.
import * as v from 'valibot';
import { withItem } from '../../../../core/lists';
import type { Game } from '../../../../engine/move-log';
import { ILLEGAL_MOVE, type Rules } from '../../../../engine/rules';
import { isLegalShot, type Shot } from '../physics/shot';
import { statesUpTo, takeBack, withoutPast } from '../round/past';
import { afterShot, newRound, shotsTaken } from '../round/round';
import { firstPositions } from '../table/layout';
import { shot as shotSchema } from '../table/schemas';
import {
  cardOf,
  HIGHEST_PAR,
  holeIndexOf,
  HOLES,
  PLAYER_COATS,
  playerOf,
  playersIn,
  roundOf,
  SPARE_SHOTS,
  type Course,
  type Golf,
  type Hole,
} from './golf';

/** The most shots that all the players together can make on one hole. */
export const MOST_SHOTS_ON_HOLE = PLAYER_COATS.length * (HIGHEST_PAR + SPARE_SHOTS);

export interface GolfSetup {
  course: Course;
  players: number;
}

export type GolfMove = Shot | 'nextHole';

export type GolfGame = Game<GolfSetup, Golf, GolfMove>;

const firstRoundsOn = ({ layout }: Hole, players: number) =>
  PLAYER_COATS.slice(0, players).map((coat) =>
    newRound(
      layout,
      firstPositions(layout).map((turtle) => ({ ...turtle, coat })),
    ),
  );

function goToNextHole(golf: Golf) {
  const hole = golf.course.holes.at(golf.rounds.length);
  if (!hole || playerOf(golf) !== undefined) return ILLEGAL_MOVE;
  const rounds = [...golf.rounds, firstRoundsOn(hole, playersIn(golf))];
  return { course: golf.course, rounds, previous: golf };
}

function shoot(golf: Golf, shot: Shot) {
  const player = playerOf(golf);
  if (player === undefined || !isLegalShot(roundOf(golf, player).positions, shot))
    return ILLEGAL_MOVE;
  const hole = holeIndexOf(golf);
  const onHole = withItem(golf.rounds[hole], player, afterShot(roundOf(golf, player), shot));
  return { course: golf.course, rounds: withItem(golf.rounds, hole, onHole), previous: golf };
}

/** Only solo rounds are compared, so `progress`, `figure` and `elapsed` are those of the first player. */
export const golfRules: Rules<GolfSetup, Golf, GolfMove> = {
  start: ({ course, players }) => ({ course, rounds: [firstRoundsOn(course.holes[0], players)] }),
  apply: (golf, move) => (move === 'nextHole' ? goToNextHole(golf) : shoot(golf, move)),
  outcome: (golf) =>
    golf.rounds.length === HOLES && playerOf(golf) === undefined ? 'won' : undefined,
  progress: (golf) => cardOf(golf, 0).holesDone / HOLES,
  figure: (golf) => cardOf(golf, 0).total,
  elapsed: (golf) =>
    cardOf(golf, 0).total + (playerOf(golf) === 0 ? shotsTaken(roundOf(golf, 0)) : 0),
  takeBack,
  hashed: withoutPast,
  moveSchema: v.union([shotSchema, v.literal('nextHole')]),
  mostMoves: HOLES * (MOST_SHOTS_ON_HOLE + 1),
};

/** Every shot of a game, with its hole and with the player's round before and after it. */
export function shotsIn({ moves, state }: GolfGame) {
  const states = statesUpTo(state);
  return moves.flatMap(({ move: shot }, index) => {
    const player = playerOf(states[index]);
    if (shot === 'nextHole' || player === undefined) return [];
    const before = roundOf(states[index], player);
    const after = roundOf(states[index + 1], player);
    return [{ shot, hole: holeIndexOf(states[index]), before, after }];
  });
}
