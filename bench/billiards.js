import { Random } from '../src/core/random';
import { chooseShot } from '../src/games/billiards/rules/computer';
import { GUIDE_LENGTHS, guideFor } from '../src/games/billiards/rules/guide';
import { firstPositions } from '../src/games/billiards/rules/layout';
import { newMatch, playShot, winnerOf } from '../src/games/billiards/rules/match';
import { PUZZLES } from '../src/games/billiards/rules/puzzles';
import { FULL_POWER, Simulation } from '../src/games/billiards/rules/simulation';
import { varied } from '../src/games/billiards/rules/round';
import { finish, heading, ms, percentile, quick, report, timed, times, warmUp } from './report.js';

let random = Random.seeded('bench');
const fullShot = (turtle) => varied({ turtle, vx: FULL_POWER, vy: 0 }, random.between(0, 360));

heading('The long aim guide at full power, 95th percentile');
const tables = PUZZLES.map(({ layout }) => new Simulation().load(layout, firstPositions(layout)));
// The tables take turns, so that a busy moment on the machine does not fall on one of them.
const guideRound = () =>
  tables.map((table) => timed(() => guideFor(table, fullShot(0), GUIDE_LENGTHS.long)));
warmUp(guideRound);
const rounds = times(quick ? 200 : 600, guideRound);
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

heading('200 moving turtles among 100 rectangles, 95th percentile');
const walls = times(100, (index) => ({
  kind: 'wall',
  x: -292 + 64 * (index % 10),
  y: -220 + 48 * Math.floor(index / 10),
  width: 8,
  height: 8,
}));
const crowd = new Simulation().load(
  walls,
  times(200, (index) => ({
    x: -304 + 32 * (index % 20),
    y: -196 + 46 * Math.floor(index / 20),
    coat: 'green',
    sunk: false,
  })),
);
const crowdSteps = (count) =>
  times(count, (step) => {
    if (step % 20 === 0) times(200, (turtle) => crowd.shoot(fullShot(turtle)));
    return timed(() => crowd.step());
  });
warmUp(() => crowdSteps(20));
const stepTime = percentile(crowdSteps(quick ? 1200 : 6000), 0.95);
report('a step', ms(stepTime), 'under 2 ms', stepTime < 2);

heading('The strong computer against the weak one, breaking in turn');
// Seeded anew, since the warm-ups draw as often as their time allows.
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
