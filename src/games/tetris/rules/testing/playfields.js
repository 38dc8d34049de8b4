import { Random } from '../../../../core/random';
import { newDeal } from '../pieces/deal';
import { RUBBLE } from '../pieces/pieces';
import { tapOf } from '../play/inputs';
import { applyInput, newPlayfield } from '../play/simulation';

/** A playfield whose first pieces are given. The rows of `pile` use `#` for rubble and digits for colours. */
export function playfieldWith(config, pieces = [], pile = []) {
  const deal = newDeal(Random.seeded(1));
  deal.pieces = pieces.map((piece) => ({ colour: 1, turn: 0, x: 0, y: 0, ...piece }));
  const field = newPlayfield(config, deal);
  pile.forEach((row, index) => {
    const cells = Array.from(row, (mark) => (mark === '#' ? RUBBLE : Number(mark) || 0));
    field.well.row(config.height - pile.length + index).set(cells);
  });
  return field;
}

export const input = (field, action, value) => applyInput(field, { action, value });

export const tap = (field, action) => tapOf(action).forEach((each) => applyInput(field, each));

export const landingsIn = ({ events }) => events.filter(({ kind }) => kind === 'land');

export function pileOf({ well }) {
  const rows = Array.from({ length: well.height }, (_, y) =>
    Array.from(well.row(y), (cell) => (cell ? '#' : '.')).join(''),
  );
  return rows.filter((row) => row.includes('#'));
}
