// The rules of the school exercise. Its set-up is a board, and its move is one typed line.
import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import type { Game, SavedGame } from '../../../../engine/move-log';
import { copyOf, makeMove } from '../../../../engine/play';
import { ILLEGAL_MOVE, type Rules } from '../../../../engine/rules';
import { cellName, type Board } from '../board/board';
import {
  clearedFraction,
  copyField,
  fieldOf,
  outcomeOf,
  playInPlace,
  type Field,
  type Move,
} from '../board/field';
import { moveSchemaOf } from '../board/schemas';
import { refusalOfLine, requirePlayable } from './commands';

/** The most cells that all the lines of one game may name together. */
export const MOST_COMMANDS = 50_000;

const KINDS: Move['kind'][] = ['open', 'flag'];

/** The commands of one line. The exercise counts them as one step. */
export type Step = Move[];

export interface ClassicState extends Field {
  steps: number;
  commands: number;
}

export type ClassicLog = SavedGame<Board, ClassicState, Step>;
export type ClassicGame = Game<Board, ClassicState, Step>;

export const classicRules: Rules<Board, ClassicState, Step> = {
  start: (board) => ({ ...fieldOf(board), steps: 0, commands: 0 }),
  apply(state, step) {
    const isCommand = ({ kind, cell }: Move) => KINDS.includes(kind) && cell < state.marks.length;
    if (step.length === 0 || !step.every(isCommand)) return ILLEGAL_MOVE;
    if (state.commands + step.length > MOST_COMMANDS)
      return new Refusal(say('input.outOfMoves', { limit: MOST_COMMANDS }));
    const refusal = refusalOfLine(state, step);
    if (refusal) return refusal;
    const changes = step.map((move) => playInPlace(state, move));
    if (!changes.includes(true))
      return new Refusal(
        say('mines.alreadyOpen', { command: cellName(state.board, step[0].cell) }),
      );
    state.steps++;
    state.commands += step.length;
    return state;
  },
  copy: copyField,
  outcome: outcomeOf,
  progress: clearedFraction,
  figure: ({ steps }) => steps,
  elapsed: ({ steps }) => steps,
  moveSchema: v.pipe(v.array(moveSchemaOf(KINDS)), v.minLength(1)),
  mostMoves: MOST_COMMANDS,
};

/** Plays one step without a session, as the terminal does. It throws a `Refusal` for a line that cannot be played. */
export function withStep(game: ClassicGame, step: Step): ClassicGame {
  requirePlayable(game.state, step);
  const next = copyOf(classicRules, game);
  const refusal = makeMove(classicRules, next, step);
  if (refusal) throw refusal;
  return next;
}
