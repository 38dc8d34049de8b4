// The labels of the arrows in Collisions.
import { clamp, overlapOf, type Box, type Point } from '../../../core/geometry';
import type { Size } from '../../../core/limits';
import { palette } from '../../../platform/theme';
import { snap, type Layer } from '../../../stage/layer';
import { MINOR } from './figure-size';

/** A text such as "v = 1.00 m/s", with a ball's name as the symbol's subscript. */
export interface VectorText {
  symbol: string;
  name?: string;
  value: string;
}

export interface Label extends Size {
  /** Puts the label's top left corner there. Without a place, the label is not shown. */
  moveTo(corner: Point | undefined): void;
}

/** A label's height, as a multiple of the size of its text. */
export const LABEL_HEIGHT = 1.25;

/** Draws a label, which the caller can measure before choosing its place. */
export function drawLabel(layer: Layer, { symbol, name, value }: VectorText, size: number): Label {
  const part = (text: string, scale: number, drop: number) => ({
    image: layer.text(text, { x: 0, y: 0 }, scale * size, palette.value.ink),
    drop: drop * size,
  });
  const parts = [
    part(symbol, 1, 0),
    ...(name ? [part(name, MINOR, 0.18)] : []),
    part(` = ${value}`, 1, 0),
  ];
  // A text's picture has a margin, which would part a subscript from its symbol.
  const widthOf = ({ image }: (typeof parts)[number]) => image.displayWidth - 3;
  const height = LABEL_HEIGHT * size;
  const padding = size / 4;
  return {
    width: parts.reduce((sum, each) => sum + widthOf(each), 2 * padding),
    height,
    moveTo(corner) {
      let x = (corner?.x ?? 0) + padding - 1.5;
      for (const each of parts) {
        const { image, drop } = each;
        const top = (corner?.y ?? 0) + (height - image.displayHeight) / 2 + drop;
        image.setPosition(snap(x) + image.displayWidth / 2, snap(top) + image.displayHeight / 2);
        image.visible = corner !== undefined;
        x += widthOf(each);
      }
    },
  };
}

/**
 * Finds the place near an arrow at which a label covers least of the obstacles, within `bounds`. The place above the
 * arrow is preferred. `gap` is the distance to keep from the arrow.
 */
export function placeNear(
  arrow: Box,
  { width, height }: Size,
  gap: number,
  obstacles: Box[],
  bounds: Box,
): { box: Box; covered: number } {
  const xs = [
    arrow.x + (arrow.width - width) / 2,
    arrow.x + arrow.width + gap,
    arrow.x - width - gap,
  ];
  const above = arrow.y - height - gap;
  const below = arrow.y + arrow.height + gap;
  const ys = [
    above,
    arrow.y + (arrow.height - height) / 2,
    below,
    above - height - gap,
    below + height + gap,
  ];
  const places = ys.flatMap((y) =>
    xs.map((x) => {
      const box = {
        x: clamp(x, bounds.x, bounds.x + bounds.width - width),
        y: clamp(y, bounds.y, bounds.y + bounds.height - height),
        width,
        height,
      };
      const covered = obstacles.reduce((sum, obstacle) => {
        const overlap = overlapOf(box, obstacle);
        return sum + (overlap ? overlap.width * overlap.height : 0);
      }, 0);
      return { box, covered };
    }),
  );
  return places.reduce((best, place) => (place.covered < best.covered ? place : best));
}

/** The smallest box that holds the points. */
export function boxAround(points: Point[]): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
