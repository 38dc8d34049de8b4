// How songs are written down, and what sounds at each of their steps.
import { DRUMS, type Instrument } from './instruments';

/**
 * A line has one word for each step. A dot is a rest, a dash holds the note before it, and a bar line is only for the
 * reader. A melody's words are notes, such as `f#5`. The words of the other lines are notes of the bar's chord, counted
 * from its root: `5` is its fifth, and `358` is three notes at once.
 */
type Line = { word: string; steps: number }[];

export function line(text: string): Line {
  const words = text.split(/[\s|]+/).filter(Boolean);
  return words.map((word, index) => {
    let steps = 1;
    while (words[index + steps] === '-') steps++;
    return { word: word === '.' || word === '-' ? '' : word, steps };
  });
}

interface Section {
  /** One for each bar, such as `F#m` or `G7`. */
  chords: string[];
  melody: Line;
}

export const section = (chords: string, melody: string): Section => ({
  chords: chords.split(' '),
  melody: line(melody),
});

/** Who plays a section, and how. Each line is repeated for as long as the section lasts. */
interface Arrangement {
  /** Without a lead, the melody rests. */
  lead?: Instrument;
  octave?: number;
  chords: [Instrument, Line];
  bass: [Instrument, Line];
  drums: Line;
}

export interface Song {
  /** Beats a minute, at the lowest tension and at the highest. */
  tempo: [calm: number, tense: number];
  stepsInBeat: number;
  /** The share of a step by which every second step comes late. */
  swing?: number;
  /** It makes the song as loud as the others. */
  gain: number;
  /** The sections in their order. The arrangements take turns too, and the two counts have no common factor. */
  form: Section[];
  arrangements: Arrangement[];
  /** These take over when the game grows tense. */
  tenseDrums: Line;
}

const TENSE = 0.6;
const LETTERS = 'c d ef g a b';
/** The semitones of a chord's third, fifth and seventh. */
const QUALITIES: Partial<Record<string, number[]>> = {
  '': [4, 7, 12],
  m: [3, 7, 12],
  '7': [4, 7, 10],
  m7: [3, 7, 10],
  maj7: [4, 7, 11],
};
/** Pitches are MIDI numbers. These are the lowest roots of the bass and of the chords. */
const LOWEST = { bass: 41, chords: 53 };

const hertzOf = (pitch: number) => 440 * 2 ** ((pitch - 69) / 12);

/** Splits a name such as `Bbmaj7` or `f#5` into its semitones above C and the rest. */
function read(name: string): [semitones: number, rest: string] {
  const sign = Number(name[1] === '#') - Number(name[1] === 'b');
  return [LETTERS.indexOf(name[0].toLowerCase()) + sign, name.slice(sign ? 2 : 1)];
}

export function pitchOf(note: string): number {
  const [semitones, octave] = read(note);
  return semitones + 12 * (Number(octave) + 1);
}

export function pitchIn(chord: string, degree: string, lowest: number): number {
  const [root, quality] = read(chord);
  const intervals = [0, ...(QUALITIES[quality] ?? []), 12];
  return lowest + ((root + 120 - lowest) % 12) + intervals['13578'.indexOf(degree)];
}

export const stepsInBar = ({ form: [{ melody, chords }] }: Song) => melody.length / chords.length;

/** The steps after which a song repeats exactly. All its sections are equally long. */
export const lengthOf = ({ form, arrangements }: Song) =>
  form[0].melody.length * form.length * arrangements.length;

/** What begins to sound at a step, which is counted from the song's start. */
export function stepAt(song: Song, step: number, tension: number) {
  const turn = Math.floor(step / song.form[0].melody.length);
  const { melody, chords } = song.form[turn % song.form.length];
  const arrangement = song.arrangements[turn % song.arrangements.length];
  const chord = chords[Math.floor(step / stepsInBar(song)) % chords.length];
  const wordOf = (words: Line) => words[step % words.length];

  const notes = (['bass', 'chords'] as const).flatMap((part) => {
    const [instrument, words] = arrangement[part];
    const { word, steps } = wordOf(words);
    return Array.from(word, (degree) => ({
      instrument,
      hertz: hertzOf(pitchIn(chord, degree, LOWEST[part])),
      steps,
    }));
  });
  const { lead, octave = 0, drums } = arrangement;
  const { word, steps } = wordOf(melody);
  if (lead && word)
    notes.push({ instrument: lead, hertz: hertzOf(pitchOf(word) + 12 * octave), steps });
  const drum = wordOf(tension > TENSE ? song.tenseDrums : drums).word;
  return { notes, drum: drum in DRUMS ? (drum as keyof typeof DRUMS) : undefined };
}
