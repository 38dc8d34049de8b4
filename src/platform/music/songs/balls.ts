import {
  FLUTE,
  GUITAR,
  HARP,
  MARIMBA,
  ORGAN,
  PLUCK,
  REED,
  ROUND_BASS,
  UPRIGHT_BASS,
} from '../instruments';
import { line, section, type Song } from '../score';

const A = section(
  'F Dm Gm C7 F A7 Bb C',
  `f4 . f5 . c5 a4 . c5 | d4 . d5 . a4 f4 . a4 | g4 . bb4 d5 . g5 . f5 | e5 . c5 . g4 g4 c5 . |
   f4 . f5 . a5 f5 . c5 | e5 . c#5 a4 . e5 g5 . | f5 . d5 bb4 . d5 f5 d5 | c5 . . c5 . . . .`,
);
const B = section(
  'Bb F Gm Dm Bb F G7 C7',
  `bb5 - . f5 - . d5 f5 | a5 - . f5 - . c5 . | g5 . . d5 . bb4 d5 g5 | f5 - d5 - . . . . |
   bb5 - . f5 - . d5 f5 | c6 - . a5 - . f5 . | g5 f5 d5 b4 . d5 . f5 | e5 . g5 . bb5 - . .`,
);
const C = section(
  'Dm Am Bb F Gm Dm C7 F',
  `a5 . . . a5 . . a5 | . e5 e5 c5 a4 - . . | f5 . . . f5 . . f5 | . c5 c5 a4 f4 - . . |
   . g4 bb4 . d5 . g5 . | . a4 d5 . f5 . a5 . | g5 . e5 . c5 bb4 g4 e4 | f4 - . f5 . . . .`,
);

/** A bouncing tune in F major, full of leaps and off-beats. */
export const balls: Song = {
  tempo: [112, 144],
  stepsInBeat: 2,
  swing: 0.1,
  gain: 0.22,
  form: [A, B, A, C, B, A, C],
  arrangements: [
    {
      lead: PLUCK,
      chords: [GUITAR, line('. 358 . 358 . 358 . 358')],
      bass: [ROUND_BASS, line('1 . 8 . 5 . 8 .')],
      drums: line('k . w . k . w h'),
    },
    {
      lead: MARIMBA,
      chords: [GUITAR, line('. . 358 . . 358 . .')],
      bass: [ROUND_BASS, line('1 . . 1 5 . 8 .')],
      drums: line('k . h k s . h .'),
    },
    {
      lead: REED,
      chords: [HARP, line('1 8 5 8 3 8 5 8')],
      bass: [UPRIGHT_BASS, line('1 - 5 - 8 - 5 -')],
      drums: line('k h w h k h w h'),
    },
    {
      lead: PLUCK,
      chords: [ORGAN, line('135 - - . 358 - - .')],
      bass: [ROUND_BASS, line('1 8 . 1 8 . 5 .')],
      drums: line('k . . k s . h h'),
    },
    {
      lead: FLUTE,
      chords: [GUITAR, line('. 35 . . . 35 . 58')],
      bass: [UPRIGHT_BASS, line('1 - . . 5 - . .')],
      drums: line('. . w . . w . h'),
    },
  ],
  tenseDrums: line('k h s k k h s h'),
};
