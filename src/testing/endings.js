// Every kind of ending of every mode that has one, and a seeded way to reach it.
//   begin   chooses the level or the opponent, where the first game cannot end in this way
//   finish  plays the game in progress to this ending, whatever its deal
//   isWon, stars  what the result card must show
import { range } from '../core/geometry';
import { Random } from '../core/random';
import { LEVELS as FENCE_LEVELS } from '../games/balls/rules/levels/levels';
import solutions from '../games/billiards/rules/golf/course-solutions.json';
import { holeIndexOf, playerOf } from '../games/billiards/rules/golf/golf';
import { CUE, playShot, sunkOf, winnerOf } from '../games/billiards/rules/match/match';
import { PUZZLES } from '../games/billiards/rules/puzzles/puzzles';
import { afterShot, puzzlePhase } from '../games/billiards/rules/physics/round';
import { stageOf, STAGES } from '../games/maze/rules/journey/lands';
import { placeNow } from '../games/maze/rules/journey/trip';
import { HIDDEN } from '../games/mines/rules/board/field';
import { STAGES as LESSON_STAGES } from '../games/mines/rules/school/lessons';
import { answersTo } from '../games/mines/rules/school/exercise';
import { LONGEST_STALL } from '../games/tetris/modes/hands';
import { waitsOf } from '../games/tetris/rules/bot';
import { MODES as TETRIS_MODES } from '../games/tetris/rules/modes';
import { solve } from '../games/tetris/rules/practice/advice';
import { setUpNamed } from '../games/tetris/rules/practice/set-ups';
import { drivers } from './drivers/all';
import { shoot } from './drivers/billiards';
import { clearEndlessLevel, winLevel } from './fence-wins';

const won = (finish, more) => ({ isWon: true, finish, ...more });
const lost = (finish, more) => ({ isWon: false, finish, ...more });
const level = (number) => (mode) => mode.session.beginFresh({}, number);

/** The driver's own way through a game. */
const usually = (name) => async (mode, device) => {
  await drivers[name].work(mode, device);
  await drivers[name].finish(mode, device);
};

/** Wins with 3, 2 and 1 stars, for a `finish` that is told how many to lose. */
const withEachStars = (finish, more) =>
  Object.fromEntries(
    [3, 2, 1].map((stars) => [
      `${stars} stars`,
      won((mode, device) => finish(mode, 3 - stars, device), { stars, ...more }),
    ]),
  );

const hiddenMine = ({ board, marks }) =>
  range(marks.length).findLast((cell) => marks[cell] === HIDDEN && board.mines[cell] === 1);

function slipThenSolve(mode, slips) {
  const mine = answersTo(mode.session.state.position).odds.chances.findIndex((odds) => odds === 1);
  range(slips).forEach(() => mode.point({ kind: 'open', cell: mine }));
  drivers['mines/school'].finish(mode);
}
const solveLesson = (mode) => drivers['mines/school'].finish(mode);

const mines = {
  'mines/modern': {
    won: won(usually('mines/modern')),
    lost: lost(async (mode, device) => {
      await drivers['mines/modern'].work(mode, device);
      mode.play({ kind: 'open', cell: hiddenMine(mode.field.value) });
    }),
  },
  'mines/classic': {
    won: won(usually('mines/classic')),
    lost: lost((mode) => mode.point({ kind: 'open', cell: hiddenMine(mode.session.state.field) })),
  },
  'mines/school': {
    ...withEachStars(slipThenSolve),
    'the last lesson': won(solveLesson, { begin: level(LESSON_STAGES.length) }),
    'a drill': won(solveLesson, { begin: (mode) => mode.drill('1-1') }),
  },
};

const FLAWLESS = { thinking: 900, keying: 10, roughness: 0, slips: 0 };

/** Plays one well for as long as the game lasts. A computer's well gets no time to think, and fills. */
function stackWell(mode, device, wellOf) {
  const { session } = mode;
  const pass = (milliseconds) => {
    // A longer gap between two frames would count as a stall, and stop the game's clock.
    for (let left = Math.ceil(milliseconds); left > 0; left -= LONGEST_STALL) {
      device.pass(Math.min(left, LONGEST_STALL));
      session.refresh();
    }
  };
  session.resume();
  while (!session.isOver) {
    pass(200);
    if (!session.isRunning) continue;
    const well = wellOf(session.state);
    for (const wait of waitsOf(well, FLAWLESS, Random.seeded(1))) {
      pass(wait);
      if (session.isOver || well !== wellOf(session.state)) break;
    }
  }
}

const winAlone = (mode, device) => stackWell(mode, device, (game) => game);

async function raceOwnGhost(mode, device) {
  await mode.race(undefined);
  winAlone(mode, device);
  await mode.race(mode.replays().last);
}

const stackerEndings = (id) => ({
  lost: lost(drivers[`tetris/${id}`].finish),
  // A marathon has no goal, and so is always lost in the end.
  ...(TETRIS_MODES[id]?.goal && {
    won: won(winAlone),
  }),
});

const friend = (mode) => mode.choose('friend');

function fillWells(sides, mode, device) {
  mode.session.resume();
  while (!mode.session.isOver) {
    device.pass(200);
    mode.session.refresh();
    sides.forEach((side) => mode.seats()[side].tap('drop'));
  }
}

