import { isSprint, SPLIT_ROWS, type ModeConfig } from '../config';
import { pieceAt } from '../pieces/deal';
import { turnIn, type Turn } from '../pieces/kicks';
import { cellsOf, RUBBLE, type Piece } from '../pieces/pieces';
import type { Well } from '../pieces/well';
import type { Falling, Landing, Playfield } from './playfield';
import { raiseRubble, sendRubble } from './rubble';
import { award } from './scoring';

/** Each cell of a scored patch delays the next row of rubble by this many milliseconds. */
const RUBBLE_DELAY_PER_CELL = 250;

export function end(field: Playfield, phase: 'lost' | 'finished'): void {
  field.phase = phase;
  field.falling = undefined;
  field.events.push({ kind: 'end' });
}

/** A piece that enters above the well steps down into sight at once. */
export const entered = (well: Well, dealt: Piece) =>
  dealt.y < 0 && well.fits(dealt, 0, 1) ? { ...dealt, y: dealt.y + 1 } : dealt;

function enter(field: Playfield, dealt: Piece): void {
  if (!field.well.fits(dealt)) return end(field, 'lost');
  const piece = entered(field.well, dealt);
  field.falling = {
    piece,
    dealt,
    sinceFall: 0,
    resting: 0,
    resets: 0,
    lowest: piece.y,
    fast: false,
  };
}

function takePiece(field: Playfield): Piece | undefined {
  // The preview is dealt here and not when it is drawn, so that drawing never changes a game.
  if (!field.deal.isClosed)
    pieceAt(field.deal, field.config, field.piecesTaken + field.config.nextPieces);
  return field.piecesTaken < field.deal.pieces.length
    ? field.deal.pieces[field.piecesTaken++]
    : undefined;
}

export function enterNext(field: Playfield): void {
  field.mayHold = field.config.hold;
  if (!raiseRubble(field)) return end(field, 'lost');
  let next = takePiece(field);
  if (!next) {
    next = field.held;
    field.held = undefined;
  }
  if (next) enter(field, next);
  else end(field, 'finished');
}

export function hold(field: Playfield, falling: Falling): void {
  if (!field.mayHold) return;
  const next = field.held ?? takePiece(field);
  if (!next) return;
  field.held = falling.dealt;
  field.mayHold = false;
  field.events.push({ kind: 'hold' });
  enter(field, next);
}

function moveTo(field: Playfield, falling: Falling, piece: Piece, kick?: number): void {
  falling.piece = piece;
  falling.kick = kick;
  if (piece.y > falling.lowest) {
    Object.assign(falling, { lowest: piece.y, resets: 0, resting: 0 });
  }
}

/** Moving or turning a piece that has touched down starts its lock delay again, so many times. */
function renewLock(field: Playfield, falling: Falling): void {
  if (falling.resting === 0 || falling.resets >= (field.config.lock?.resets ?? 0)) return;
  falling.resets++;
  falling.resting = 0;
}

export function shift(field: Playfield, falling: Falling, dx: number): boolean {
  if (!field.well.fits(falling.piece, dx)) return false;
  moveTo(field, falling, { ...falling.piece, x: falling.piece.x + dx });
  renewLock(field, falling);
  field.events.push({ kind: 'shift' });
  return true;
}

export function turn(field: Playfield, falling: Falling, direction: Turn): void {
  const turned = turnIn(field.well, falling.piece, direction, field.config.kicks);
  if (!turned) return;
  moveTo(field, falling, turned.piece, turned.kick);
  renewLock(field, falling);
  field.events.push({ kind: 'turn' });
}

export function fall(field: Playfield, falling: Falling, points = 0): boolean {
  if (!field.well.fits(falling.piece, 0, 1)) return false;
  moveTo(field, falling, { ...falling.piece, y: falling.piece.y + 1 });
  falling.sinceFall = 0;
  field.score += points;
  return true;
}

function noteHighlights({ highlights: best }: Playfield, { rows, award }: Landing): void {
  best.rows = Math.max(best.rows, rows.length);
  best.plainRows = Math.max(best.plainRows, award.plainRows);
  best.combo = Math.max(best.combo, award.combo);
  if (award.spin === 'full') best.spinRows = Math.max(best.spinRows, rows.length);
}

/** In a dig, only the rows with rubble count. */
export const rowsCounted = ({ dig }: ModeConfig, rows: Landing['rows']) =>
  rows.filter(({ colours }) => !dig || colours.includes(RUBBLE)).length;

function noteSplit({ config, rows, splits, time }: Playfield): void {
  if (isSprint(config) && rows >= SPLIT_ROWS * (splits.length + 1)) splits.push(time);
}

export function land(field: Playfield, falling: Falling, dropped = 0): Landing {
  const { well, config } = field;
  const { piece } = falling;
  well.add(piece);
  const full = well.fullRows();
  const earned = award(field, falling, full);
  const rows = full.map((y) => ({ y, colours: [...well.row(y)] }));
  well.removeRows(full);
  field.falling = undefined;
  field.piecesPlaced++;
  field.score += earned.points;
  field.rows += rowsCounted(config, rows);
  noteSplit(field);
  field.rubbleAt += RUBBLE_DELAY_PER_CELL * earned.patches.flat().length;
  field.entersAt = field.time + (full.length > 0 ? config.clearDelay : 0);
  const landing: Landing = { kind: 'land', piece, dropped, rows, award: earned };
  noteHighlights(field, landing);
  field.events.push(landing);
  sendRubble(field, earned.attack);
  if (full.length === 0 && cellsOf(piece).every(({ y }) => y < 0)) end(field, 'lost');
  return landing;
}

export function hardDrop(field: Playfield, falling: Falling): Landing {
  let dropped = 0;
  while (fall(field, falling, 2)) dropped++;
  return land(field, falling, dropped);
}
