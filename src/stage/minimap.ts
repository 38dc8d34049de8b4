import { contains, inset, type Box, type Point } from '../core/geometry';
import type { Size } from '../core/limits';
import type { Brush } from '../platform/brush';
import { remSize } from '../platform/device';
import { palette } from '../platform/theme';
import type { BoardDrag } from './gestures';
import type { Layer } from './layer';
import type { StageScene } from './scene';
import type { Viewport } from './viewport';

const GAP = 10;

/** A board as the map shows it. */
interface MappedBoard extends Size {
  /** This changes whenever the picture must be painted again. */
  look: string;
  /** Returns a picture with about one pixel for each cell. `scale` is the CSS pixels that the map has for a cell. */
  pixels(scale: number): ImageData;
}

function paintPixels(brush: Brush, pixels: ImageData, { width, height }: Size): void {
  const small = Object.assign(document.createElement('canvas'), {
    width: pixels.width,
    height: pixels.height,
  });
  small.getContext('2d')?.putImageData(pixels, 0, 0);
  brush.imageSmoothingEnabled = width < 2 * pixels.width;
  brush.drawImage(small, 0, 0, width, height);
}

/** Shows the whole board in a corner while only a part of it is in view. Pressing it moves the view there. */
export class Minimap {
  private readonly picture: Layer;
  private readonly frame: Layer;
  private shown?: { box: Box; scale: number };

  constructor(
    private readonly scene: StageScene,
    private readonly viewport: Viewport,
    private readonly corner: 'topRight' | 'bottomLeft' = 'topRight',
  ) {
    this.picture = scene.layer();
    this.frame = scene.layer();
  }

  /** Where the map is on the canvas, or undefined while it is hidden. */
  get box(): Box | undefined {
    return this.shown?.box;
  }

  draw(board: MappedBoard, isWanted = true): void {
    const { scene, viewport } = this;
    this.shown = isWanted && !viewport.isFitted ? this.layOut(board) : undefined;
    if (!this.shown) return;
    const { box, scale } = this.shown;
    const paint = (brush: Brush) => paintPixels(brush, board.pixels(scale), box);
    const { card, ink, crayons } = palette.value;
    this.picture.box(inset(box, -4), 4, { fill: card, stroke: ink });
    this.picture.place(scene.pictures.picture('minimap', box, paint, board.look), box.x, box.y);
    const { x, y, width, height } = viewport.visible;
    const seen = {
      x: box.x + x * scale,
      y: box.y + y * scale,
      width: width * scale,
      height: height * scale,
    };
    this.frame.box(inset(seen, -1), 1, { stroke: crayons[1], width: 3 });
  }

  begin(start: Point): BoardDrag | undefined {
    const { shown } = this;
    if (!shown || !contains(shown.box, start.x, start.y, 4)) return undefined;
    const move = ({ x, y }: Point) =>
      this.viewport.centreOn({
        x: (x - shown.box.x) / shown.scale,
        y: (y - shown.box.y) / shown.scale,
      });
    move(start);
    return { move, holds: true };
  }

  private layOut(board: Size) {
    const { area } = this.scene;
    const longest = Math.min(10.5 * remSize.value, 0.26 * Math.min(area.width, area.height));
    const scale = longest / Math.max(board.width, board.height);
    const width = board.width * scale;
    const height = board.height * scale;
    const at =
      this.corner === 'topRight'
        ? { x: area.width - GAP - width, y: GAP }
        : { x: GAP, y: area.height - GAP - height };
    // The last rows can then be panned clear of the map.
    if (this.corner === 'bottomLeft') this.viewport.coveredBelow = height + 2 * GAP;
    return { box: { ...at, width, height }, scale };
  }
}
