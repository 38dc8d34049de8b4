/** The sounds that every game has. */
export type SoundName =
  | 'tick'
  | 'tap'
  | 'pop'
  | 'unpop'
  | 'knock'
  | 'thud'
  | 'launch'
  | 'refuse'
  | 'chime'
  | 'star'
  | 'win'
  | 'lose';

export type Note = [hertz: number, seconds: number, start?: number, slideTo?: number];

export interface Tune {
  notes?: Note[];
  /** Filtered noise around each pitch, for bangs, splashes and scrapes. */
  noise?: Note[];
}

export type Sound = SoundName | Tune;

/** How a game sounds. It comes with the game's code, and so costs the first load nothing. */
export interface Voice {
  /** The timbre: the strength of the first harmonic, the second, and so on. */
  harmonics: number[];
  /** The game's own versions of the shared sounds. */
  tunes: Partial<Record<SoundName, Tune>> & Record<'win' | 'lose', Tune>;
}

const PENTATONIC = [0, 2, 4, 7, 9];
const HIGHEST_STEP = 10;

/** The pitch for a step of a combo. Any two steps of this scale sound well together. */
export function comboPitch(step: number): number {
  const held = Math.min(Math.floor(step), HIGHEST_STEP);
  return 2 ** (Math.floor(held / PENTATONIC.length) + PENTATONIC[held % PENTATONIC.length] / 12);
}

/** One note to each `beat`, in semitones above `hertz`. The last one rings on. */
export const melody = (hertz: number, semitones: number[], beat: number, start = 0): Note[] =>
  semitones.map((semitone, index) => [
    hertz * 2 ** (semitone / 12),
    beat * (index === semitones.length - 1 ? 5 : 2),
    start + index * beat,
  ]);

/** Counts events that come in quick succession. */
export class Streak {
  private step = 0;
  private last = -Infinity;

  /** It starts again after a rest of `gap` milliseconds. */
  constructor(private readonly gap: number) {}

  next(now: number): number {
    this.step = now - this.last < this.gap ? this.step + 1 : 0;
    this.last = now;
    return this.step;
  }
}
