import { encoder, Field } from 'tetris-fumen';
import { Random } from '../../src/core/random';
import { logOf } from '../../src/engine/move-log';
import { LONGEST_GAME } from '../../src/games/tetris/rules/config';
import { inTheMiddle, newDeal } from '../../src/games/tetris/rules/pieces/deal';
import { practiceFormat } from '../../src/games/tetris/rules/practice/formats';
import { EMPTY } from '../../src/games/tetris/rules/practice/position';
import {
  LONGEST_QUEUE,
  MOST_MOVES,
  MOST_PAGES,
  MOST_STEPS,
} from '../../src/games/tetris/rules/practice/rules';
import { recordingFormat } from '../../src/games/tetris/rules/solo/formats';
import { MODES } from '../../src/games/tetris/rules/solo/modes';
import { VERSUS } from '../../src/games/tetris/rules/versus/configs';
import {
  LONGEST_MATCH,
  MOST_MATCH_INPUTS,
  MOST_PIECES_A_ROUND,
} from '../../src/games/tetris/rules/versus/match';
import { challengeOf } from './challenge';

const many = (count, item) => Array(count).fill(item);

/** In a well that is four cells wide, every I clears a row, scores a perfect clear, and leaves room for the next. */
const NARROW = { width: 4, clearDelay: 0, levelEvery: undefined, rubble: undefined };
/** A piece takes ten minutes to fall a row, so that a game can last for hours with no input. */
const SLOW = { gravity: [600_000], lock: { delay: 600_000, resets: 0 } };

/** As many pieces and inputs as fit the 2 MB of a Tetris link, all in the first millisecond of twelve hours. */
function longestGame() {
  const drops = 40_000;
  const config = { ...MODES.tetromino, ...NARROW, ...SLOW };
  const pieces = many(drops + 100, inTheMiddle(config, 'I', 7));
  const press = (action) => ({ time: 0, move: { action, value: 1 } });
  const moves = [...many(drops, press('drop')), ...many(135_000, press('turn'))];
  const deal = { ...newDeal(Random.seeded(1)), pieces };
  return recordingFormat.encode({ setup: { config, deal }, moves, time: LONGEST_GAME.time });
}

/** Its upgrade has to play two hours. One side first sends 9,000 attacks within a millisecond. */
function olderMatch() {
  const drop = [0, 6, 1];
  const round = (inputs) => ({
    pieces: many(MOST_PIECES_A_ROUND, ['I', 7, 0, 0]),
    gaps: [],
    random: [1, 2, 3, 4],
    inputs,
  });
  const data = {
    rules: { ...VERSUS['tetromino-versus'], ...NARROW, ...SLOW },
    rival: 'friend',
    seed: 1,
    time: LONGEST_MATCH.time,
    rounds: [
      round([[...many(9000, drop), ...many(MOST_MATCH_INPUTS - 9000, [0, 0, 0])], []]),
      ...many(4, round([[], []])),
    ],
  };
  return JSON.stringify({ format: 'recess-arcade/tetris-match', version: 2, data });
}

/** Each piece goes from wall to wall with the most keys that a move may have. */
function longestPractice() {
  const page = { ...EMPTY, pile: many(18, '8888888880'), queue: 'I'.repeat(LONGEST_QUEUE) };
  const keys = many(MOST_STEPS / 2, ['farLeft', 'farRight']).flat();
  const place = { kind: 'place', holds: false, keys, faults: 0 };
  const moves = many(MOST_MOVES / 10, [
    ...many(9, place),
    { kind: 'page', page: 0, faults: 0 },
  ]).flat();
  const pages = [{ ...page, pile: [] }, ...many(MOST_PAGES - 1, page)];
  const log = logOf({ pieces: 'tetrominoes', seed: 1, pages }, moves);
  return practiceFormat.encode({ ...log, undone: log.moves });
}

/** A first page with a tall pile and a long queue, and then pages that repeat it. */
function fumenOf(pages) {
  const first = {
    field: Field.create('XXXXXXXXX_'.repeat(22)),
    comment: `#Q=[](I)${'O'.repeat(pages > MOST_PAGES ? 3000 : 200)}`,
  };
  return encoder.encode([first, ...many(pages - 1, {})]);
}

/** The limit on a link's size is what refuses this one. */
const oversizedGame = () => longestGame().padEnd(2_100_000);

export const links = [
  {
    name: 'a challenge of twelve hours',
    mode: 'tetromino',
    content: () => challengeOf('tetris-game:tetromino', longestGame()),
  },
  { name: 'a replay of twelve hours', mode: 'tetromino', content: longestGame },
  { name: 'a replay past the limit', mode: 'tetromino', content: oversizedGame, isRefused: true },
  { name: 'an older match of two hours', mode: 'tetromino-versus', content: olderMatch },
  {
    name: 'a fumen of too many pages',
    mode: 'tetromino-practice',
    content: () => fumenOf(4500),
    isRefused: true,
  },
  {
    name: 'a fumen of the most pages',
    mode: 'tetromino-practice',
    content: () => fumenOf(MOST_PAGES),
  },
  { name: 'a practice of the most moves', mode: 'tetromino-practice', content: longestPractice },
];
