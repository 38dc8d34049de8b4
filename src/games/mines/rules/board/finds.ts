import { hashOf, packBits } from '../../../../core/bytes';
import type { Board } from './board';

export const FINDS = [
  'dinosaur',
  'fish',
  'ammonite',
  'longship',
  'chest',
  'amphora',
  'crown',
  'saucer',
] as const;

export type Find = (typeof FINDS)[number];

/** What lies buried under a board. It follows from the mines, so a friend who plays the board digs up the same thing. */
export const findUnder = ({ mines }: Board): Find =>
  FINDS[(hashOf(packBits(mines)) >>> 8) % FINDS.length];
