import { expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { logOf } from '../../../../engine/move-log';
import { makeMove, newGame, resumed } from '../../../../engine/play';
import { ILLEGAL_MOVE } from '../../../../engine/rules';
import { Seeker } from '../../../../engine/seeker';
import { fieldAfter, fieldOf, play } from '../board/field';
import { deal } from '../dealing/deal';
import { boardFromRows } from '../files/board-text';
import { gameFormat } from './formats';
import { LEVELS } from './levels';
import { dealtSetup, modernRules, sameBoardSetup, sortClicks, undealtSetup } from './rules';

const board = boardFromRows(['*...', '....', '...*']);
const movesOf = (...moves) => moves.map(([kind, cell]) => ({ kind, cell }));
const played = (...moves) => fieldAfter(board, movesOf(...moves));

it('chords only a number that has its flags, and loses on a wrong one', () => {
  expect(sortClicks(fieldOf(board), movesOf(['open', 1], ['chord', 1]))).toEqual({
    moves: movesOf(['open', 1]),
    idleClicks: 1,
  });
  expect(played(['open', 1], ['flag', 0], ['chord', 1]).marks.join('')).toBe('211111110000');
  expect(played(['open', 1], ['flag', 4], ['chord', 1]).phase).toBe('lost');
});

it('takes no move before the board is dealt', () => {
  const game = newGame(modernRules, undealtSetup({ ...LEVELS.beginner, noGuess: true }));
  expect(makeMove(modernRules, game, { kind: 'open', cell: 0 })).toBe(ILLEGAL_MOVE);
});

it('plays a board again from its first cell, also an undone one, but never from a mine', () => {
  const setup = { ...dealtSetup(board, 1, false), start: undefined };
  const { moves: undone } = logOf(setup, movesOf(['flag', 0], ['open', 1]));
  expect(sameBoardSetup({ ...logOf(setup), undone }).start).toBe(1);
  expect(sameBoardSetup(logOf({ ...setup, start: 0 })).start).toBe(2);
});

it('shows any moment of a long game, in any order, and after saving', () => {
  const random = Random.seeded(1);
  const expert = deal({ ...LEVELS.expert, noGuess: true }, 0, random);
  const game = newGame(modernRules, dealtSetup(expert, 0, true));
  expert.mines.forEach((mine, cell) => {
    game.time = cell;
    makeMove(modernRules, game, { kind: mine ? 'flag' : 'open', cell });
  });
  const restored = gameFormat.decode(gameFormat.encode(game));
  expect(resumed(modernRules, restored)).toEqual({ ...game, undone: [] });
  const seeker = new Seeker(modernRules, restored);
  for (const time of random.shuffle([...expert.mines.keys()]).slice(0, 40)) {
    const moves = game.moves.filter((entry) => entry.time <= time).map(({ move }) => move);
    seeker.seek({ time, moves: Infinity });
    expect(seeker.game.state.marks).toEqual(moves.reduce(play, fieldOf(expert)).marks);
  }
});
