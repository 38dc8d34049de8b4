// A room's golf: a few holes, with everyone on the same hole at once.
import * as v from 'valibot';
import { integerIn } from '../../../../core/limits';
import { ILLEGAL_MOVE } from '../../../../engine/rules';
import type { Figure, RoomGame } from '../../../../rooms/protocol/room-game';
import { COURSES } from '../golf/courses';
import { COURSE_NAMES, HOLES, scoreOnHole, shotLimitOf, type Hole } from '../golf/golf';
import { MOST_SHOTS_ON_HOLE } from '../golf/rules';
import { isLegalShot, type Shot } from '../physics/shot';
import { afterShot, newRound } from '../round/round';
import { shot as shotSchema } from '../table/schemas';
import type { RoomTable } from './table';

export const ROOM_HOLES = 3;
/** The milliseconds that players have for a hole, and for which its last shot is then shown. */
export const HOLE_TIME = { play: 45_000, linger: 5000 };

const dealSchema = v.object({
  course: v.picklist(COURSE_NAMES),
  holes: v.pipe(v.array(integerIn({ min: 0, max: HOLES - 1 })), v.length(ROOM_HOLES)),
});

export type GolfDeal = v.InferOutput<typeof dealSchema>;

export interface RoomGolf extends RoomTable {
  holes: Hole[];
  /** The scores of the holes that are behind the player. */
  scores: number[];
}

/** `nextHole` is the server's order. */
export type RoomGolfMove = Shot | 'nextHole';

export const holeNumberOf = ({ scores }: RoomGolf) => Math.min(scores.length + 1, ROOM_HOLES);

export const presentHole = (golf: RoomGolf) => golf.holes[holeNumberOf(golf) - 1];

/** Returns undefined until the player has finished the present hole. */
export const presentScore = (golf: RoomGolf) => scoreOnHole(presentHole(golf), golf.round);

const worstScoreOn = (hole: Hole) => shotLimitOf(hole) + 1;

function apply(golf: RoomGolf, move: RoomGolfMove) {
  const { round, holes } = golf;
  if (move === 'nextHole') {
    const scores = [...golf.scores, presentScore(golf) ?? worstScoreOn(presentHole(golf))];
    const next = holes.at(scores.length);
    return { ...golf, scores, ...(next && { round: newRound(next.layout), shots: [] }) };
  }
  if (presentScore(golf) !== undefined || !isLegalShot(round.positions, move)) return ILLEGAL_MOVE;
  const after = afterShot(round, move);
  return { ...golf, round: after, shots: [...golf.shots, { shot: move, before: round, after }] };
}

/** The score of each hole, or undefined for one that the player has not finished. */
export const cardIn = (golf: RoomGolf) =>
  golf.holes.map((_, index) =>
    index === golf.scores.length ? presentScore(golf) : golf.scores.at(index),
  );

const progress = (golf: RoomGolf) =>
  cardIn(golf).filter((score) => score !== undefined).length / ROOM_HOLES;

export const roomGolf: RoomGame<GolfDeal, RoomGolf, RoomGolfMove> = {
  timeLimit: ROOM_HOLES * HOLE_TIME.play + (ROOM_HOLES - 1) * HOLE_TIME.linger,
  dealSchema,
  isOrder: (move) => move === 'nextHole',
  rules: {
    start({ deal }) {
      const holes = deal.holes.map((index) => COURSES[deal.course][index]);
      const round = newRound(holes[0].layout);
      return { scenery: deal.course, holes, round, shots: [], scores: [] };
    },
    apply,
    outcome: (golf) => (progress(golf) === 1 ? 'won' : undefined),
    progress,
    hashed: ({ round, scores }) => ({ round, scores }),
    moveSchema: v.union([shotSchema, v.literal('nextHole')]),
    mostMoves: ROOM_HOLES * MOST_SHOTS_ON_HOLE,
  },
  standing({ state }, { isFinal }) {
    const total = cardIn(state).reduce<number>(
      (sum, score, index) => sum + (score ?? worstScoreOn(state.holes[index])),
      0,
    );
    const behind = state.scores.reduce((sum, score) => sum + score, 0);
    const present = cardIn(state).at(state.scores.length);
    const soFar: Figure[] = [
      ['shots', behind],
      ...(present ? [['lastHole', present] as Figure] : []),
    ];
    return {
      rank: [-total],
      figures: isFinal ? [['shots', total]] : soFar,
      progress: progress(state),
    };
  },
};
