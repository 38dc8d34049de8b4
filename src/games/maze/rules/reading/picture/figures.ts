// Finds the mouse and the cheese that mark the ends in the arcade's own pictures. Each has a colour of its own.
import type { Box } from '../../../../../core/geometry';
import type { Pixels } from '../../../../../core/limits';
import { CHEESE_SIDE, MOUSE_EARS, type Patch } from '../../print/figures';

/** Compression and scaling change a colour by about this much. */
const COLOUR_SLACK = 10;

/** Works out the square that a figure fills from its patch of colour. Returns undefined if there is no such patch. */
function figureWith({ fill, box }: Patch, { width, data }: Pixels): Box | undefined {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(fill.slice(at, at + 2), 16));
  const found = { left: Infinity, right: 0, top: Infinity, bottom: 0, count: 0 };
  for (let at = 0; at < data.length; at += 4) {
    if (Math.abs(data[at + 1] - green) > COLOUR_SLACK) continue;
    if (Math.abs(data[at] - red) + Math.abs(data[at + 2] - blue) > COLOUR_SLACK) continue;
    const x = (at / 4) % width;
    const y = Math.floor(at / 4 / width);
    // A blurred edge may have any colour, but only in a real patch do the pixels to the right and below match.
    if (data[at + 5] !== data[at + 1] || data[at + 4 * width + 1] !== data[at + 1]) continue;
    found.left = Math.min(found.left, x);
    found.right = Math.max(found.right, x + 2);
    found.top = Math.min(found.top, y);
    found.bottom = y + 2;
    found.count++;
  }
  const scale = (found.right - found.left) / box.width;
  const height = (found.bottom - found.top) / scale;
  if (found.count === 0 || Math.abs(height - box.height) > box.height / 3) return undefined;
  const side = 100 * scale;
  return { x: found.left - box.x * scale, y: found.top - box.y * scale, width: side, height: side };
}

/** Returns the boxes of the mouse and the cheese. The list is empty unless the picture has both. */
export function figuresIn(pixels: Pixels): Box[] {
  const mouse = figureWith(MOUSE_EARS, pixels);
  const cheese = mouse && figureWith(CHEESE_SIDE, pixels);
  return mouse && cheese ? [mouse, cheese] : [];
}
