import { Random } from '../src/core/random';
import {
  dailyTable,
  freshTable,
  hasStraightShot,
  proves,
} from '../src/games/billiards/rules/generator/fresh-tables';
import { COURSES } from '../src/games/billiards/rules/golf/courses';
import { chooseShot } from '../src/games/billiards/rules/match/computer';
import { newMatch, playShot, winnerOf } from '../src/games/billiards/rules/match/match';
import { GUIDE_LENGTHS, guideFor } from '../src/games/billiards/rules/physics/guide';
import { adjustedShot, FULL_POWER } from '../src/games/billiards/rules/physics/shot';
import { Simulation } from '../src/games/billiards/rules/physics/simulation';
import { PUZZLES } from '../src/games/billiards/rules/puzzles/puzzles';
import { DIFFICULTIES } from '../src/games/billiards/rules/puzzles/setup';
import {
  afterShot,
  newRound,
  phaseOf,
  scoreOf,
  shotsTaken,
} from '../src/games/billiards/rules/round/round';
import { planFrom } from '../src/games/billiards/rules/solver/plans';
import { toleratesError } from '../src/games/billiards/rules/solver/tolerance';
import { fingerprintOf, firstPositions, isAwake } from '../src/games/billiards/rules/table/layout';
import { dayBefore } from '../src/session/dailies/days';
import { finish, heading, ms, percentile, quick, report, timed, times, warmUp } from './report.js';

let random = Random.seeded('bench');
const fullShot = (turtle) =>
  adjustedShot({ turtle, vx: FULL_POWER, vy: 0 }, random.between(0, 360));

heading('The long aim guide at full power, 95th percentile');
const tables = PUZZLES.map(({ layout }) => new Simulation().load(layout, firstPositions(layout)));
// The tables take turns, so that a busy moment on the machine does not spoil the figure of just one.
const guideRound = () =>
  tables.map((table) => timed(() => guideFor(table, fullShot(0), GUIDE_LENGTHS.long)));
warmUp(guideRound);
const rounds = times(quick ? 100 : 600, guideRound);
const [slowest] = PUZZLES.map(({ id }, index) => ({
  id,
  time: percentile(
    rounds.map((round) => round[index]),
    0.95,
  ),
})).sort((a, b) => b.time - a.time);
report(
  'the slowest puzzle',
  `${ms(slowest.time)} on ${slowest.id}`,
  'under 2 ms',
  slowest.time < 2,
);

heading('A step of 200 moving turtles among 2,000 rectangles, 95th percentile');
const CROWD = times(200, (index) => ({
  x: -304 + 32 * (index % 20),
  y: -196 + 46 * Math.floor(index / 20),
  coat: 'green',
  sunk: false,
}));
const post = (x, y) => ({ kind: 'wall', x, y, width: 2, height: 2 });
const patch = (index) => ({
  kind: index % 2 ? 'ice' : 'sand',
  x: random.between(-320, 280),
  y: random.between(-240, 200),
  width: random.between(10, 120),
  height: random.between(10, 120),
});
function crowdStep(rectangleAt, steps = quick ? 600 : 6000) {
  const crowd = new Simulation().load(times(2000, rectangleAt), CROWD);
  const run = (count) =>
    times(count, (step) => {
      if (step % 20 === 0) times(200, (turtle) => crowd.shoot(fullShot(turtle)));
      return timed(() => crowd.step());
    });
  run(200);
  return percentile(run(steps), 0.95);
}
for (const [name, rectangleAt] of Object.entries({
  'ten fences of posts': (index) =>
    post(-320 + 3.2 * (index % 200), -220 + 46 * Math.floor(index / 200)),
  'patches of sand and ice': patch,
})) {
  const time = crowdStep(rectangleAt);
  report(name, ms(time), 'under 2 ms', time < 2);
}
if (!quick) {
  const lattice = (index) => post(-316 + 12.8 * (index % 50), -236 + 12 * Math.floor(index / 50));
  report('every turtle wedged in posts', ms(crowdStep(lattice, 600)));
}

