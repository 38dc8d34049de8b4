import { DOMINO_CONFIG, TETROMINO_CONFIG, type Attack, type ModeConfig } from '../config';

export type VersusConfig = ModeConfig & { attack: Attack };

const OVERTIME = 180_000;

/** Once a round is in overtime, rubble rises ever faster in both wells. This makes sure that every round ends. */
const ROUND = { levelEvery: { time: OVERTIME }, rubble: [OVERTIME, 2500, 800, 200] };

export const VERSUS = {
  versus: {
    ...DOMINO_CONFIG,
    ...ROUND,
    attack: {
      rows: [0],
      miniSpin: [],
      spin: [],
      backToBack: 0,
      combo: [],
      perfect: 0,
      patch: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3],
      plainRow: 1,
    },
  },
  'tetromino-versus': {
    ...TETROMINO_CONFIG,
    ...ROUND,
    attack: {
      rows: [0, 0, 1, 2, 4],
      miniSpin: [0, 0, 1],
      spin: [0, 2, 4, 6],
      backToBack: 1,
      combo: [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
      perfect: 10,
      patch: [],
      plainRow: 0,
    },
  },
} satisfies Record<string, VersusConfig>;

export type VersusId = keyof typeof VERSUS;

export const versusIdOf = ({ pieces }: ModeConfig): VersusId =>
  pieces === 'dominoes' ? 'versus' : 'tetromino-versus';
