import { Random } from '../src/core/random';
import { LADDER } from '../src/games/tetris/rules/computer/opponents';
import { planFor } from '../src/games/tetris/rules/computer/search';
import { newDeal } from '../src/games/tetris/rules/pieces/deal';
import { advance, newGame } from '../src/games/tetris/rules/play/game';
import { paceOf } from '../src/games/tetris/rules/records/records';
import { winnerOfRound } from '../src/games/tetris/rules/versus/match';
import { VERSUS } from '../src/games/tetris/rules/versus/rules';
import { pilotOf, playRound } from '../src/games/tetris/rules/versus/sparring';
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
  `median ${Math.round(median(rounds.map(({ games }) => games[0].time)) / 1000)} s`;

// The opponents were tuned on other seeds than these.
const roundsOf = (rules, names, count) => times(count, (seed) => playRound(rules, names, seed));

function ladder(rules) {
  const count = quick ? 5 : 100;
  heading(`The ladder with ${rules.pieces}, ${count} rounds each`);
  const pairs = [
    ['newcomer', LADDER[0]],
    ...LADDER.slice(1).map((name, below) => [name, LADDER[below]]),
  ];
  // The two strongest think for too long for a quick run.
  for (const names of quick ? pairs.slice(1, 3) : pairs) {
    const rounds = roundsOf(rules, names, count);
    const wins = rounds.filter((round) => winnerOfRound(round) === 0).length;
    const pace = mean(rounds.map(({ games }) => paceOf(games[0])));
    const figure = `wins ${wins}, at ${pace.toFixed(1)} pieces a second; ${seconds(rounds)}`;
    // So few rounds can only show a rung that is upside down.
    const least = quick ? 3 : 70;
    if (names[0] === 'newcomer') report(names.join(' against '), figure);
    else report(names.join(' against '), figure, `${least} or more`, wins >= least);
  }
}

function evenRounds(rules) {
  heading(`Rounds between equals with ${rules.pieces}, 20 each`);
  for (const name of ['newcomer', ...LADDER.slice(1)]) {
    const rounds = roundsOf(rules, [name, name], 20);
    const time = median(rounds.map(({ games }) => games[0].time));
    report(name, seconds(rounds), 'one to three minutes', time >= 60_000 && time <= 180_000);
  }
}

function alone() {
  const pieces = quick ? 300 : 10_000;
  heading('The strongest, alone with tetrominoes');
  const rules = { ...VERSUS['tetromino-versus'], rubble: undefined, levelEvery: undefined };
  const game = newGame(rules, newDeal(Random.seeded('bench')));
  const thoughts = [];
  const pilot = pilotOf(LADDER.at(-1), rules, 'bench', (problem) => {
    let plan;
    thoughts.push(timed(() => (plan = planFor(problem))));
    return plan;
  });
  while (game.phase === 'playing' && game.piecesPlaced < pieces) {
    pilot.step(game);
    advance(game, game.time + 1);
  }
  const attack = game.attackMade / game.piecesPlaced;
  const time = percentile(thoughts, 0.99);
  report(
    'pieces',
    String(game.piecesPlaced),
    `${pieces} without topping out`,
    game.phase === 'playing',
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
