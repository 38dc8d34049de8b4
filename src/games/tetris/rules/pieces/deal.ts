import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import type { ModeConfig } from '../config';
import { DOMINO_COLOURS, DOMINOES, TETROMINOES, widthOf, type Piece, type Shape } from './pieces';
import type { Gap } from './well';

/** The pieces of a game and the gaps in its rubble. Both lists are drawn from `random` as they are needed. */
export interface Deal {
  pieces: Piece[];
  gaps: Gap[];
  random: Random;
  /** If this is set, no pieces are added to the list. */
  isClosed?: boolean;
}

export const newDeal = (random: Random): Deal => ({ pieces: [], gaps: [], random });

/** Returns a deal that can grow without changing the original. */
export const copyOfDeal = ({ pieces, gaps, random }: Deal): Deal => ({
  pieces: [...pieces],
  gaps: [...gaps],
  random: Random.restored(random.toJSON()),
});

/** Compares only the pieces that both have, since a longer game has dealt more of them. */
export const haveSamePieces = (a: Deal, b: Deal) =>
  a.pieces
    .slice(0, b.pieces.length)
    .every(
      ({ shape, colour }, at) => shape === b.pieces[at].shape && colour === b.pieces[at].colour,
    );

/** Tetrominoes come in just above the well, and dominoes in its top row. */
export const entryRow = (config: ModeConfig) => (config.pieces === 'tetrominoes' ? -2 : 0);

export function inTheMiddle(config: ModeConfig, shape: Shape, colour: number): Piece {
  const x = Math.floor((config.width - widthOf({ shape, turn: 0 })) / 2);
  return { shape, colour, turn: 0, x, y: entryRow(config) };
}

function entering(config: ModeConfig, shape: Shape, colour: number, random: Random): Piece {
  const piece = inTheMiddle(config, shape, colour);
  if (config.entry === 'middle') return piece;
  const turn = random.below(2);
  return { ...piece, turn, x: random.below(config.width - widthOf({ shape, turn }) + 1) };
}

function morePieces(config: ModeConfig, random: Random): Piece[] {
  if (config.pieces === 'dominoes') {
    return [entering(config, random.pick(DOMINOES), 1 + random.below(DOMINO_COLOURS), random)];
  }
  return random
    .shuffle([...TETROMINOES])
    .map((shape) => entering(config, shape, 1 + TETROMINOES.indexOf(shape), random));
}

export function pieceAt(deal: Deal, config: ModeConfig, index: number): Piece {
  while (deal.pieces.length <= index) deal.pieces.push(...morePieces(config, deal.random));
  return deal.pieces[index];
}

const WIDE_GAPS_AT_FIRST = 4;

function nextGap({ gaps, random }: Deal, config: ModeConfig): Gap {
  const isWide =
    config.pieces === 'dominoes' && (gaps.length < WIDE_GAPS_AT_FIRST || random.chance(0.6));
  const width = isWide ? 2 : 1;
  const last = config.dig ? gaps.at(-1) : undefined;
  const places = range(config.width - width + 1);
  // In a dig, a row's gap is never directly under the gap of the row above.
  const apart = places.filter((x) => !last || x + width <= last.x || x >= last.x + last.width);
  return { x: random.pick(apart.length > 0 ? apart : places), width };
}

export function gapAt(deal: Deal, config: ModeConfig, index: number): Gap {
  while (deal.gaps.length <= index) deal.gaps.push(nextGap(deal, config));
  return deal.gaps[index];
}
