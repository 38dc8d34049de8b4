/** Turns `#rrggbb` into a 32-bit pixel. A canvas stores red first, which is the lowest byte of a little-endian word. */
export const pixelOf = (colour: string) =>
  parseInt(`ff${colour.slice(5, 7)}${colour.slice(3, 5)}${colour.slice(1, 3)}`, 16);
