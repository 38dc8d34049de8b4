import { range } from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import type { Rules } from '../modes';
import { DOMINO_COLOURS, DOMINOES, TETROMINOES, widthOf, type Piece, type Shape } from './pieces';
import type { Gap } from './well';

/** All that chance has decided in a game. It grows as the game goes on, and a replay only reads it. */
export interface Deal {
  pieces: Piece[];
  gaps: Gap[];
  random: Random;
  /** No more pieces come than these. */
  isClosed?: boolean;
}

export const newDeal = (random: Random): Deal => ({ pieces: [], gaps: [], random });

/** Tetrominoes come in just above the well, and dominoes in its top row. */
export const entryRow = (rules: Rules) => (rules.pieces === 'tetrominoes' ? -2 : 0);

export function inTheMiddle(rules: Rules, shape: Shape, colour: number): Piece {
  const x = Math.floor((rules.width - widthOf({ shape, turn: 0 })) / 2);
  return { shape, colour, turn: 0, x, y: entryRow(rules) };
}

function entering(rules: Rules, shape: Shape, colour: number, random: Random): Piece {
  const piece = inTheMiddle(rules, shape, colour);
  if (rules.entry === 'middle') return piece;
  const turn = random.below(2);
  return { ...piece, turn, x: random.below(rules.width - widthOf({ shape, turn }) + 1) };
}

function morePieces(rules: Rules, random: Random): Piece[] {
  if (rules.pieces === 'dominoes') {
    return [entering(rules, random.pick(DOMINOES), 1 + random.below(DOMINO_COLOURS), random)];
  }
  return random
    .shuffle([...TETROMINOES])
    .map((shape) => entering(rules, shape, 1 + TETROMINOES.indexOf(shape), random));
}

export function pieceAt(deal: Deal, rules: Rules, index: number): Piece {
  while (deal.pieces.length <= index) deal.pieces.push(...morePieces(rules, deal.random));
  return deal.pieces[index];
}

const WIDE_GAPS_AT_FIRST = 4;

function nextGap({ gaps, random }: Deal, rules: Rules): Gap {
  const isWide =
    rules.pieces === 'dominoes' && (gaps.length < WIDE_GAPS_AT_FIRST || random.chance(0.6));
  const width = isWide ? 2 : 1;
  const last = rules.dig ? gaps.at(-1) : undefined;
  const places = range(rules.width - width + 1);
  // In a dig, no row opens into the one above it.
  const apart = places.filter((x) => !last || x + width <= last.x || x >= last.x + last.width);
  return { x: random.pick(apart.length > 0 ? apart : places), width };
}

export function gapAt(deal: Deal, rules: Rules, index: number): Gap {
  while (deal.gaps.length <= index) deal.gaps.push(nextGap(deal, rules));
  return deal.gaps[index];
}
