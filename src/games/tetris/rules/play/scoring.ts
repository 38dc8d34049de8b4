import type { Attack } from '../config';
import type { Well } from '../pieces/well';
import type { Award, Falling, Playfield, Spin } from './playfield';

const ROW_POINTS = [0, 100, 300, 500, 800];
const SPIN_POINTS = { none: ROW_POINTS, mini: [100, 200, 400], full: [400, 800, 1200, 1600] };
const COMBO_POINTS = 50;
const PIECE_POINTS = 5;

/** This is larger than any one piece, so a patch needs at least two pieces that touch. */
export const SMALLEST_PATCH = 6;
const PLAIN_ROW_POINTS = 2000;
export const patchPoints = (cells: number) => 10 * cells * cells;

const LAST_KICK = 4;
/** Clockwise from the top left, so a T points between corners `turn` and `turn + 1`. */
const CORNERS = [
  [0, 0],
  [2, 0],
  [2, 2],
  [0, 2],
];

export function spinOf(
  well: Pick<Well, 'isFree'>,
  { piece, kick }: Pick<Falling, 'piece' | 'kick'>,
): Spin {
  if (piece.shape !== 'T' || kick === undefined) return 'none';
  const taken = CORNERS.map(([x, y]) => !well.isFree(piece.x + x, piece.y + y));
  if (taken.filter(Boolean).length < 3) return 'none';
  return (taken[piece.turn] && taken[(piece.turn + 1) % 4]) || kick === LAST_KICK ? 'full' : 'mini';
}

/** An index past the end gives the last entry. */
const entryOf = (list: number[], index: number) => list.at(Math.min(index, list.length - 1)) ?? 0;

export function attackOf(
  table: Attack,
  rows: number,
  { spin, backToBack, combo, patches, plainRows, isPerfect }: Omit<Award, 'points' | 'attack'>,
): number {
  if (rows === 0) return 0;
  const sum = patches.reduce(
    (total, patch) => total + entryOf(table.patch, patch.length - SMALLEST_PATCH),
    entryOf({ none: table.rows, mini: table.miniSpin, full: table.spin }[spin], rows) +
      entryOf(table.combo, combo) +
      Number(backToBack) * table.backToBack +
      plainRows * table.plainRow,
  );
  return Math.max(sum, isPerfect ? table.perfect : 0);
}

/** The patches and the one-colour rows among the full `rows`. Call it before the rows are removed. */
export const coloursIn = (well: Well, rows: number[]) => ({
  patches: well.patchesThrough(rows).filter((patch) => patch.length >= SMALLEST_PATCH),
  plainRows: rows.filter((y) => new Set(well.row(y)).size === 1).length,
});

/** Scores a piece that has joined the pile, before its full `rows` are removed. */
export function award(field: Playfield, falling: Falling, rows: number[]): Award {
  const { well, config } = field;
  const cleared = rows.length;
  field.streak = cleared > 0 ? field.streak + 1 : 0;
  const earned: Award = {
    points: 0,
    spin: 'none',
    combo: 0,
    backToBack: false,
    patches: [],
    plainRows: 0,
    isPerfect: false,
    attack: 0,
  };
  if (config.scoring === 'rows') return { ...earned, points: PIECE_POINTS + ROW_POINTS[cleared] };

  earned.combo = Math.max(0, field.streak - 1);
  earned.spin = spinOf(well, falling);
  let points = SPIN_POINTS[earned.spin].at(cleared) ?? SPIN_POINTS.full[cleared];
  if (config.scoring === 'colours') {
    Object.assign(earned, coloursIn(well, rows));
    points += earned.patches.reduce(
      (sum, patch) => sum + patchPoints(patch.length),
      earned.plainRows * PLAIN_ROW_POINTS,
    );
  } else if (cleared > 0) {
    const isHard = cleared === 4 || earned.spin !== 'none';
    earned.backToBack = isHard && field.lastWasHard;
    field.lastWasHard = isHard;
    if (earned.backToBack) points *= 1.5;
  }
  if (config.perfectClear && well.cells.filter(Boolean).length === cleared * well.width) {
    earned.isPerfect = true;
    points += entryOf(config.perfectClear, cleared);
  }
  if (config.attack) earned.attack = attackOf(config.attack, cleared, earned);
  return { ...earned, points: (points + COMBO_POINTS * earned.combo) * field.level };
}
