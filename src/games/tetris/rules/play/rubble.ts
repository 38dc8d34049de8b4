import { gapAt } from '../pieces/deal';
import { atLevel } from '../modes';
import type { Game } from './state';

const MOST_AT_ONCE = 8;
/** While a combo lasts, a dig is topped up only to this many rows. */
const SHALLOWEST_DIG = 3;

function raise(game: Game, rows: number): boolean {
  const gap = gapAt(game.deal, game.rules, game.rubbleRows++);
  for (let row = 0; row < rows; row++) if (!game.well.raise(gap)) return false;
  game.onEvent?.({ kind: 'rubble' });
  return true;
}

function raiseOnTime(game: Game): boolean {
  const { rules, deal } = game;
  if (!rules.rubble) return true;
  while (game.time >= game.rubbleAt) {
    if (!raise(game, 1)) return false;
    game.rubbleAt += atLevel(rules.rubble, game.level);
  }
  gapAt(deal, rules, game.rubbleRows);
  return true;
}

function topUpDig(game: Game): boolean {
  const { dig, goal } = game.rules;
  if (!dig || !goal || !('rows' in goal)) return true;
  const depth = game.streak > 0 ? Math.min(dig, SHALLOWEST_DIG) : dig;
  while (game.rubbleRows < Math.min(goal.rows, game.rows + depth))
    if (!raise(game, 1)) return false;
  return true;
}

/** Takes so many rows off the oldest attack. */
function lessen({ incoming }: Game, most: number): number {
  const rows = Math.min(most, incoming[0].rows);
  if ((incoming[0].rows -= rows) === 0) incoming.shift();
  return rows;
}

/** An attack comes with one gap, and waits for a piece that clears nothing. */
function raiseIncoming(game: Game): boolean {
  let room = game.streak > 0 ? 0 : MOST_AT_ONCE;
  while (room > 0 && (game.incoming.at(0)?.due ?? Infinity) <= game.time) {
    const rows = lessen(game, room);
    if (!raise(game, rows)) return false;
    room -= rows;
  }
  return true;
}

/** Rubble rises only between pieces, so it never shoves the one in play. Says whether the pile still fits. */
export const raiseRubble = (game: Game) =>
  raiseOnTime(game) && topUpDig(game) && raiseIncoming(game);

/** An attack first cancels what is waiting to come in. */
export function sendRubble(game: Game, attack: number): void {
  let rows = attack;
  game.attackMade += attack;
  while (rows > 0 && game.incoming.length > 0) rows -= lessen(game, rows);
  if (rows === 0) return;
  game.outgoing.push(rows);
  game.onEvent?.({ kind: 'send', rows });
}

export const rowsWaiting = ({ incoming }: Game) =>
  incoming.reduce((sum, { rows }) => sum + rows, 0);
