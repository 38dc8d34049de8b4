import { clamp, range } from '../../../core/geometry';
import { melody, comboPitch, type Tune, type Voice } from '../../../session/sounds';

/** Minesweeper sounds like a music box, apart from its explosions. */
export const VOICE: Voice = {
  harmonics: [1, 0, 0, 0.3, 0, 0, 0, 0.08],
  tunes: {
    tap: { notes: [[523, 0.13]], noise: [[3200, 0.025]] },
    pop: { notes: [[392, 0.12, 0, 784]], noise: [[1400, 0.05, 0, 2800]] },
    win: { notes: [...melody(523, [0, 4, 7, 12, 7, 12, 16, 19, 24], 0.085), [523, 0.7, 0.68]] },
    // The melody starts late, after the mines have gone off.
    lose: {
      notes: [[130, 0.45, 0, 40], ...melody(440, [3, 2, 0, -5], 0.15, 1.1)],
      noise: [[900, 0.6, 0, 90]],
    },
  },
};

export const BANG: Tune = { notes: [[190, 0.13, 0, 70]], noise: [[1300, 0.14, 0, 250]] };

/** A run of notes that climbs further for a larger flood. */
export const floodTune = (cells: number): Tune => ({
  notes: range(clamp(Math.round(1.5 * Math.log2(cells)), 3, 10)).map((step) => [
    392 * comboPitch(step),
    0.2,
    0.05 * step,
  ]),
});
