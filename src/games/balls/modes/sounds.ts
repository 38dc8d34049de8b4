import { clamp } from '../../../core/geometry';
import { melody, type Tune, type Voice } from '../../../session/sounds';
import type { LevelEvent } from '../rules/fence/events';

/** The game sounds like rubber and plucked wire. */
export const VOICE: Voice = {
  harmonics: [1, 0.5, 0.12, 0.2, 0.04],
  tunes: {
    pop: { notes: [[262, 0.1, 0, 523]] },
    unpop: { notes: [[440, 0.09, 0, 196]], noise: [[1800, 0.08, 0, 700]] },
    tick: { notes: [[660, 0.025]], noise: [[2200, 0.03]] },
    knock: { notes: [[392, 0.07, 0, 330]] },
    thud: { notes: [[130, 0.11, 0, 190]] },
    launch: { notes: [[147, 0.3, 0, 440]], noise: [[900, 0.25, 0, 3000]] },
    // The notes of both endings come faster and faster, like the bounces of a dropped ball.
    win: {
      notes: [0, 0.22, 0.39, 0.52, 0.62, 0.69, 0.75].map((start, bounce) => [
        349 * [1, 1.25, 1.5, 2, 2.5, 3, 4][bounce],
        bounce === 6 ? 0.6 : 0.18,
        start,
      ]),
    },
    lose: {
      notes: [0.2, 0.48, 0.69, 0.85, 0.97, 1.06].map((start, bounce) => [
        330 * 0.84 ** bounce,
        0.16,
        start,
        250 * 0.84 ** bounce,
      ]),
    },
  },
};

export const WALL_BUILT: Tune = { notes: [[620, 0.05, 0, 180]], noise: [[3400, 0.045, 0, 1500]] };

export const WALL_BROKEN: Tune = {
  notes: [[310, 0.3, 0, 70]],
  noise: [
    [2400, 0.07],
    [1100, 0.3, 0.04, 200],
  ],
};

export const HISS: Tune = { noise: [[4200, 0.22, 0, 1800]] };

export const SLIDE: Tune = { notes: [[180, 0.06, 0.16]], noise: [[900, 0.18, 0, 2200]] };

export const LEVEL_EVENT_SOUNDS: Record<LevelEvent['kind'], Tune> = {
  pen: { notes: melody(523, [12, 7, 4, 0], 0.09, 0.1) },
  gem: { notes: melody(1047, [0, 7, 12], 0.05, 0.1) },
  heart: { notes: melody(392, [0, 5, 9, 12], 0.07, 0.1) },
  snail: { notes: [[520, 0.6, 0.1, 130]] },
  bolt: { notes: [[220, 0.2, 0.1, 1400]], noise: [[3000, 0.2, 0.1, 6000]] },
  split: {
    notes: [
      [500, 0.07, 0, 1100],
      [700, 0.07, 0.07, 1400],
    ],
  },
  bite: {
    noise: [
      [1400, 0.05],
      [1000, 0.05, 0.09],
      [1300, 0.05, 0.18],
    ],
  },
};

/** A chord that climbs higher the more ground a wall has claimed. */
export const claimChord = (percent: number): Tune => ({
  notes: melody(262, [0, 4, 7, 12, 16, 19].slice(0, clamp(2 + percent / 5, 2, 6)), 0.06, 0.04),
});