const VERSUS_ENDINGS = {
  won: won((mode, device) => stackWell(mode, device, ({ round }) => round.games[0])),
  lost: lost((mode, device) => fillWells([0], mode, device)),
  'won by player 1': won((mode, device) => fillWells([1], mode, device), { begin: friend }),
  'won by player 2': won((mode, device) => fillWells([0], mode, device), { begin: friend }),
};

const HELD_KEYS = { farLeft: 'left', farRight: 'right', soft: 'soft' };

function pressRouteKey(mode, device, key) {
  if (!(key in HELD_KEYS)) return mode.hands.tap(key);
  mode.hands.press(HELD_KEYS[key]);
  for (let frame = 0; frame < 20; frame++) {
    device.pass(100);
    mode.tick();
  }
  mode.hands.release(HELD_KEYS[key]);
}

/** Two keys too many cost a star, and advice costs two. */
async function solveSetUp(mode, starsLost, device) {
  while (!mode.session.isOver) {
    if (starsLost === 2) await mode.hint();
    const { goal } = setUpNamed(mode.session.state.setUp);
    const [{ keys, holds }] = solve(mode.position, mode.rules.value, goal);
    if (holds) mode.hands.tap('hold');
    const waste = starsLost === 1 ? ['left', 'right'] : [];
    for (const key of [...waste, ...keys]) pressRouteKey(mode, device, key);
    mode.hands.tap('drop');
  }
}

const tetris = {
  ...Object.fromEntries(
    [...Object.keys(TETRIS_MODES), 'classic'].map((id) => [`tetris/${id}`, stackerEndings(id)]),
  ),
  'tetris/domino-sprint': {
    ...stackerEndings('domino-sprint'),
    'a race against a ghost': won(winAlone, { begin: raceOwnGhost }),
  },
  'tetris/versus': VERSUS_ENDINGS,
  'tetris/tetromino-versus': VERSUS_ENDINGS,
  'tetris/practice': withEachStars(solveSetUp, { begin: (mode) => mode.choose('patch') }),
  'tetris/tetromino-practice': withEachStars(solveSetUp, { begin: (mode) => mode.choose('low') }),
};

/** It counts as a shot, and leaves the table as it is. */
const idleShot = ({ turtle }) => ({ turtle, vx: 0, vy: 1e-9 });

function solveTable(mode, extraShots = 0) {
  const { solution, par } = mode.facts();
  range(extraShots && par - solution.length + extraShots).forEach(() =>
    shoot(mode, idleShot(solution[0])),
  );
  solution.forEach((shot) => shoot(mode, shot));
}

/** Seeded shots, until `isWanted` takes one. */
function findShot(turtle, isWanted, random = Random.seeded(1)) {
  for (;;) {
    const shot = { turtle, vx: random.between(-9, 9), vy: random.between(-9, 9) };
    if (isWanted(shot)) return shot;
  }
}

const TABLE_WITH_SLEEPER = PUZZLES.find(({ idea }) => idea === 'knock');

function sinkOnlyTheShooter(mode) {
  const [{ turtle }] = mode.facts().solution;
  const isStuck = (shot) => puzzlePhase(afterShot(mode.session.state, shot)) === 'stuck';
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
const against = (opponent) => (mode) => mode.setUp({ opponent });

const billiards = {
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

/** Walks to and fro at the start until the stars are lost, and then takes the best way. */
function dawdle(mode, starsLost) {
  const { par } = mode.stage.value;
  const wasted = [0, 1, par][starsLost];
  const [there] = mode.wayOn.value;
  const start = placeNow(mode.session.state).cell;
  const next = mode.shortest.value.find((cell) => cell !== start);
  while (mode.shown.value.steps < wasted) [next, start].forEach((cell) => mode.trace(cell));
  mode.go(there);
  drivers['maze/journey'].finish(mode);
}

function wanderUntilCaught(mode) {
  const random = Random.seeded(1);
  while (mode.session.result?.isWon !== false) {
    if (mode.session.isOver) mode.session.history.undo();
    mode.go(random.below(4));
  }
}

const guarded = STAGES.find(({ id }) => placeNow({ id: stageOf(id).id, moves: [] }).guard >= 0);

const maze = {
  'maze/journey': {
    ...withEachStars(dawdle),
    caught: lost(wanderUntilCaught, { begin: level(guarded.number) }),
    'the last level': won(drivers['maze/journey'].finish, { begin: level(STAGES.length) }),
  },
  'maze/walk': { won: won(usually('maze/walk')) },
};

const thirdLevel = level(3);
const fenceWin = (kind, stars) => won((mode) => winLevel(mode, kind), { stars, begin: thirdLevel });

const balls = {
  'balls/levels': {
    '3 stars': fenceWin('three stars', 3),
    '2 stars, below the target': fenceWin('two stars, below the target', 2),
    '2 stars, a life lost': fenceWin('two stars, a life lost', 2),
    '1 star': fenceWin('one star', 1),
    lost: lost(drivers['balls/levels'].finish, { stars: 0, begin: thirdLevel }),
    'the last level': won((mode) => winLevel(mode), { begin: level(FENCE_LEVELS.length) }),
  },
  'balls/fence': {
    'a level cleared': won(clearEndlessLevel),
    lost: lost(drivers['balls/fence'].finish),
  },
};

export const ENDINGS = { ...mines, ...tetris, ...billiards, ...maze, ...balls };
