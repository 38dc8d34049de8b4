import { describe, expect, it } from 'vitest';
import { range } from '../../core/geometry';
import { lengthOf, pitchIn, pitchOf, stepAt, stepsInBar } from './score';
import { SONGS } from './songs';

it('reads notes and chords', () => {
  expect(['a4', 'c5', 'bb4', 'b4', 'e#5'].map(pitchOf)).toEqual([69, 72, 70, 71, 77]);
  const notesOf = (chord) => Array.from('13578', (degree) => pitchIn(chord, degree, 60));
  expect(notesOf('F#m7')).toEqual([66, 69, 73, 76, 78]);
  expect(notesOf('Bb')).toEqual([70, 74, 77, 82, 82]);
});

describe.each(Object.entries(SONGS))('the song of %s', (_, song) => {
  const steps = range(lengthOf(song)).map((step) => stepAt(song, step, 0));

  it('has only notes that can be heard, in lines that keep to its bars', () => {
    const pitches = steps.flatMap(({ notes }) => notes.map(({ hertz }) => hertz));
    expect(pitches.filter((hertz) => !(hertz > 80 && hertz < 1200))).toEqual([]);
    const lines = song.arrangements.flatMap(({ chords, bass, drums }) => [
      chords[1],
      bass[1],
      drums,
    ]);
    expect([...lines, song.tenseDrums].filter(({ length }) => length % stepsInBar(song))).toEqual(
      [],
    );
    expect(new Set(song.form.map(({ melody }) => melody.length)).size).toBe(1);
  });

  it('plays for seven minutes before it repeats', () => {
    const texts = steps.map((step) => JSON.stringify(step));
    const turn = song.form[0].melody.length;
    const period = range(texts.length / turn)
      .map((turns) => (turns + 1) * turn)
      .find((shift) => texts.every((text, step) => text === texts[(step + shift) % texts.length]));
    expect(period / song.stepsInBeat / song.tempo[0]).toBeGreaterThan(7);
  });
});
