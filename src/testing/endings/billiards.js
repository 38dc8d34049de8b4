import { range } from '../../core/geometry';
import { Random } from '../../core/random';
import solutions from '../../games/billiards/rules/golf/course-solutions.json';
import { holeIndexOf, playerOf } from '../../games/billiards/rules/golf/golf';
import { CUE, playShot, sunkOf, winnerOf } from '../../games/billiards/rules/match/match';
import { PUZZLES } from '../../games/billiards/rules/puzzles/puzzles';
import { afterShot, phaseOf } from '../../games/billiards/rules/round/round';
import { shoot } from '../drivers/billiards';
import { level, lost, usually, withEachStars, won } from './helpers';

/** A shot so weak that nothing moves. */
const idleShot = ({ turtle }) => ({ turtle, vx: 0, vy: 1e-9 });

function solveTable(mode, extraShots = 0) {
  const { solution, par } = mode.facts;
  range(extraShots && par - solution.length + extraShots).forEach(() =>
    shoot(mode, idleShot(solution[0])),
  );
  solution.forEach((shot) => shoot(mode, shot));
}

/** Tries seeded random shots until `isWanted` accepts one. */
function findShot(turtle, isWanted, random = Random.seeded(1)) {
  for (;;) {
    const shot = { turtle, vx: random.between(-9, 9), vy: random.between(-9, 9) };
    if (isWanted(shot)) return shot;
  }
}

const TABLE_WITH_SLEEPER = PUZZLES.find(({ idea }) => idea === 'knock');

function sinkOnlyTheShooter(mode) {
  const [{ turtle }] = mode.facts.solution;
  const isStuck = (shot) => phaseOf(afterShot(mode.session.state, shot)) === 'stuck';
  shoot(mode, findShot(turtle, isStuck));
}

function playCourse(mode) {
  const { session } = mode;
  while (!session.isOver) {
    if (playerOf(session.state) === undefined) mode.goOn();
    solutions[`garden-${holeIndexOf(session.state) + 1}`].forEach((shot) => shoot(mode, shot));
  }
}

/** The winner prefers shots that sink one of their own turtles, and the other side wastes its turns. */
const matchWonBy = (winner) => (mode) => {
  const random = Random.seeded(1);
  while (!mode.session.isOver) {
    const match = mode.session.state;
    const sinksOne = (shot) => {
      const after = playShot(match, shot);
      const hasSunk = sunkOf(after.positions, winner) > sunkOf(match.positions, winner);
      return (winnerOf(after) ?? winner) === winner && (hasSunk || random.chance(0.05));
    };
    shoot(
      mode,
      match.turn === winner ? findShot(CUE, sinksOne, random) : idleShot({ turtle: CUE }),
    );
  }
};
const against = (opponent) => (mode) => mode.choose({ opponent });

export const endings = {
  'billiards/puzzles': {
    ...withEachStars(solveTable),
    stuck: lost(sinkOnlyTheShooter, { begin: (mode) => mode.pick(TABLE_WITH_SLEEPER) }),
    'the last table': won((mode) => solveTable(mode), { begin: level(PUZZLES.length) }),
  },
  'billiards/golf': {
    'under par': won(playCourse),
    'a hole given up': won(usually('billiards/golf')),
    'two players': won(playCourse, { begin: (mode) => mode.begin(mode.session.state.course, 2) }),
  },
  'billiards/match': {
    won: won(matchWonBy('blue')),
    lost: lost(matchWonBy('yellow')),
    'won by a friend': won(matchWonBy('yellow'), { begin: against('friend') }),
  },
};
