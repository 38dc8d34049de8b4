import { positionFromRows } from '../board/position';
import type { LessonId, Stage } from './lessons';

/**
 * Each text is the number of mines, followed by the rows of a `.mine` file. Saves refer to these, so a released one
 * must not change.
 */
const POSITIONS: Record<LessonId, string[]> = {
  first: ['1 01110 01H10 01110', '2 011HH 01FHH 011HH', '3 01HHH 01HHH 0112H 00011'],
  chord: [
    '2 0011HH 001FHH 0011HH',
    '4 HHH110 HH2F10 HHF320 HH2F10',
    '5 01HHHHH 01FHHHH 0123HHH 001FHHH',
  ],
  '1-1': ['3 HHHHH HHHHH 11111 00000', '4 HHHHH 111HH 001HH 001HH', '4 HHHHH HHHHH 2F211 11100'],
  '1-2': [
    '4 00000 12221 HHHHH HHHHH',
    '4 HHHHH HHHHH 122HH 001HH 001HH',
    '6 HHH100 HHH200 HHH421 HHHHHH',
  ],
  '1-2-1': [
    '4 00000 11211 HHHHH HHHHH',
    '4 F11HH 112HH 001HH 001HH',
    '4 1101HH F101HH 1102HH 0001HH',
  ],
  '1-2-2-1': [
    '3 001HH 002HH 002HH 001HH',
    '4 HHHHHH HHHHHH 111221 000000',
    '5 HH100 HH211 HH21F HH111',
  ],
  reduction: [
    '4 HHHHH HHHHH 11122 0001F',
    '4 01F2HH 0113HH 0002HH 0001HH',
    '8 F1011 2201F F3132 HHHHH HHHHH',
  ],
  corners: [
    '3 00001H 00001H 11111H HHHHHH',
    '4 HHHHH 111HH 002HH 001HH',
    '4 HHHHHH HHH111 HHH200 HHH100',
  ],
  chains: [
    '7 HHHHH HHHHH F322H 1101H',
    '3 1111H HH1HH 1112H 0001H',
    '4 HHH1000 HHH2100 H22F100 H111100',
  ],
  count: [
    '4 HHHHH HHFHH 1233H 001FH',
    '6 11100 2F111 F433F HHHHH',
    '3 001HH 001HH 0012H 001HH 001HH',
  ],
  guess: [
    '5 01FHH 012HH 122HH F2FHH',
    '5 012F1 12F21 HH221 HH1HH',
    '5 HHHHH H22F2 11111 H1000 H1000',
  ],
};

export function positionAt({ lesson, stage }: Stage) {
  const [mines, ...rows] = POSITIONS[lesson][stage].split(' ');
  return positionFromRows(rows, Number(mines));
}
