// Minesweeper for a program: random boards, on which the top left cell is safe and already open.
import * as v from 'valibot';
import type { BotGame, Player } from '../../../../bots/bot-game';
import { questionAndAnswer } from '../../../../bots/question-and-answer';
import { say } from '../../../../core/language/phrase';
import { Random } from '../../../../core/random';
import { Refusal } from '../../../../core/refusal';
import { makeBoard, rowsOf, scatterMines } from '../board/board';
import {
  cellsMarked,
  FLAGGED,
  HIDDEN,
  OPEN,
  targetsOf,
  type Field,
  type Move,
} from '../board/field';
import { viewOf } from '../board/view';
import { bestGuess } from '../guessing/guess';
import { modernType } from '../modern/formats';
import { LEVEL_NAMES, LEVELS } from '../modern/levels';
import { dealtSetup, type ModernSetup, type ModernState } from '../modern/rules';
import { oddsOf } from '../solver/odds';

const FIRST_CELL = 0;

const whole = v.pipe(v.number(), v.integer());
const answerSchema = v.object({ move: v.picklist(['open', 'flag', 'chord']), x: whole, y: whole });

function observe({ board, marks }: Field) {
  const { width, height, mineCount: mines, counts } = board;
  const rows = rowsOf(board, (cell) =>
    marks[cell] === OPEN ? String(counts[cell]) : marks[cell] === FLAGGED ? 'F' : '?',
  );
  return { width, height, mines, rows };
}

/** A move that changes nothing is refused, since the bot would be shown the same position and make it again. */
function moveFor(
  field: Field & { blown?: number[] },
  { move: kind, x, y }: v.InferOutput<typeof answerSchema>,
): Move | Refusal {
  const { width, height } = field.board;
  if (x < 0 || x >= width || y < 0 || y >= height)
    return new Refusal(say('bot.offBoard', { lastX: width - 1, lastY: height - 1 }));
  const move = { kind, cell: y * width + x };
  if (field.blown?.includes(move.cell)) return new Refusal(say('bot.alreadyOpen'));
  if (targetsOf(field, move).length > 0) return move;
  if (kind === 'chord') return new Refusal(say('bot.idleChord'));
  return new Refusal(say(field.marks[move.cell] === OPEN ? 'bot.alreadyOpen' : 'bot.flagged'));
}

/** It opens every cell that is certainly safe, and otherwise the one that a hint would guess. */
function solver(): Player<Field, Move> {
  let safe: number[] = [];
  return {
    turn(look) {
      const field = look();
      safe = safe.filter((cell) => field.marks[cell] === HIDDEN);
      if (safe.length === 0) {
        const view = viewOf(field);
        const odds = oddsOf(view);
        safe = cellsMarked(field, HIDDEN).filter((cell) => odds.chances[cell] === 0);
        if (safe.length === 0) safe = [bestGuess(view, odds).cell];
      }
      return [{ kind: 'open', cell: safe[0] }];
    },
  };
}

export const minesBot: BotGame<ModernSetup, ModernState, Move> = {
  type: modernType,
  mode: 'modern',
  levels: [...LEVEL_NAMES].reverse(),
  usualGames: 100,
  pace: 250,
  mostTurns: 2000,
  deal(seed, level) {
    const size = LEVELS[LEVEL_NAMES.find((name) => name === level) ?? 'expert'];
    const mines = scatterMines(size, size.mines, Random.seeded(seed), [FIRST_CELL]);
    return dealtSetup(makeBoard(size, mines), FIRST_CELL, false);
  },
  opening: [{ kind: 'open', cell: FIRST_CELL }],
  connect: questionAndAnswer({
    newObserver: () => observe,
    answerSchema,
    example: { move: 'open', x: 3, y: 0 },
    moveFor,
  }),
  solver,
  figures: (_, isWon) => ({ wins: Number(isWon) }),
};
