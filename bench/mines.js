import { spawnSync } from 'node:child_process';
import { Random } from '../src/core/random';
import { bbbvOf } from '../src/games/mines/rules/board/bbbv';
import { makeBoard, scatterMines } from '../src/games/mines/rules/board/board';
import { cellsMarked, fieldOf, FLAGGED, HIDDEN, play } from '../src/games/mines/rules/board/field';
import { viewOf } from '../src/games/mines/rules/board/view';
import { deal } from '../src/games/mines/rules/dealing/deal';
import { playByLogic } from '../src/games/mines/rules/dealing/logic-player';
import { GRADES } from '../src/games/mines/rules/dealing/spec';
import { hintFor } from '../src/games/mines/rules/hints/hint';
import { LEVELS } from '../src/games/mines/rules/modern/levels';
import { Knowledge, SAFE } from '../src/games/mines/rules/solver/knowledge';
import { oddsOf } from '../src/games/mines/rules/solver/odds';
import {
  finish,
  heading,
  mean,
  ms,
  percentile,
  quick,
  report,
  timed,
  times,
  warmUp,
} from './report.js';

const { expert } = LEVELS;
const random = Random.seeded('bench');
const anyCell = ({ width, height }) => random.below(width * height);

/** The peer's milliseconds for each board, without its start-up. Returns undefined if it is not installed. */
function peerTime({ width, height, mines }, boards) {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const generate = (count) =>
    spawnSync('sgt-mines', ['--generate', String(count), `${width}x${height}n${mines}`], {
      env,
      stdio: 'ignore',
    });
  if (generate(1).status !== 0) return undefined;
  return (timed(() => generate(boards + 1)) - timed(() => generate(1))) / boards;
}

function dealing() {
  heading('Time per no-guess board, first cell at random');
  for (const [size, full] of [
    [LEVELS.beginner, 10_000],
    [LEVELS.intermediate, 4000],
    [expert, 1000],
    [{ width: 26, height: 26, mines: 200 }, 200],
  ]) {
    const boards = quick ? full / 5 : full;
    const spare = Random.seeded('warm-up');
    warmUp(() => deal({ ...size, noGuess: true }, 0, spare));
    const ours =
      timed(() => times(boards, () => deal({ ...size, noGuess: true }, anyCell(size), random))) /
      boards;
    const peer = peerTime(size, boards);
    const beside = peer
      ? `${ms(peer)}, ${(peer / ours).toFixed(1)} times as fast`
      : 'not found: apt-get install sgt-puzzles';
    report(
      `${size.width}×${size.height}/${size.mines}`,
      `${ms(ours)}; sgt-mines ${beside}`,
      'no slower',
      ours <= peer,
    );
  }
}

function hardness() {
  heading('Mean 3BV of Expert boards');
  const firsts = times(quick ? 500 : 3000, () => anyCell(expert));
  const [fair, plain] = [true, false].map((noGuess) =>
    mean(firsts.map((first) => bbbvOf(deal({ ...expert, noGuess }, first, random)))),
  );
  const off = 100 * (fair / plain - 1);
  report(
    'no-guess against random',
    `${fair.toFixed(1)} against ${plain.toFixed(1)}, ${off.toFixed(1)}%`,
    'within 10%',
    Math.abs(off) <= 10,
  );
}

function grading() {
  heading('Graded Expert boards, first cell at random');
  for (const logic of GRADES) {
    const setup = { ...expert, noGuess: true, logic };
    warmUp(() => deal(setup, 0, Random.seeded('warm-up')));
    const boards = times(quick ? 100 : 1000, () => {
      const first = anyCell(expert);
      const knowledge = new Knowledge(expert);
      let board;
      const time = timed(() => (board = deal(setup, first, random)));
      knowledge.learn(first, SAFE, board.counts);
      return { time, stops: playByLogic(knowledge, board, { work: Infinity }) };
    });
    const time = percentile(
      boards.map((board) => board.time),
      0.95,
    );
    const figure = `${ms(time)} at the 95th percentile of ${boards.length}`;
    if (logic !== 'hard') report(logic, figure);
    else {
      const stops = boards.map((board) => board.stops);
      const several = 100 * mean(stops.map((count) => Number(count >= 3)));
      report(logic, figure, 'under 100 ms', time < 100);
      report(
        'places beyond pairs',
        `${mean(stops).toFixed(1)} a board; three or more in ${several.toFixed(0)}%`,
      );
    }
  }
}

/**
 * With `everyStep`, each move comes from a hint. Without, all certain cells are played at once and
 * the hint is asked only when none is left, which reaches the same guesses far sooner.
 */
function followHints(seed, everyStep, timings) {
  const board = makeBoard(expert, scatterMines(expert, expert.mines, Random.seeded(seed), [0]));
  let field = play(fieldOf(board), { kind: 'open', cell: 0 });
  while (field.phase === 'playing') {
    const view = viewOf(field);
    let odds;
    const oddsTime = timed(() => (odds = oddsOf(view)));
    const certain = everyStep
      ? []
      : cellsMarked(field, HIDDEN).filter((cell) => odds.chances[cell] % 1 === 0);
    for (const cell of certain)
      field = play(field, { kind: odds.chances[cell] ? 'flag' : 'open', cell });
    if (certain.length > 0) continue;
    let hint;
    const hintTime = timed(() => (hint = hintFor(view, cellsMarked(field, FLAGGED))));
    timings.push({ oddsTime, hintTime });
    for (const cell of hint.cells)
      field = play(field, { kind: hint.verdict === SAFE ? 'open' : 'flag', cell });
  }
  return field.phase === 'won';
}

function solving() {
  heading('Random Expert games, first click in a corner and merely safe');
  const guesses = [];
  const steps = [];
  const games = quick ? 1000 : 100_000;
  // The solver was tuned on other seeds than these.
  const rate = 100 * mean(times(games, (seed) => Number(followHints(seed, false, guesses))));
  // This is the 95% confidence interval.
  const margin = 1.96 * Math.sqrt((rate * (100 - rate)) / games);
  // A quick run has too few games to be precise, so it fails only if the whole interval is below the target.
  report(
    `won, of ${games}`,
    `${rate.toFixed(2)}% ± ${margin.toFixed(2)}; JSMinesweeper publishes 40.7%`,
    quick ? '40.7% within its margin' : '40.7% or more',
    rate + (quick ? margin : 0) >= 40.7,
  );
  times(quick ? 20 : 200, (seed) => followHints(seed, true, steps));
  heading('99th percentile on Expert positions');
  for (const [name, samples] of [
    ['hint', steps.map(({ hintTime }) => hintTime)],
    ['hint, guesses only', guesses.map(({ hintTime }) => hintTime)],
    ['probabilities', steps.map(({ oddsTime }) => oddsTime)],
  ]) {
    const time = percentile(samples, 0.99);
    report(name, `${ms(time)} over ${samples.length} positions`, 'under 50 ms', time < 50);
  }
}

dealing();
hardness();
grading();
solving();
finish('mines');
