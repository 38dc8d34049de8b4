import { power } from '../../../../engine/exact-math';
import { countBits, fullRowsOf, heightOf, removeRows } from './pile';

/** What a computer player values. All weights are in one unit, in which a hole costs 4. */
export interface EvaluationWeights {
  /** For each row of rubble that it sends. */
  attack: number;
  /** For a clear that sends fewer rows than it clears. A negative weight makes the player wait for a better clear. */
  burn: number;
  /** For each row, up to four, that lacks only the cell of one shaft. */
  shaft: number;
  /** For a slot that a T can spin into. */
  slot: number;
  /** For each step of a combo. */
  combo: number;
  /** For each side on which a domino touches its own colour. */
  sameColour: number;
}

const COST = {
  hole: 4,
  roof: 0.25,
  step: 0.25,
  cliff: 0.07,
  seam: 0.12,
  height: 0.25,
  high: 1.2,
  danger: 6,
};

/** If a T can spin into the pile, this puts it there. Returns the number of rows that it clears. */
function fillSlot(columns: number[]): number {
  let best = { rows: 0, x: 0, stem: 0 };
  for (let x = 1; x < columns.length - 1; x++) {
    for (let side = -1; side <= 1; side += 2) {
      // A T slot is open from above on one side, and has an overhang on the other.
      const stem = heightOf(columns[x - side]) - 1;
      if (stem < heightOf(columns[x]) || ((columns[x + side] >> stem) & 7) !== 5) continue;
      let full = 3 << stem;
      for (let other = 0; other < columns.length; other++)
        if (Math.abs(other - x) > 1) full &= columns[other];
      if (countBits(full) > best.rows) best = { rows: countBits(full), x, stem };
    }
  }
  if (best.rows === 0) return 0;
  columns[best.x - 1] |= 2 << best.stem;
  columns[best.x] |= 3 << best.stem;
  columns[best.x + 1] |= 2 << best.stem;
  removeRows(columns, fullRowsOf(columns));
  return best.rows;
}

/** Rates a pile: higher is better. `room` is the number of rows that it may fill. */
export function evaluate(pile: number[], room: number, weights: EvaluationWeights): number {
  let top = 0;
  let value = 0;
  for (const column of pile) top = Math.max(top, heightOf(column));
  value -= COST.height * top + COST.high * Math.max(0, top - room / 2);
  value -= COST.danger * Math.sqrt(power(Math.max(0, top - (room - 5)), 3));

  const columns = weights.slot > 0 ? pile.slice() : pile;
  if (weights.slot > 0) value += weights.slot * [0, 0.45, 1][fillSlot(columns)];

  let shaft = 0;
  for (let x = 1; x < columns.length; x++)
    if (heightOf(columns[x]) < heightOf(columns[shaft])) shaft = x;
  const bottom = heightOf(columns[shaft]);
  let ready = 15 << bottom;
  let holedRows = 0;
  let before = -1;
  for (let x = 0; x < columns.length; x++) {
    const column = columns[x];
    const height = heightOf(columns[x]);
    const holes = ~column & ((1 << height) - 1);
    if (holes !== 0) {
      holedRows |= holes;
      value -=
        (COST.hole / 2) * countBits(holes) + COST.roof * Math.min(6, height - heightOf(holes));
    }
    if (x > 0) value -= COST.seam * countBits(column ^ columns[x - 1]);
    if (x === shaft && weights.shaft > 0) continue;
    ready &= column;
    const step = before < 0 ? 0 : Math.abs(height - before);
    value -= COST.step * step + COST.cliff * step * step;
    before = height;
  }
  return value - (COST.hole / 2) * countBits(holedRows) + weights.shaft * countBits(ready);
}
