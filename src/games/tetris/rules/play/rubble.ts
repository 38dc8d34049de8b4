import { atLevel } from '../config';
import { gapAt } from '../pieces/deal';
import type { Playfield } from './playfield';

const MOST_AT_ONCE = 8;
/** While a combo lasts, a dig is topped up only to this many rows. */
const SHALLOWEST_DIG = 3;

function raise(field: Playfield, rows: number): boolean {
  const gap = gapAt(field.deal, field.config, field.rubbleRows++);
  for (let row = 0; row < rows; row++) if (!field.well.raise(gap)) return false;
  field.events.push({ kind: 'rubble' });
  return true;
}

function raiseOnTime(field: Playfield): boolean {
  const { config, deal } = field;
  if (!config.rubble) return true;
  while (field.time >= field.rubbleAt) {
    if (!raise(field, 1)) return false;
    field.rubbleAt += atLevel(config.rubble, field.level);
  }
  gapAt(deal, config, field.rubbleRows);
  return true;
}

function topUpDig(field: Playfield): boolean {
  const { dig, goal } = field.config;
  if (!dig || !goal || !('rows' in goal)) return true;
  const depth = field.streak > 0 ? Math.min(dig, SHALLOWEST_DIG) : dig;
  while (field.rubbleRows < Math.min(goal.rows, field.rows + depth))
    if (!raise(field, 1)) return false;
  return true;
}

/** Takes at most so many rows off the oldest incoming attack, and returns how many it took. */
function takeIncoming({ incoming }: Playfield, most: number): number {
  const rows = Math.min(most, incoming[0].rows);
  if ((incoming[0].rows -= rows) === 0) incoming.shift();
  return rows;
}

/** All rows of one attack have the same gap. They rise only after a piece that has cleared nothing. */
function raiseIncoming(field: Playfield): boolean {
  let room = field.streak > 0 ? 0 : MOST_AT_ONCE;
  while (room > 0 && (field.incoming.at(0)?.due ?? Infinity) <= field.time) {
    const rows = takeIncoming(field, room);
    if (!raise(field, rows)) return false;
    room -= rows;
  }
  return true;
}

/** Rubble rises only between pieces, so it never pushes the falling one. Returns whether the pile still fits. */
export const raiseRubble = (field: Playfield) =>
  raiseOnTime(field) && topUpDig(field) && raiseIncoming(field);

/** An attack first cancels incoming rubble, and only the rest of it is sent. */
export function sendRubble(field: Playfield, attack: number): void {
  let rows = attack;
  field.attackMade += attack;
  while (rows > 0 && field.incoming.length > 0) rows -= takeIncoming(field, rows);
  if (rows === 0) return;
  field.outgoing.push(rows);
  field.events.push({ kind: 'send', rows });
}

export const rowsWaiting = ({ incoming }: Playfield) =>
  incoming.reduce((sum, { rows }) => sum + rows, 0);
