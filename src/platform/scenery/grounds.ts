import type { Palette } from '../theme';

/** The colour of each landscape's ground, on paper and on the chalkboard. */
const GROUNDS = {
  garden: ['#d9edb8', '#27412f'],
  farm: ['#f6e3ae', '#443b26'],
  snow: ['#e4eefa', '#2b3b4e'],
  canals: ['#f3dccb', '#43342f'],
  moon: ['#d9d1f0', '#2a2547'],
  night: ['#b4c0e0', '#161d36'],
  desert: ['#fad9a8', '#4a3524'],
  castle: ['#cfe0cb', '#2b3738'],
  meadow: ['#cfeab0', '#2a4630'],
  orchard: ['#f1e6ae', '#424126'],
  track: ['#e6dcd6', '#3a3638'],
  bath: ['#cdeaf6', '#22414f'],
  woods: ['#b9d8b0', '#1f3a2c'],
  brook: ['#c4e8da', '#21433f'],
  beach: ['#fceec8', '#4a442e'],
  mill: ['#e8dcb4', '#3f3a2a'],
  blocks: ['#e3daf5', '#322d4a'],
};

export type Landscape = keyof typeof GROUNDS;

export const groundOf = (landscape: Landscape, { dark }: Palette) =>
  GROUNDS[landscape][Number(dark)];
