import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import {
  count,
  integerIn,
  limit,
  listOfAtMost,
  numberIn,
  requireAtMost,
} from '../../../../core/limits';
import { logOf } from '../../../../engine/move-log';
import { resumed } from '../../../../engine/play';
import { defineFormat } from '../../../../storage/format';
import { classicUpgrades } from '../../../../storage/migrations/mines';
import { rowsOf } from '../board/board';
import { fieldOf } from '../board/field';
import { gridSchema, isStoredMove, moveIn, plainMove, type StoredMove } from '../board/schemas';
import { boardFromRows, boardRows } from '../files/board-text';
import { classicRules, MOST_COMMANDS, type ClassicLog } from './rules';
import { CLASSIC_SIDE, DENSITY } from './setup';

/** The symbols for `HIDDEN`, `OPEN` and `FLAGGED`, in that order. */
const MARK_SYMBOLS = '?o!';

const commandsIn = (steps: unknown[][]) => steps.reduce((sum, step) => sum + step.length, 0);

const storedSteps = v.pipe(
  listOfAtMost(MOST_COMMANDS, say('input.moves'), v.custom<StoredMove[]>(Array.isArray)),
  limit((steps): void => requireAtMost(commandsIn(steps), MOST_COMMANDS, say('input.moves'))),
  v.check((steps) =>
    steps.every((step) => step.length > 0 && step.every((move) => isStoredMove(move))),
  ),
);

/** The exercise asks for the position in a save. `played` is missing in a game that began without a log. */
const storedGame = v.pipe(
  v.object({
    mines: gridSchema(/^[*.]+$/, CLASSIC_SIDE.max),
    marks: gridSchema(/^[?o!]+$/, CLASSIC_SIDE.max),
    steps: count,
    played: v.optional(storedSteps),
  }),
  v.check(
    ({ mines, marks }) => mines.length === marks.length && mines[0].length === marks[0].length,
  ),
  v.check(({ mines, played = [] }) =>
    played.every((step) => step.every(([, cell]) => cell < mines.length * mines[0].length)),
  ),
);

function logIn({ mines, marks, steps, played }: v.InferOutput<typeof storedGame>): ClassicLog {
  const board = boardFromRows(mines);
  const field = fieldOf(
    board,
    Uint8Array.from(marks.join(''), (symbol) => MARK_SYMBOLS.indexOf(symbol)),
  );
  return {
    ...logOf(
      board,
      played?.map((step) => step.map(moveIn)),
    ),
    state: { ...field, steps, commands: commandsIn(played ?? []) },
    ...(!played && { isPartial: true }),
  };
}

export const classicFormat = defineFormat<ClassicLog>({
  name: 'mines-classic',
  upgrades: classicUpgrades,
  schema: v.pipe(storedGame, v.transform(logIn)),
  plain(log) {
    const { board, marks, steps } = resumed(classicRules, log).state;
    return {
      mines: boardRows(board),
      marks: rowsOf(board, (cell) => MARK_SYMBOLS[marks[cell]]),
      steps,
      played: log.isPartial ? undefined : log.moves.map(({ move }) => move.map(plainMove)),
    };
  },
});

export const classicType = { rules: classicRules, format: classicFormat };

export const classicSettingsFormat = defineFormat({
  name: 'mines-classic-setup',
  schema: v.object({
    width: integerIn(CLASSIC_SIDE),
    height: integerIn(CLASSIC_SIDE),
    density: numberIn(DENSITY),
  }),
});
