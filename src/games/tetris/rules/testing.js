import { Random } from '../../../core/random';
import { newDeal } from './pieces/deal';
import { newGame } from './play/game';
import { RUBBLE } from './pieces/pieces';

/** A game whose first pieces are given, over a pile drawn with `#` or colour digits from the floor up. */
export function gameWith(rules, pieces = [], pile = []) {
  const deal = newDeal(Random.seeded(1));
  deal.pieces = pieces.map((piece) => ({ colour: 1, turn: 0, x: 0, y: 0, ...piece }));
  const game = newGame(rules, deal);
  pile.forEach((row, index) => {
    const cells = Array.from(row, (mark) => (mark === '#' ? RUBBLE : Number(mark) || 0));
    game.well.row(rules.height - pile.length + index).set(cells);
  });
  return game;
}

export function pileOf({ well }) {
  const rows = Array.from({ length: well.height }, (_, y) =>
    Array.from(well.row(y), (cell) => (cell ? '#' : '.')).join(''),
  );
  return rows.filter((row) => row.includes('#'));
}
