import type { Strategy } from './search';

export interface Opponent {
  strategy: Strategy;
  /** The average milliseconds that it takes to look at a new piece, and to press each key. */
  thinkingTime: number;
  keyTime: number;
}

/** The opponents, from the weakest to the strongest. */
export const LADDER = ['snail', 'hare', 'beaver', 'fox', 'owl'] as const;

export type OpponentId = (typeof LADDER)[number];

const PLAIN: Strategy = {
  attack: 0,
  burn: 0,
  shaft: 0,
  slot: 0,
  combo: 0,
  sameColour: 0,
  depth: 1,
  beamWidth: 1,
  holds: false,
  slidesUnder: false,
  noise: 0,
  misdropRate: 0,
};

export const OPPONENTS: Record<OpponentId, Opponent> = {
  snail: {
    thinkingTime: 1550,
    keyTime: 380,
    strategy: { ...PLAIN, burn: 1, noise: 8.5, misdropRate: 0.22 },
  },
  hare: {
    thinkingTime: 450,
    keyTime: 210,
    strategy: { ...PLAIN, attack: 0.6, sameColour: 0.15, noise: 1.5, misdropRate: 0.04 },
  },
  beaver: {
    thinkingTime: 600,
    keyTime: 170,
    strategy: {
      ...PLAIN,
      attack: 1.6,
      burn: -1.5,
      shaft: 0.7,
      sameColour: 0.5,
      depth: 2,
      beamWidth: 6,
      holds: true,
      noise: 0.6,
      misdropRate: 0.015,
    },
  },
  fox: {
    thinkingTime: 380,
    keyTime: 130,
    strategy: {
      ...PLAIN,
      attack: 1.8,
      burn: -0.5,
      shaft: 0.5,
      combo: 0.5,
      sameColour: 0.5,
      depth: 3,
      beamWidth: 8,
      holds: true,
      slidesUnder: true,
      noise: 0.3,
      misdropRate: 0.005,
    },
  },
  owl: {
    thinkingTime: 260,
    keyTime: 90,
    strategy: {
      ...PLAIN,
      attack: 1.5,
      burn: -2,
      shaft: 0.45,
      slot: 3.5,
      sameColour: 0.5,
      depth: 5,
      beamWidth: 24,
      holds: true,
      slidesUnder: true,
    },
  },
};
