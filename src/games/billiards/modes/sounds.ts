import { melody, type Tune, type Voice } from '../../../session/sounds';

/** The game sounds of wood and water: soft notes, knocks and bubbles. */
export const VOICE: Voice = {
  harmonics: [1, 0.22, 0.06],
  tunes: {
    launch: { notes: [[170, 0.16, 0, 520]], noise: [[500, 0.2, 0, 2400]] },
    knock: { notes: [[240, 0.08, 0, 150]], noise: [[650, 0.04]] },
    pop: { notes: [[300, 0.1, 0, 900]] },
    win: {
      notes: [
        ...melody(392, [0, 4, 7, 9, 7, 12, 16], 0.11, 0.2),
        ...melody(196, [0, 5, 0], 0.33, 0.2),
        [700, 0.08, 1.05, 1500],
        [900, 0.08, 1.17, 1900],
      ],
    },
    lose: { notes: [...melody(294, [7, 5, 3], 0.18), [294, 0.6, 0.54, 175]] },
  },
};

/** Two turtles collide. */
export const CLACK: Tune = { notes: [[980, 0.045, 0, 760]], noise: [[2600, 0.03]] };

/** A turtle hits a bumper. */
export const BOING: Tune = {
  notes: [
    [160, 0.09, 0, 480],
    [480, 0.2, 0.07, 300],
  ],
};

/** A turtle sinks: a plunge, the spray, and two bubbles. */
export const SPLASH: Tune = {
  notes: [
    [330, 0.1, 0, 120],
    [262, 0.14, 0.09, 523],
    [392, 0.24, 0.19, 784],
  ],
  noise: [[1700, 0.4, 0.02, 500]],
};

/** A turtle runs into thorns. */
export const PRICK: Tune = { notes: [[1200, 0.22, 0, 260]], noise: [[4200, 0.06]] };

/** A turtle picks up a shell. */
export const CHIME: Tune = {
  notes: [
    [880, 0.1],
    [1320, 0.22, 0.07],
  ],
};

/** A turtle goes through a burrow: a falling note, then a rising one. */
export const TUNNEL: Tune = {
  notes: [
    [420, 0.1, 0, 140],
    [140, 0.12, 0.1, 520],
  ],
};

/** The gates open or shut. */
export const LATCH: Tune = {
  notes: [
    [150, 0.06],
    [225, 0.09, 0.07],
  ],
  noise: [[1400, 0.04]],
};

/** A pull gets one step stronger or weaker. */
export const CREAK: Tune = { notes: [[196, 0.04, 0, 220]] };
