import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import type { Plan } from '../computer/search';
import { inTheMiddle, newDeal, pieceAt } from '../pieces/deal';
import { newGame, tap } from '../play/game';
import type { Rules } from '../modes';
import { TETROMINOES, type Piece } from '../pieces/pieces';
import { afterKey } from '../pieces/routes';
import type { Game, Landing } from '../play/state';
import { VERSUS, type VersusRules } from '../versus/rules';
import { Well } from '../pieces/well';

export type Pieces = Rules['pieces'];

/** A sign for each piece. Dominoes are their colour's number, and squares its letter. */
export const SIGNS: Record<Pieces, string> = {
  dominoes: '123456ABCDEF',
  tetrominoes: TETROMINOES.join(''),
};

/** The well between two pieces. */
export interface Position {
  /** Rows from the top of the pile to the floor, with a digit for each cell. */
  pile: string[];
  queue: string;
  held: string;
  streak: number;
  lastWasHard: boolean;
  /** Pieces in a row that have scored a patch. */
  chain: number;
  /** How often the queue has been filled up. */
  refills: number;
  placed: number;
  /** Pieces that took more keys than they needed. */
  faults: number;
  isSolved: boolean;
}

export const EMPTY: Position = {
  pile: [],
  queue: '',
  held: '',
  streak: 0,
  chain: 0,
  refills: 0,
  placed: 0,
  faults: 0,
  lastWasHard: false,
  isSolved: false,
};

/** A whole bag. */
const REFILL = 7;

/** With the attack of Versus, which is what the computer plays for. */
export function rulesFor(pieces: Pieces, hasGravity = false): VersusRules {
  const versus = VERSUS[pieces === 'dominoes' ? 'versus' : 'tetromino-versus'];
  const still = { gravity: [Infinity], lock: { delay: Infinity, resets: 0 } };
  return { ...versus, rubble: undefined, levelEvery: undefined, ...(!hasGravity && still) };
}

export function pieceOf(sign: string, rules: Rules): Piece {
  const index = SIGNS[rules.pieces].indexOf(sign);
  return rules.pieces === 'tetrominoes'
    ? inTheMiddle(rules, TETROMINOES[index], index + 1)
    : inTheMiddle(rules, index < 6 ? 'domino' : 'square', (index % 6) + 1);
}

function signOf({ shape, colour }: Piece): string {
  if (shape !== 'domino' && shape !== 'square') return shape;
  return SIGNS.dominoes[colour - 1 + (shape === 'square' ? 6 : 0)];
}

/** The same seed fills it up the same way after an undo. */
export function refilled(position: Position, rules: Rules, seed: number): Position {
  const { queue, refills } = position;
  if (queue.length >= REFILL) return position;
  const deal = newDeal(Random.seeded(`${seed} ${refills}`));
  const more = range(REFILL).map((index) => signOf(pieceAt(deal, rules, index)));
  return { ...position, queue: queue + more.join(''), refills: refills + 1 };
}

export function wellOf({ pile }: Position, rules: Rules): Well {
  const well = new Well(rules, rules.hiddenRows);
  const cells = Array.from(pile.join(''), Number);
  well.cells.set(cells, well.cells.length - cells.length);
  return well;
}

export function pileOf(well: Well): string[] {
  const { pileHeight } = well;
  return range(pileHeight).map((row) => well.row(well.height - pileHeight + row).join(''));
}

export function gameAt(position: Position, rules: Rules, carried?: Partial<Game>): Game {
  const { queue, held, streak, lastWasHard } = position;
  const pieces = Array.from(queue, (sign) => pieceOf(sign, rules));
  return newGame(
    rules,
    { pieces, gaps: [], random: Random.seeded(0), isClosed: true },
    {
      ...carried,
      streak,
      lastWasHard,
      well: wellOf(position, rules),
      held: held ? pieceOf(held, rules) : undefined,
    },
  );
}

/** Call as a piece lands in the game that began at `before`. */
export const positionAfter = (before: Position, game: Game, { award }: Landing): Position => ({
  ...before,
  pile: pileOf(game.well),
  queue: before.queue.slice(game.piecesTaken),
  held: game.held ? signOf(game.held) : '',
  streak: game.streak,
  lastWasHard: game.lastWasHard,
  chain: award.patches.length > 0 ? before.chain + 1 : 0,
  placed: before.placed + 1,
});

/** The position that `game` began at, with the pieces as a hold has left them. */
export function positionDuring(start: Position, { falling, held, piecesTaken }: Game): Position {
  if (!falling || !held) return start;
  const queue = signOf(falling.piece) + start.queue.slice(piecesTaken);
  return { ...start, queue, held: signOf(held) };
}

/** Plays the first piece of a game as planned, at once. */
export function carryOut(game: Game, { holds, keys }: Plan): void {
  if (holds) tap(game, 'hold');
  const { falling, well } = game;
  if (!falling) return;
  for (const key of keys)
    Object.assign(falling, { kick: undefined }, afterKey(well, falling.piece, key));
  tap(game, 'drop');
}

/** The last free cell of a row stays free, since no piece would have filled it. */
export function painted(position: Position, rules: Rules, x: number, y: number, colour: number) {
  const well = wellOf(position, rules);
  well.row(y)[x] = colour;
  return well.row(y).includes(0) ? { ...position, pile: pileOf(well) } : position;
}
