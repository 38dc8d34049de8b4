import { pieceAt } from '../pieces/deal';
import { turnIn, type Turn } from '../pieces/kicks';
import { cellsOf, RUBBLE, type Piece } from '../pieces/pieces';
import { raiseRubble, sendRubble } from './rubble';
import { award } from './scoring';
import type { Falling, Game } from './state';
import type { Well } from '../pieces/well';

/** Each cell of a scored patch holds the rubble back for this long. */
const RESPITE_PER_CELL = 250;

export function end(game: Game, phase: 'lost' | 'finished'): void {
  game.phase = phase;
  game.falling = undefined;
  game.onEvent?.({ kind: 'end' });
}

/** A piece that enters above the well steps down into sight at once. */
export const entered = (well: Well, dealt: Piece) =>
  dealt.y < 0 && well.fits(dealt, 0, 1) ? { ...dealt, y: dealt.y + 1 } : dealt;

function enter(game: Game, dealt: Piece): void {
  if (!game.well.fits(dealt)) return end(game, 'lost');
  const piece = entered(game.well, dealt);
  game.falling = {
    piece,
    dealt,
    sinceFall: 0,
    resting: 0,
    resets: 0,
    lowest: piece.y,
    fast: false,
  };
}

function takePiece(game: Game): Piece | undefined {
  // The preview is dealt here and not when it is drawn, so that drawing never changes a game.
  if (!game.deal.isClosed) pieceAt(game.deal, game.rules, game.piecesTaken + game.rules.nextPieces);
  return game.piecesTaken < game.deal.pieces.length
    ? game.deal.pieces[game.piecesTaken++]
    : undefined;
}

export function enterNext(game: Game): void {
  game.mayHold = game.rules.hold;
  if (!raiseRubble(game)) return end(game, 'lost');
  let next = takePiece(game);
  if (!next) [next, game.held] = [game.held, undefined];
  if (next) enter(game, next);
  else end(game, 'finished');
}

export function hold(game: Game, falling: Falling): void {
  if (!game.mayHold) return;
  const next = game.held ?? takePiece(game);
  if (!next) return;
  game.held = falling.dealt;
  game.mayHold = false;
  game.onEvent?.({ kind: 'hold' });
  enter(game, next);
}

function moveTo(game: Game, falling: Falling, piece: Piece, kick?: number): void {
  falling.piece = piece;
  falling.kick = kick;
  if (piece.y > falling.lowest) {
    Object.assign(falling, { lowest: piece.y, resets: 0, resting: 0 });
  }
}

/** Moving or turning a piece that has touched down starts its lock delay again, so many times. */
function renewLock(game: Game, falling: Falling): void {
  if (falling.resting === 0 || falling.resets >= (game.rules.lock?.resets ?? 0)) return;
  falling.resets++;
  falling.resting = 0;
}

export function shift(game: Game, falling: Falling, dx: number): boolean {
  if (!game.well.fits(falling.piece, dx)) return false;
  moveTo(game, falling, { ...falling.piece, x: falling.piece.x + dx });
  renewLock(game, falling);
  game.onEvent?.({ kind: 'shift' });
  return true;
}

export function turn(game: Game, falling: Falling, direction: Turn): void {
  const turned = turnIn(game.well, falling.piece, direction, game.rules.kicks);
  if (!turned) return;
  moveTo(game, falling, turned.piece, turned.kick);
  renewLock(game, falling);
  game.onEvent?.({ kind: 'turn' });
}

export function fall(game: Game, falling: Falling, points = 0): boolean {
  if (!game.well.fits(falling.piece, 0, 1)) return false;
  moveTo(game, falling, { ...falling.piece, y: falling.piece.y + 1 });
  falling.sinceFall = 0;
  game.score += points;
  return true;
}

export function land(game: Game, falling: Falling, dropped = 0): void {
  const { well, rules } = game;
  const { piece } = falling;
  well.add(piece);
  const full = well.fullRows();
  const earned = award(game, falling, full);
  const rows = full.map((y) => ({ y, colours: [...well.row(y)] }));
  well.removeRows(full);
  game.falling = undefined;
  game.piecesPlaced++;
  game.score += earned.points;
  game.rows += rows.filter(({ colours }) => !rules.dig || colours.includes(RUBBLE)).length;
  game.rubbleAt += RESPITE_PER_CELL * earned.patches.flat().length;
  game.entersAt = game.time + (full.length > 0 ? rules.clearDelay : 0);
  game.onEvent?.({ kind: 'land', piece, dropped, rows, award: earned });
  sendRubble(game, earned.attack);
  if (full.length === 0 && cellsOf(piece).every(({ y }) => y < 0)) end(game, 'lost');
}

export function hardDrop(game: Game, falling: Falling): void {
  let dropped = 0;
  while (fall(game, falling, 2)) dropped++;
  land(game, falling, dropped);
}
