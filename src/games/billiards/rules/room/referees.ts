import { length, range } from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import { TIMES } from '../../../../rooms/protocol/limits';
import type { Computer, Referee, RefereeView } from '../../../../rooms/protocol/room-game';
import { COURSE_NAMES, HOLES } from '../golf/golf';
import { chooseShot } from '../match/computer';
import type { Venue } from '../match/match';
import { MATCH_TABLE_NAMES } from '../match/tables';
import { adjustedShot, FULL_POWER, type Shot } from '../physics/shot';
import { afterShot, phaseOf, type Round } from '../round/round';
import { distanceMapTo } from '../solver/distance-map';
import { circlesOf } from '../table/layout';
import {
  HOLE_TIME,
  presentScore,
  ROOM_HOLES,
  type GolfDeal,
  type RoomGolf,
  type RoomGolfMove,
} from './golf';
import { rivalOf, TURN_TIME, type RoomMatch, type RoomMatchMove } from './match';

/** Makes a computer that shoots some seconds after the last move, by when that has rolled out. */
function shooter<Deal, State, Move>(
  random: Random,
  choose: (state: State) => Move | undefined,
): Computer<Deal, State, Move> {
  let wait = random.between(3000, 6000);
  return ({ moves, state }, time, move) => {
    const shot = time >= (moves.at(-1)?.time ?? 0) + wait && choose(state);
    if (!shot) return;
    wait = random.between(4500, 7500);
    move(shot);
  };
}

/** Tries a few shots, and plays the one that ends nearest to the pond, a little off. */
function golfShot(round: Round, tries: number, random: Random): Shot {
  const wayFrom = distanceMapTo(circlesOf(round.layout, 'pond'), round.layout, true);
  const full = { turtle: 0, vx: FULL_POWER, vy: 0 };
  const [{ shot }] = range(tries)
    .map(() => {
      const tried = adjustedShot(full, random.between(0, 360), random.between(0.3, 1));
      const after = afterShot(round, tried);
      const way = phaseOf(after) === 'solved' ? 0 : wayFrom(after.positions[0]);
      return { shot: tried, cost: way + 500 * after.penalties + length(tried.vx, tried.vy) };
    })
    .sort((a, b) => a.cost - b.cost);
  return adjustedShot(shot, random.between(-1.5, 1.5));
}

export const golfReferee: Referee<GolfDeal, RoomGolf, RoomGolfMove> = {
  lingers: HOLE_TIME.linger,
  deal(random) {
    // The holes of a course get harder, so one is taken from each third.
    const third = HOLES / ROOM_HOLES;
    const holes = range(ROOM_HOLES).map((index) => index * third + random.below(third));
    return { course: random.pick(COURSE_NAMES), holes };
  },
  computer(random) {
    const tries = 12 + random.below(16);
    return shooter<GolfDeal, RoomGolf, RoomGolfMove>(random, (golf) =>
      presentScore(golf) === undefined ? golfShot(golf.round, tries, random) : undefined,
    );
  },
  // Everyone goes on together, once all have finished the hole or its time is up.
  watch() {
    let hole = 0;
    let endsAt = HOLE_TIME.play + HOLE_TIME.linger;
    return (round) => {
      const { boards, time } = round;
      const here = boards.filter(({ isAway }) => !isAway).map(({ game }) => game.state);
      const isIn = (golf: RoomGolf) => golf.scores.length === hole && presentScore(golf);
      if (here.length > 0 && here.every(isIn)) endsAt = Math.min(endsAt, time + HOLE_TIME.linger);
      if (time < endsAt || hole === ROOM_HOLES) return;
      hole++;
      endsAt = time + HOLE_TIME.play + HOLE_TIME.linger;
      boards.forEach((_, index) => round.order(index, 'nextHole'));
    };
  },
};

interface Pair {
  /** The index of Blue's board. */
  blue: number;
  /** The board whose turn it is. It is undefined once the match is over. */
  due?: number;
  /** How many shots have been passed on, and when the last one was. */
  shots: number;
  since: number;
}

/** Passes each shot on to the rival, and ends the match if a turn takes too long. */
function watchPair(round: RefereeView<Venue, RoomMatch, RoomMatchMove>, pair: Pair): void {
  const { due } = pair;
  if (due === undefined) return;
  const { game, isOver, isAway } = round.boards[due];
  const shots = game.state.shots.slice(pair.shots);
  if (shots.length > 0) {
    for (const { shot } of shots) round.order(rivalOf(due), { rival: shot });
    pair.shots += shots.length;
    pair.since = round.time;
    pair.due = isOver ? undefined : pair.blue + Number(game.state.round.turn === 'yellow');
  } else if (round.time > pair.since + (isAway ? TIMES.away : TURN_TIME + TIMES.lastMoves)) {
    pair.due = undefined;
    round.order(due, 'lost');
    round.order(rivalOf(due), 'won');
  }
}

export const matchReferee: Referee<Venue, RoomMatch, RoomMatchMove> = {
  lingers: 6000,
  deal: (random) => ({
    table: random.pick(MATCH_TABLE_NAMES),
    rack: random.pick(['ring', 'diamond']),
  }),
  boardsFor: (players) => players + (players % 2),
  computer: (random) =>
    shooter<Venue, RoomMatch, RoomMatchMove>(random, ({ round, side }) =>
      round.turn === side ? chooseShot(round, 'weak', random) : undefined,
    ),
  watch() {
    const pairs: Pair[] = [];
    return (round) => {
      for (const pair of range(round.boards.length / 2))
        watchPair(round, (pairs[pair] ??= { blue: 2 * pair, due: 2 * pair, shots: 0, since: 0 }));
    };
  },
};
