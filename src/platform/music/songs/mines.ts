import { FLUTE, GUITAR, HARP, MUSIC_BOX, ORGAN, UPRIGHT_BASS, VIBRAPHONE } from '../instruments';
import { line, section, type Song } from '../score';

const A = section(
  'Am Em F C Dm Am F E7',
  `e5 - a5 - c6 b5 | g5 - - - e5 - | f5 - a5 - c5 d5 | e5 - - - . . |
   d5 - f5 - a5 g5 | e5 - c5 - a4 - | c5 - d5 e5 f5 - | e5 - - - . .`,
);
const B = section(
  'C G Am Em F C G7 C',
  `g5 - . e5 c6 - | b5 - . g5 d5 - | c5 e5 a5 - c6 - | b5 - - - . . |
   a5 - . f5 c6 - | g5 - . e5 c5 - | d5 f5 b4 - d5 - | c5 - - - . .`,
);
const C = section(
  'Fmaj7 Em7 Dm7 Cmaj7 Dm Am E7 Am',
  `a5 . . . e5 . | g5 . . . d5 . | f5 . c5 . a4 . | b4 - - - . . |
   . . d5 f5 a5 . | . . c5 e5 a5 . | g#5 - e5 - b4 d5 | c5 - a4 - . .`,
);

/** A music box waltz in A minor and C major, which leaves room to think. */
export const mines: Song = {
  tempo: [92, 112],
  stepsInBeat: 2,
  gain: 0.24,
  form: [A, B, A, C, B, A, C],
  arrangements: [
    {
      lead: MUSIC_BOX,
      chords: [HARP, line('. . 35 . 35 .')],
      bass: [UPRIGHT_BASS, line('1 - - - . .')],
      drums: line('. . . . h .'),
    },
    {
      lead: MUSIC_BOX,
      chords: [HARP, line('1 5 8 5 3 5')],
      bass: [UPRIGHT_BASS, line('1 - - - 5 -')],
      drums: line('. . h . h .'),
    },
    {
      lead: FLUTE,
      octave: -1,
      chords: [GUITAR, line('. . 358 . 358 .')],
      bass: [UPRIGHT_BASS, line('1 - - - . . | 5 - - - . .')],
      drums: line('. . . . w . | . . . . . .'),
    },
    {
      lead: VIBRAPHONE,
      chords: [ORGAN, line('135 - - - - -')],
      bass: [UPRIGHT_BASS, line('1 - - - - -')],
      drums: line('. . h . . h'),
    },
    {
      chords: [HARP, line('1 5 7 - 3 - | 8 5 3 - 58 -')],
      bass: [UPRIGHT_BASS, line('1 - - - 5 -')],
      drums: line('. . . . h .'),
    },
  ],
  tenseDrums: line('k k . . w .'),
};
