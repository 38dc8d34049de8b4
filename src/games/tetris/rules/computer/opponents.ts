import type { Mind } from './search';

export interface Opponent {
  mind: Mind;
  /** Milliseconds that it looks at a piece, and takes for each key, on average. */
  thinking: number;
  keying: number;
}

/** From the weakest up. */
export const LADDER = ['snail', 'hare', 'beaver', 'fox', 'owl'] as const;

export type OpponentId = (typeof LADDER)[number];

const PLAIN: Mind = {
  attack: 0,
  burn: 0,
  shaft: 0,
  slot: 0,
  combo: 0,
  kinship: 0,
  depth: 1,
  breadth: 1,
  holds: false,
  tucks: false,
  roughness: 0,
  slips: 0,
};

export const OPPONENTS: Record<OpponentId, Opponent> = {
  snail: { thinking: 1550, keying: 380, mind: { ...PLAIN, burn: 1, roughness: 8.5, slips: 0.22 } },
  hare: {
    thinking: 450,
    keying: 210,
    mind: { ...PLAIN, attack: 0.6, kinship: 0.15, roughness: 1.5, slips: 0.04 },
  },
  beaver: {
    thinking: 600,
    keying: 170,
    mind: {
      ...PLAIN,
      attack: 1.6,
      burn: -1.5,
      shaft: 0.7,
      kinship: 0.5,
      depth: 2,
      breadth: 6,
      holds: true,
      roughness: 0.6,
      slips: 0.015,
    },
  },
  fox: {
    thinking: 380,
    keying: 130,
    mind: {
      ...PLAIN,
      attack: 1.8,
      burn: -0.5,
      shaft: 0.5,
      combo: 0.5,
      kinship: 0.5,
      depth: 3,
      breadth: 8,
      holds: true,
      tucks: true,
      roughness: 0.3,
      slips: 0.005,
    },
  },
  owl: {
    thinking: 260,
    keying: 90,
    mind: {
      ...PLAIN,
      attack: 1.5,
      burn: -2,
      shaft: 0.45,
      slot: 3.5,
      kinship: 0.5,
      depth: 5,
      breadth: 24,
      holds: true,
      tucks: true,
    },
  },
};
