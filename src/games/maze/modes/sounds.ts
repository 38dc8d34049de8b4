import { melody, type Tune, type Voice } from '../../../session/sounds';

/** Maze sounds like whistling, with soft footsteps. */
export const VOICE: Voice = {
  harmonics: [1, 0.08, 0.14],
  tunes: {
    thud: { notes: [[210, 0.14, 0, 95]], noise: [[380, 0.07]] },
    chime: { notes: melody(784, [0, 5, 9], 0.06) },
    win: {
      notes: [
        ...melody(587, [0, 4, 7, 12, 9, 12], 0.1),
        [1175, 0.5, 0.66, 1760],
        ...melody(294, [0, 5, 7, 12], 0.2),
      ],
    },
    lose: {
      notes: [
        [587, 0.25, 0, 523],
        [494, 0.25, 0.26, 440],
        [392, 0.6, 0.52, 262],
      ],
    },
  },
};

export const STEP: Tune = { notes: [[262, 0.06, 0, 294]], noise: [[900, 0.02]] };
export const UNLOCK: Tune = { notes: melody(988, [0, 7, 12], 0.05), noise: [[3000, 0.03]] };
export const WARP: Tune = { notes: [[300, 0.22, 0, 1400]] };
