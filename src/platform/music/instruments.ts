import type { Tune } from '../../session/sounds';

export interface Instrument {
  /** The timbre: the strength of the first harmonic, the second, and so on. */
  harmonics: number[];
  gain: number;
  /** The seconds in which a note swells, and the time constant with which it then falls to the share `sustain`. */
  attack: number;
  decay: number;
  sustain: number;
  /** The share of its written length for which a note is held. A struck note rings on for longer. */
  length: number;
}

const struck = (harmonics: number[], gain: number, decay: number): Instrument => ({
  harmonics,
  gain,
  attack: 0.008,
  decay,
  sustain: 0,
  length: 1.6,
});

const held = (harmonics: number[], gain: number, attack: number, length = 0.85): Instrument => ({
  harmonics,
  gain,
  attack,
  decay: 0.2,
  sustain: 0.6,
  length,
});

// These play melodies.
export const MARIMBA = struck([1, 0, 0, 0.16], 1.25, 0.2);
export const MUSIC_BOX = struck([1, 0.12, 0, 0.2, 0, 0.04], 0.95, 0.42);
export const PLUCK = struck([1, 0.55, 0.25, 0.14, 0.05], 1.35, 0.17);
export const VIBRAPHONE = struck([1, 0.05, 0, 0.07], 0.8, 0.6);
export const FLUTE = held([1, 0.16, 0.07], 0.72, 0.04);
export const REED = held([1, 0.05, 0.4, 0.03, 0.14], 0.62, 0.025);
export const SQUARE = held([1, 0, 0.3, 0, 0.14, 0, 0.06], 0.66, 0.008, 0.75);
export const PULSE = held([1, 0.65, 0.3, 0, 0.14, 0.12], 0.9, 0.008, 0.7);

// These play chords, several notes at once or one after another.
export const HARP = struck([1, 0.3, 0.08], 0.42, 0.25);
export const GUITAR = struck([1, 0.45, 0.2, 0.06], 0.36, 0.13);
export const ORGAN = held([1, 0.25, 0, 0.08], 0.17, 0.06, 0.95);

// A phone cannot play a bass note's first harmonic, so the higher ones have to carry it.
export const UPRIGHT_BASS = { ...struck([1, 0.6, 0.25, 0.08], 1.2, 0.3), length: 0.95 };
export const ROUND_BASS = held([1, 0.45, 0.3, 0.1], 0.95, 0.012, 0.7);

const SINE = [1];
const drum = (tune: Tune, gain: number) => ({ tune, gain, harmonics: SINE });

/** A kick, a snare, a hi-hat and a wood block, by their letters in a score. */
export const DRUMS = {
  k: drum({ notes: [[150, 0.16, 0, 50]] }, 1.3),
  s: drum({ notes: [[210, 0.07, 0, 160]], noise: [[1900, 0.12]] }, 0.5),
  h: drum({ noise: [[7000, 0.05]] }, 0.16),
  w: drum({ notes: [[840, 0.06, 0, 780]] }, 0.5),
};
