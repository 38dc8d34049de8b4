import { sameBytes } from '../../../core/bytes';
import { Random } from '../../../core/random';
import { clockText } from '../../../core/text/text';
import type { Contest } from '../../../session/legacy/contest';
import type { GameRules } from '../../../session/legacy/game-rules';
import { deal } from '../rules/dealing/deal';
import { gameFormat } from '../rules/formats';
import { fieldAfter, fromTheStart, gameOn, LEVELS, redone, undone, type Game } from '../rules/game';
import { clearedOf, rerun } from '../rules/rerun';
import { endingOf } from './feedback';

const DAILY_FIRST_CELL = 3 * LEVELS.intermediate.width + 3;

function dailyGame(day: string): Game {
  const board = deal(
    { ...LEVELS.intermediate, noGuess: true },
    DAILY_FIRST_CELL,
    Random.seeded(day),
  );
  return gameOn(board, DAILY_FIRST_CELL, true);
}

export const MODERN_RULES = {
  format: gameFormat,
  hasBegun: ({ moves }) => moves.length > 0,
  ending: (game) => endingOf(fieldAfter(game)),
  clock: {
    read: ({ time }) => time,
    set: (game, time) => (game.time = time),
    runs: ({ done }) => done > 0,
  },
  waitsForPlayer: ({ time }) => time > 0,
  undo: { before: undone, after: redone, isHelp: true },
  replayOf: (game) => ({ subject: game, duration: game.time }),
  daily: {
    deal: dailyGame,
    // A loss shows the mines, so it has to count.
    figure: ({ time }, ending) => (ending === 'won' ? clockText(time, 1) : '💥'),
    isSameDeal: ({ board }, daily) =>
      !!board && !!daily.board && sameBytes(board.mines, daily.board.mines),
  },
  older: ({ start }) => (start === undefined ? {} : { origin: { kind: 'given' } }),
} satisfies Partial<GameRules<Game>>;

export const MODERN_CONTEST: Contest<Game> = {
  measure: 'time',
  figure: ({ time }) => time,
  rerun,
  fromStart: (game) => fromTheStart(game) ?? game,
  progress: (game) => clearedOf(fieldAfter(game)),
};
