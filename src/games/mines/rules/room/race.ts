// A room's race on one board. A mine costs time, and the game goes on.
import * as v from 'valibot';
import { unpackBits } from '../../../../core/bytes';
import { integerIn } from '../../../../core/limits';
import { ILLEGAL_MOVE } from '../../../../engine/rules';
import type { Figure, RoomGame } from '../../../../rooms/protocol/room-game';
import { makeBoard, type Board, type Cell } from '../board/board';
import {
  copyField,
  fieldOf,
  FLAGGED,
  MOVE_KINDS,
  outcomeOf,
  playInPlace,
  targetsOf,
  type Field,
  type Move,
} from '../board/field';
import { moveSchemaOf } from '../board/schemas';
import { MOST_MOVES } from '../modern/rules';

/** It fits a small phone without panning. */
export const RACE_BOARD = { width: 13, height: 9, mines: 19 };
const CELLS = RACE_BOARD.width * RACE_BOARD.height;
const TIME_LIMIT = 120_000;

/** The seconds that are added for a mine, and for each safe cell that is still closed at the end. */
export const PENALTY = { mine: 10, cell: 2 };

export interface RaceDeal {
  board: Board;
  /** It is open from the start, so that nobody has to guess. */
  start: Cell;
}

export interface Race extends Field {
  /** The mines that have gone off. Each counts as flagged from then on. */
  blown: Cell[];
  /** The safe cells that were closed at the start. */
  toOpen: number;
}

const progressOf = ({ safeLeft, toOpen }: Race) => 1 - safeLeft / Math.max(1, toOpen);

function apply(before: Race, move: Move) {
  if (move.cell >= CELLS || before.blown.includes(move.cell)) return ILLEGAL_MOVE;
  const race = copyField(before);
  const opens = move.kind === 'open' || move.kind === 'chord';
  const targets = targetsOf(before, move);
  playInPlace(race, move);
  const hit = opens ? targets.filter((cell) => race.board.mines[cell]) : [];
  if (hit.length === 0) return race;
  for (const cell of hit) race.marks[cell] = FLAGGED;
  const phase: Field['phase'] = race.safeLeft === 0 ? 'won' : 'playing';
  return { ...race, phase, blown: [...race.blown, ...hit] };
}

export const minesRace: RoomGame<RaceDeal, Race, Move> = {
  timeLimit: TIME_LIMIT,
  dealSchema: v.pipe(
    v.object({ mines: v.string(), start: integerIn({ min: 0, max: CELLS - 1 }) }),
    v.transform(({ mines, start }) => ({
      board: makeBoard(RACE_BOARD, unpackBits(mines, CELLS)),
      start,
    })),
    v.check(({ board, start }) => !board.mines[start]),
  ),
  rules: {
    start({ deal }) {
      const field = fieldOf(deal.board);
      playInPlace(field, { kind: 'open', cell: deal.start });
      return { ...field, blown: [], toOpen: field.safeLeft };
    },
    apply,
    outcome: outcomeOf,
    progress: progressOf,
    moveSchema: moveSchemaOf(MOVE_KINDS),
    mostMoves: MOST_MOVES,
  },
  // Finishing is not enough to be ahead, or the best plan would be to tap every cell without looking.
  standing({ state }, { endedAt, isFinal }) {
    const { blown, safeLeft } = state;
    const seconds = PENALTY.mine * blown.length + PENALTY.cell * safeLeft;
    const total = (endedAt ?? TIME_LIMIT) + 1000 * seconds;
    const progress = progressOf(state);
    const time: Figure = ['time', total];
    const percent: Figure = ['percent', Math.floor(100 * progress)];
    const mines: Figure[] = blown.length > 0 ? [['mines', blown.length]] : [];
    const unfinished = isFinal ? [time, percent] : [percent, ...mines];
    return { rank: [-total], progress, figures: safeLeft > 0 ? unfinished : [time, ...mines] };
  },
};
