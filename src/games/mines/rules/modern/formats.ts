import * as v from 'valibot';
import { packBits, unpackBits } from '../../../../core/bytes';
import { say } from '../../../../core/language/phrase';
import { count, integerIn, limit, listOfAtMost, requireFit } from '../../../../core/limits';
import { defineFormat } from '../../../../storage/format';
import { gameUpgrades, setupUpgrades } from '../../../../storage/migrations/mines';
import { LARGEST_SIDE, makeBoard, SIDE } from '../board/board';
import { isStoredMove, moveIn, plainMove, type StoredMove } from '../board/schemas';
import { GRADES } from '../dealing/spec';
import { clicksIn, modernRules, MOST_MOVES, type ModernLog } from './rules';

const logic = v.optional(v.picklist(GRADES));

// A board from a file may be a single row, although the dealer needs two.
const side = v.pipe(count, v.minValue(1));

const specSchema = v.pipe(
  v.object({ width: side, height: side, mines: count, noGuess: v.boolean(), logic }),
  limit((spec) => requireFit(spec, LARGEST_SIDE)),
  v.check(({ width, height, mines }) => mines > 0 && mines < width * height),
);

/** Base64 holds six cells in a character. This leaves room for padding. */
const LONGEST_MINES_TEXT = LARGEST_SIDE ** 2 / 5;

/** The first `done` of the moves stand, and the others were undone. */
const storedGame = v.pipe(
  v.object({
    setup: specSchema,
    mines: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_MINES_TEXT))),
    start: v.optional(count),
    moves: listOfAtMost(
      MOST_MOVES,
      say('input.moves'),
      v.custom<StoredMove>((move) => isStoredMove(move, 3)),
    ),
    done: count,
    time: count,
    clicks: count,
  }),
  v.check(({ setup, moves, done, start = 0 }) => {
    const cells = setup.width * setup.height;
    return done <= moves.length && start < cells && moves.every(([, cell]) => cell < cells);
  }),
  v.check(({ mines, moves }) => mines !== undefined || moves.length === 0),
);

function logIn(stored: v.InferOutput<typeof storedGame>): ModernLog {
  const { setup: spec, mines, start, done, time, clicks } = stored;
  const board =
    mines === undefined ? undefined : makeBoard(spec, unpackBits(mines, spec.width * spec.height));
  const moves = stored.moves.map((move) => ({ time: move[2], move: moveIn(move) }));
  return {
    setup: { spec, board, start, unloggedClicks: clicks - moves.length },
    moves: moves.slice(0, done),
    undone: moves.slice(done),
    time,
  };
}

export const gameFormat = defineFormat<ModernLog>({
  name: 'mines-game',
  upgrades: gameUpgrades,
  schema: v.pipe(
    storedGame,
    v.transform(logIn),
    v.check(({ setup: { spec, board } }) => !board || board.mineCount === spec.mines),
  ),
  // The fields must stay in this order, because players' devices keep hashes of these texts.
  plain(log) {
    const { setup, moves, undone = [], time } = log;
    return {
      setup: setup.spec,
      done: moves.length,
      time,
      clicks: clicksIn(log),
      start: setup.start,
      mines: setup.board && packBits(setup.board.mines),
      moves: [...moves, ...undone].map((entry) => [...plainMove(entry.move), entry.time]),
    };
  },
});

export const modernType = { rules: modernRules, format: gameFormat };

const settingsSchema = v.object({
  width: integerIn(SIDE),
  height: integerIn(SIDE),
  mines: count,
  noGuess: v.boolean(),
  logic,
  /** Whether a touch screen shows the command field in place of the Dig and Flag switch. */
  typing: v.boolean(),
  /** Whether coordinates and the command field are shown. This and the next are undefined until the first move. */
  showsNotation: v.optional(v.boolean()),
  showsBbbv: v.optional(v.boolean()),
});

export type ModernSettings = v.InferOutput<typeof settingsSchema>;

export const settingsFormat = defineFormat({
  name: 'mines-setup',
  upgrades: setupUpgrades,
  schema: settingsSchema,
});
