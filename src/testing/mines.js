// Slow and simple solvers, against which the tests check the real one. They share no code with it.
import fc from 'fast-check';
import { Random } from '../core/random';
import { makeBoard, neighbourTable, scatterMines } from '../games/mines/rules/board/board';
import {
  cellsMarked,
  fieldOf,
  FLAGGED,
  HIDDEN,
  OPEN,
  play,
} from '../games/mines/rules/board/field';
import { parseMoves } from '../games/mines/rules/classic/commands';
import { boardFromRows } from '../games/mines/rules/files/board-text';

export const open = (field, cell) => play(field, { kind: 'open', cell });
const flag = (field, cell) => play(field, { kind: 'flag', cell });

export const after = (rows, line) =>
  parseMoves(boardFromRows(rows), line).reduce(play, fieldOf(boardFromRows(rows)));

/** Each number's unknown cells, and the mines that are among them. */
function sumsOf(field, numbers = cellsMarked(field, OPEN), isKnown = () => false) {
  return numbers.map((cell) => {
    const closed = neighbourTable(field.board)[cell].filter((other) => field.marks[other] !== OPEN);
    return {
      cells: closed.filter((other) => !isKnown(other)),
      mines: field.board.counts[cell] - closed.filter(isKnown).length,
    };
  });
}

/** Every layout of the closed cells that fits the numbers. Each is a function that says whether a cell is a mine. */
export function layoutsOf(field, numbers, total = field.board.mineCount) {
  const closed = [...field.marks.keys()].filter((cell) => field.marks[cell] !== OPEN);
  const sums = [
    ...sumsOf(field, numbers),
    ...(total === null ? [] : [{ cells: closed, mines: total }]),
  ];
  const sumsAt = closed.map((cell) => sums.filter(({ cells }) => cells.includes(cell)));
  const layouts = [];
  (function lay(depth, mines) {
    const canHold = (sum) => {
      const laid = sum.cells.filter((cell) => mines.includes(cell)).length;
      return (
        laid <= sum.mines &&
        laid + sum.cells.filter((cell) => cell >= closed[depth]).length >= sum.mines
      );
    };
    // Only the sums that hold the cell decided last can have changed.
    if (!(sumsAt[depth - 1] ?? sums).every(canHold)) return;
    if (depth === closed.length) return void layouts.push((cell) => mines.includes(cell));
    lay(depth + 1, mines);
    lay(depth + 1, [...mines, closed[depth]]);
  })(0, []);
  return layouts;
}

/** Whether some layout meets all the sums with a mine at `cell`. `least` and `most` bound its mines. */
function canBeMine(sums, cell, least, most) {
  const cells = new Set(sums.flatMap((sum) => sum.cells));
  const laid = Array.from({ length: 1 + Math.max(cell, ...cells) });
  laid[cell] = true;
  const fits = (mines) => {
    let next;
    for (const sum of sums) {
      const free = [];
      let needs = sum.mines;
      for (const each of sum.cells) {
        if (laid[each] === undefined) free.push(each);
        else if (laid[each]) needs--;
      }
      if (needs < 0 || needs > free.length) return false;
      // Numbers that are partly filled come first, so that a contradiction is found early.
      const rank =
        (needs % free.length ? free.length : 0) + (free.length === sum.cells.length ? 10 : 0);
      if (free.length > 0 && !(next?.rank <= rank)) next = { rank, cell: free[0] };
    }
    if (mines > most) return false;
    if (!next) return mines >= least + Number(!cells.has(cell));
    const canFit = [false, true].some((isMine) => {
      laid[next.cell] = isMine;
      return fits(mines + Number(isMine));
    });
    laid[next.cell] = undefined;
    return canFit;
  };
  return fits(1);
}

/**
 * Whether single numbers clear the board, with what else `may` allows: `pairs`, the `count` of mines, or any `logic`.
 */
export function clears(board, first, may = {}) {
  let field = open(fieldOf(board), first);
  for (let before; field !== before && field.phase === 'playing';) {
    before = field;
    const hidden = cellsMarked(field, HIDDEN);
    const left = board.mineCount - cellsMarked(field, FLAGGED).length;
    const sums = sumsOf(field, undefined, (cell) => field.marks[cell] === FLAGGED).filter(
      ({ cells }) => cells.length > 0,
    );
    const nothing = { cells: [], mines: 0 };
    const alone = may.count ? [...sums, { cells: hidden, mines: left }] : sums;
    const overlap = (a, b) => b.cells.some((cell) => a.cells.includes(cell));
    const pairs = [
      ...alone.flatMap((a) => [
        [a, nothing],
        [nothing, a],
      ]),
      ...(may.pairs
        ? sums.flatMap((a) => sums.filter((b) => overlap(a, b)).map((b) => [a, b]))
        : []),
    ];
    for (const [a, b] of pairs) {
      const onlyA = a.cells.filter((cell) => !b.cells.includes(cell));
      if (a.mines - b.mines !== onlyA.length) continue;
      field = onlyA.filter((cell) => field.marks[cell] === HIDDEN).reduce(flag, field);
      field = b.cells.filter((cell) => !a.cells.includes(cell)).reduce(open, field);
    }
    if (field !== before || !may.logic) continue;
    const interior = hidden.filter((cell) => !sums.some(({ cells }) => cells.includes(cell)));
    const safe = hidden.find((cell) => !canBeMine(sums, cell, left - interior.length, left));
    if (safe !== undefined) field = open(field, safe);
  }
  return field.phase === 'won';
}

/** A small game in play, with at most `closed` closed cells, some of them flagged at random. */
export const smallField = (closed = 14) =>
  fc
    .nat()
    .map((seed) => {
      const random = Random.seeded(seed);
      const [width, height] = random.pick([
        [5, 4],
        [10, 2],
        [2, 9],
        [1, 18],
        [7, 3],
      ]);
      const board = makeBoard(
        { width, height },
        scatterMines({ width, height }, 2 + random.below(6), random),
      );
      let field = fieldOf(board);
      while (cellsMarked(field, HIDDEN).length > closed)
        field = open(
          field,
          random.pick(cellsMarked(field, HIDDEN).filter((cell) => !board.mines[cell])),
        );
      return cellsMarked(field, HIDDEN)
        .filter(() => random.chance(0.15))
        .reduce(flag, field);
    })
    .filter(({ phase }) => phase === 'playing');
