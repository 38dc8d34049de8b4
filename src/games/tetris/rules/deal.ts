import type { Random } from '../../../core/random';
import type { Rules } from './modes';
import { DOMINO_COLOURS, DOMINOES, TETROMINOES, widthOf, type Piece, type Shape } from './pieces';
import type { Gap } from './well';

/** All that chance has decided in a game. It grows as the game goes on, and a replay only reads it. */
export interface Deal {
  pieces: Piece[];
  gaps: Gap[];
  random: Random;
}

export const newDeal = (random: Random): Deal => ({ pieces: [], gaps: [], random });

/** Tetrominoes come in just above the well, and dominoes in its top row. */
export const entryRow = (rules: Rules) => (rules.pieces === 'tetrominoes' ? -2 : 0);

function entering(rules: Rules, shape: Shape, colour: number, random: Random): Piece {
  const anywhere = rules.entry === 'anywhere';
  const turn = anywhere ? random.below(2) : 0;
  const room = rules.width - widthOf({ shape, turn });
  return {
    shape,
    colour,
    turn,
    x: anywhere ? random.below(room + 1) : Math.floor(room / 2),
    y: entryRow(rules),
  };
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

export function gapAt({ gaps, random }: Deal, rules: Rules, index: number): Gap {
  while (gaps.length <= index) {
    const width = gaps.length < WIDE_GAPS_AT_FIRST || random.chance(0.6) ? 2 : 1;
    gaps.push({ x: random.below(rules.width - width + 1), width });
  }
  return gaps[index];
}
