import { Random } from '../src/core/random';
import { LADDER } from '../src/games/tetris/rules/computer/opponents';
import { planFor } from '../src/games/tetris/rules/computer/search';
import { newDeal } from '../src/games/tetris/rules/pieces/deal';
import { paceOf } from '../src/games/tetris/rules/play/pace';
import { advance, applyInput, newPlayfield } from '../src/games/tetris/rules/play/simulation';
import { computerNamed, playRound } from '../src/games/tetris/rules/testing/sparring';
import { VERSUS } from '../src/games/tetris/rules/versus/configs';
import { winnerOfRound } from '../src/games/tetris/rules/versus/match';
import {
  finish,
  heading,
  mean,
  median,
  ms,
  percentile,
  quick,
  report,
  timed,
  times,
} from './report.js';
import { inTheBrowser } from './tetris-browser.js';

const seconds = (rounds) =>
  `median ${Math.round(median(rounds.map(({ fields }) => fields[0].time)) / 1000)} s`;

// The opponents were tuned on other seeds than these.
const roundsOf = (config, names, count) => times(count, (seed) => playRound(config, names, seed));

function ladder(config) {
  const count = quick ? 5 : 100;
  heading(`The ladder with ${config.pieces}, ${count} rounds each`);
  const pairs = [
    ['newcomer', LADDER[0]],
    ...LADDER.slice(1).map((name, below) => [name, LADDER[below]]),
  ];
  // The three strongest think for too long for a quick run.
  for (const names of quick ? pairs.slice(1, 2) : pairs) {
    const rounds = roundsOf(config, names, count);
    const wins = rounds.filter((round) => winnerOfRound(round) === 0).length;
    const pace = mean(rounds.map(({ fields }) => paceOf(fields[0])));
    const figure = `wins ${wins}, at ${pace.toFixed(1)} pieces a second; ${seconds(rounds)}`;
    // The few rounds of a quick run can only show that a stronger opponent loses to a weaker one.
    const least = quick ? 3 : 70;
    if (names[0] === 'newcomer') report(names.join(' against '), figure);
    else report(names.join(' against '), figure, `${least} or more`, wins >= least);
  }
}

function evenRounds(config) {
  heading(`Rounds between equals with ${config.pieces}, 20 each`);
  for (const name of ['newcomer', ...LADDER.slice(1)]) {
    const rounds = roundsOf(config, [name, name], 20);
    const time = median(rounds.map(({ fields }) => fields[0].time));
    report(name, seconds(rounds), 'one to three minutes', time >= 60_000 && time <= 180_000);
  }
}

function alone() {
  const pieces = quick ? 300 : 10_000;
  heading('The strongest, alone with tetrominoes');
  const config = { ...VERSUS['tetromino-versus'], rubble: undefined, levelEvery: undefined };
  const field = newPlayfield(config, newDeal(Random.seeded('bench')));
  const thoughts = [];
  const send = (input) => applyInput(field, input);
  const computer = computerNamed(LADDER.at(-1), config, 'bench', send, (problem) => {
    let plan;
    thoughts.push(timed(() => (plan = planFor(problem))));
    return plan;
  });
  while (field.phase === 'playing' && field.piecesPlaced < pieces) {
    computer.step(field);
    advance(field, field.time + 1);
  }
  const attack = field.attackMade / field.piecesPlaced;
  const time = percentile(thoughts, 0.99);
  report(
    'pieces',
    String(field.piecesPlaced),
    `${pieces} without topping out`,
    field.phase === 'playing',
  );
  report('attack a piece', attack.toFixed(3), '0.5 or more', attack >= 0.5);
  report(
    'thinking, 99th percentile',
    `${ms(time)}; median ${ms(median(thoughts))}`,
    'under 50 ms',
    time < 50,
  );
}

await inTheBrowser();
ladder(VERSUS['tetromino-versus']);
alone();
if (!quick) {
  ladder(VERSUS.versus);
  evenRounds(VERSUS.versus);
}
finish('tetris');
