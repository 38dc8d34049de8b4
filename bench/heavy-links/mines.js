import { range } from '../../src/core/geometry';
import { logOf } from '../../src/engine/move-log';
import { makeBoard } from '../../src/games/mines/rules/board/board';
import { positionFromRows } from '../../src/games/mines/rules/board/position';
import { classicFormat } from '../../src/games/mines/rules/classic/formats';
import { MOST_COMMANDS } from '../../src/games/mines/rules/classic/rules';
import { gameFormat } from '../../src/games/mines/rules/modern/formats';
import { dealtSetup, MOST_MOVES } from '../../src/games/mines/rules/modern/rules';
import { answersTo } from '../../src/games/mines/rules/school/answers';
import { exerciseFormat } from '../../src/games/mines/rules/school/formats';
import { MOST_MOVES as MOST_SCHOOL_MOVES } from '../../src/games/mines/rules/school/rules';
import { challengeOf } from './challenge.js';

const open = (cell) => ({ kind: 'open', cell });
const flags = (count, cell) => Array(count).fill({ kind: 'flag', cell });

/** A square board whose first rows are mines. Opening its last cell floods all the rest, and wins. */
const boardOf = (side, minedRows) =>
  makeBoard(
    { width: side, height: side },
    Uint8Array.from(range(side * side), (cell) => Number(cell < minedRows * side)),
  );

/** The most moves on the largest board. The times rise slowly, so that the text packs well. */
function longestGame(lastMove) {
  const moves = [...flags(MOST_MOVES - 1, 0), lastMove].map((move, index) => ({
    move,
    time: 1000 * Math.floor(index / 1000),
  }));
  const setup = dealtSetup(boardOf(100, 50), 9999, false);
  return gameFormat.encode({ setup, moves, time: moves.at(-1).time });
}

function longestSchoolExercise() {
  const steps = [...flags(MOST_COMMANDS - 1, 0), open(675)].map((move) => [move]);
  return classicFormat.encode(logOf(boardOf(26, 1), steps));
}

/** Scattered numbers on the largest drill, which give the solver many layouts to count. Every flag is a slip. */
function longestDrill() {
  const rows = [
    'HHHHHHHH',
    'H3H4H3HH',
    'HHHHHH3H',
    'H4H4HHHH',
    'HHHHH4HH',
    'H3H4HHHH',
    'HHHHH4H2',
    'HHHHHHHH',
  ];
  const setup = { lesson: 'guess', position: positionFromRows(rows, 26), streak: 0 };
  const { safest } = answersTo(setup.position);
  return exerciseFormat.encode(logOf(setup, [...flags(MOST_SCHOOL_MOVES - 1, 0), open(safest[0])]));
}

/** Every number touches closed cells, and they are all linked. */
const tangledPosition = () =>
  `100x100x3300\n${range(100)
    .map((y) => (y % 2 === 0 ? 'HH' : 'H3').repeat(50))
    .join('\n')}`;

export const links = [
  {
    name: 'a challenge of 50,000 moves on 100×100',
    mode: 'modern',
    content: () => challengeOf('mines-game', longestGame(open(9999))),
  },
  {
    name: 'a replay of 50,000 moves that ends with 5,000 mines going off',
    mode: 'modern',
    content: () => longestGame(open(1)),
  },
  {
    name: 'a game in play after 50,000 moves',
    mode: 'modern',
    content: () => longestGame({ kind: 'flag', cell: 1 }),
  },
  {
    name: 'a won school exercise of 50,000 steps',
    mode: 'classic',
    content: longestSchoolExercise,
  },
  {
    name: 'a challenge of 10,000 slips in a drill',
    mode: 'school',
    content: () => challengeOf('mines-school', longestDrill()),
  },
  { name: 'a position of 2,500 linked numbers', mode: 'analyse', content: tangledPosition },
  {
    name: 'a board file of 500,000 lines',
    mode: 'modern',
    content: () => '1\n'.repeat(500_000),
    isRefused: true,
  },
];
