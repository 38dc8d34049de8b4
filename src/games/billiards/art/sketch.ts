// A simple picture for a table with so many items, or such large ones, that painting them in full would freeze the page.
import { overlapOf, type Box } from '../../../core/geometry';
import { endsOf } from '../../../physics/bars';
import type { Brush } from '../../../platform/brush';
import { barOf, boundsOf, flowOf, isCircle, type Item, type Layout } from '../rules/table/layout';
import { TABLE } from '../rules/table/table';

/** The most pixels that all the items together may fill. The more they overlap, the lower the resolution is. */
const MOST_PIXELS = 5_000_000;
const MOST_PIXELS_A_UNIT = 2;
const TABLE_AREA = TABLE.width * TABLE.height;

function visibleArea(box: Box): number {
  const { width = 0, height = 0 } = overlapOf(box, TABLE) ?? {};
  return width * height;
}

/** How many times the items' bounding boxes would cover the table. */
export const coverageOf = (items: Layout) =>
  items.reduce((sum, item) => sum + visibleArea(boundsOf(item)), 0) / TABLE_AREA;

function sketchItem(brush: Brush, item: Item, [fill, stroke]: string[]): void {
  brush.fillStyle = fill;
  brush.strokeStyle = item.kind === 'slant' ? fill : stroke;
  brush.lineWidth = item.kind === 'slant' ? 2 * barOf(item).radius : 1.5;
  brush.beginPath();
  if (isCircle(item)) {
    brush.arc(item.x, item.y, item.radius, 0, 2 * Math.PI);
    brush.fill();
  } else if (item.kind === 'slant') {
    for (const { x, y } of endsOf(barOf(item))) brush.lineTo(x, y);
  } else {
    brush.fillRect(item.x, item.y, item.width, item.height);
    if (item.kind !== 'current') return brush.strokeRect(item.x, item.y, item.width, item.height);
    // An arrowhead shows the direction of the flow.
    const flow = flowOf(item);
    const x = item.x + item.width / 2;
    const y = item.y + item.height / 2;
    brush.lineTo(x - 5 * flow.y, y - 5 * flow.x);
    brush.lineTo(x + 6 * flow.x, y + 6 * flow.y);
    brush.lineTo(x + 5 * flow.y, y + 5 * flow.x);
  }
  brush.stroke();
}

/** Returns a picture of the table with each item as a flat shape. `coloursOf` gives its fill and its outline. */
export function sketchOf(items: Layout, coloursOf: (item: Item) => string[]): HTMLCanvasElement {
  const scale = Math.min(
    MOST_PIXELS_A_UNIT,
    Math.sqrt(MOST_PIXELS / TABLE_AREA / coverageOf(items)),
  );
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(TABLE.width * scale);
  canvas.height = Math.ceil(TABLE.height * scale);
  // This asks for a canvas in main memory, where thousands of small shapes are cheap.
  const sketch = canvas.getContext('2d', { willReadFrequently: true });
  if (!sketch) return canvas;
  sketch.scale(canvas.width / TABLE.width, canvas.height / TABLE.height);
  sketch.translate(-TABLE.x, -TABLE.y);
  sketch.lineCap = 'round';
  for (const item of items) sketchItem(sketch, item, coloursOf(item));
  return canvas;
}

export function paintSketch(brush: Brush, sketch: HTMLCanvasElement): void {
  brush.drawImage(sketch, TABLE.x, TABLE.y, TABLE.width, TABLE.height);
}