const SHIPPED = [
  ...PUZZLES,
  ...Object.values(COURSES)
    .flat()
    .map((hole) => ({ ...hole, par: hole.par - 1 })),
];
const positionCount = quick ? 40 : 500;
heading(
  `A hint from ${positionCount} positions, each one to three wild shots into a shipped table`,
);
random = Random.seeded('positions');
function anyPosition({ layout }) {
  let round = newRound(layout);
  for (let shots = 1 + random.below(3); shots > 0 && phaseOf(round) === 'playing'; shots--) {
    const turtle = random.pick(
      [...round.positions.keys()].filter((each) => isAwake(round.positions[each])),
    );
    round = afterShot(round, adjustedShot(fullShot(turtle), 0, random.between(0.15, 1)));
  }
  // A table that is over has no shot to hint at.
  return phaseOf(round) === 'playing' ? round : anyPosition({ layout });
}
/** A hint is useful if its plan solves the table, and each shot tolerates half a degree and 2% of power. */
function isUseful(round, plan) {
  const end = plan?.shots.reduce(
    (at, shot) => at && toleratesError(at, shot) && afterShot(at, shot),
    round,
  );
  return Boolean(end) && phaseOf(end) === 'solved';
}
const hints = times(positionCount, () => {
  const table = random.pick(SHIPPED);
  const round = anyPosition(table);
  const lead = table.solution?.slice(round.shots);
  let plan;
  const time = timed(
    () => (plan = planFrom({ ...round, lead, enough: table.par - shotsTaken(round) })),
  );
  return { time, isUseful: isUseful(round, plan) };
});
const useful = hints.filter((hint) => hint.isUseful).length;
const hintTime = percentile(
  hints.map(({ time }) => time),
  0.95,
);
report('a useful shot', `${useful} of ${positionCount}`, '95%', useful / positionCount >= 0.95);
report('95th percentile', ms(hintTime), 'under a second', hintTime < 1000);

if (!quick) {
  heading('Each puzzle by hints alone, with a hand that is off by up to half a degree and 2%');
  const ends = PUZZLES.map(({ layout, par, solution }) => {
    let round = newRound(layout);
    let lead = solution;
    while (lead && phaseOf(round) === 'playing' && round.shots < 12) {
      const shots = planFrom({ ...round, lead, enough: par - shotsTaken(round) })?.shots;
      lead = shots?.slice(1);
      if (shots)
        round = afterShot(
          round,
          adjustedShot(shots[0], random.between(-0.5, 0.5), random.between(0.98, 1.02)),
        );
    }
    return phaseOf(round) === 'solved' ? scoreOf(round) - par : Infinity;
  });
  const within = (over) => `${ends.filter((each) => each <= over).length} of ${ends.length}`;
  report('solved', `${within(99)}, and ${within(0)} within par`);
}

heading('A fresh table, proved, 95th percentile');
for (const difficulty of DIFFICULTIES) {
  const time = percentile(
    times(quick ? 4 : 100, (seed) => timed(() => freshTable(`bench ${seed}`, difficulty))),
    0.95,
  );
  report(difficulty, ms(time), 'under 2 seconds', time < 2000);
}
const dailies = times(quick ? 7 : 365, (index) => dailyTable(dayBefore('2027-01-01', -index)));
const sound = dailies.filter(
  ({ layout, solution, par }) =>
    solution.length <= par && proves(layout, solution) && !hasStraightShot(layout),
).length;
const distinct = new Set(dailies.map(({ layout }) => fingerprintOf(layout))).size;
report(
  'dailies solved within par',
  `${sound} of ${dailies.length}, of which ${distinct} differ`,
  'all',
  sound === dailies.length,
);

heading('The strong computer against the weak one, breaking in turn');
// Seed it again, because the number of random draws in the warm-ups depends on the machine's speed.
random = Random.seeded('matches');
const thinking = [];
const matches = quick ? 10 : 50;
const won = times(matches, (index) => {
  let match = newMatch(index % 2 ? 'blue' : 'yellow');
  while (!winnerOf(match)) {
    const time = timed(
      () =>
        (match = playShot(
          match,
          chooseShot(match, match.turn === 'blue' ? 'strong' : 'weak', random),
        )),
    );
    thinking.push(time);
  }
  return winnerOf(match) === 'blue';
}).filter(Boolean).length;
report('matches won', `${won} of ${matches}`, '45 of 50', won / matches >= 0.9);
report(
  'longest thought',
  ms(Math.max(...thinking)),
  'within a second',
  Math.max(...thinking) < 1000,
);
finish('billiards');
