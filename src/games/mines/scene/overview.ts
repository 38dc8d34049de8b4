import type { Size } from '../../../core/limits';
import type { Palette } from '../../../platform/theme';
import { FACE } from '../art/faces';
import { meadowColours } from '../art/turf';

/** A picture of the board for its small map, with one pixel for each cell. */
export function overviewOf(
  size: Size,
  faceAt: (x: number, y: number) => number,
  colours: Palette,
): ImageData {
  const { grass, soil, furrow } = meadowColours(colours);
  const colourOf = (face: number) => {
    if (face === FACE.hidden || face === FACE.doubt) return grass;
    if (face > FACE.hidden) return colours.crayons[0];
    return face === 0 ? soil : furrow;
  };
  const pixels = new ImageData(size.width, size.height);
  const view = new DataView(pixels.data.buffer);
  const rgba = Array.from({ length: FACE.count }, (_, face) =>
    parseInt(`${colourOf(face).slice(1)}ff`, 16),
  );
  for (let y = 0; y < size.height; y++)
    for (let x = 0; x < size.width; x++)
      view.setUint32(4 * (y * size.width + x), rgba[faceAt(x, y)]);
  return pixels;
}
