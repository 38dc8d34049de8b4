import type Phaser from 'phaser';
import type { Box, Point } from '../core/geometry';
import { fontOf, paintText, type Look } from '../platform/brush';
import { fieldSize, repaints } from './surface';
import type { Picture, Textures } from './textures';

export const colourNumber = (colour: string) => parseInt(colour.slice(1), 16);

/** Rounds a coordinate to the nearest edge of a device pixel. */
export function snap(value: number): number {
  const { ratio } = fieldSize.peek();
  return Math.round(value * ratio) / ratio;
}

const ruler = document.createElement('canvas').getContext('2d');

const widths = new Map<string, number>();
const WIDTHS_KEPT = 500;

/** Widths are cached, because a board's labels and odds are measured again in every frame. */
function measure(text: string, size: number): number {
  if (!ruler) return text.length * size;
  const key = `${repaints.value} ${size} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    if (widths.size >= WIDTHS_KEPT) widths.clear();
    ruler.font = fontOf(size);
    widths.set(key, (width = ruler.measureText(text).width));
  }
  return width;
}

/** Shapes with pictures above them, drawn afresh each frame from reused objects. */
export class Layer {
  private readonly shapes: Phaser.GameObjects.Graphics;
  private readonly images: Phaser.GameObjects.Image[] = [];
  private used = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly pictures: Textures,
    private readonly depth: number,
    private readonly camera: Phaser.Cameras.Scene2D.Camera,
  ) {
    this.shapes = this.adopt(scene.add.graphics({ lineJoin: 'round' }), 0);
  }

  /** Shows an object through this layer's camera alone. `height` orders it within the layer, from 0 to 1. */
  adopt<T extends Phaser.GameObjects.GameObject & { depth: number }>(object: T, height: number): T {
    object.depth = this.depth + height;
    object.cameraFilter = ~this.camera.id;
    return object;
  }

  clear(): void {
    this.shapes.clear();
    for (let index = 0; index < this.used; index++) this.images[index].visible = false;
    this.used = 0;
  }

  /** Draws a picture, or one frame of a sheet, by its centre. */
  put(picture: Picture, x: number, y: number, frame?: number, scale = 1): Phaser.GameObjects.Image {
    const image = (this.images[this.used++] ??= this.adopt(
      this.scene.add.image(0, 0, picture.key),
      0.5,
    ));
    // Phaser takes the number 0 for no frame at all.
    const name = frame === undefined ? '__BASE' : String(frame);
    if (image.texture.key !== picture.key || image.frame.name !== name)
      image.setTexture(picture.key, name);
    image.visible = true;
    image.alpha = 1;
    image.rotation = 0;
    image.isCropped = false;
    return image.setPosition(x, y).setScale(scale / fieldSize.peek().ratio);
  }

  /** Draws by the top-left corner, on whole pixels so that nothing blurs. */
  place(
    picture: Picture,
    x: number,
    y: number,
    frame?: number,
    scale = 1,
  ): Phaser.GameObjects.Image {
    return this.put(
      picture,
      snap(x) + picture.width / 2,
      snap(y) + picture.height / 2,
      frame,
      scale,
    );
  }

  /** One line of text, centred on `at` and shrunk to `maxWidth` if need be. */
  text(
    text: string,
    at: Point,
    wanted: number,
    colour: string,
    maxWidth = Infinity,
  ): Phaser.GameObjects.Image {
    const size = Math.max(6, Math.floor(wanted * Math.min(1, maxWidth / measure(text, wanted))));
    const box = { width: measure(text, size) + 4, height: size * 1.5 };
    const picture = this.pictures.picture(`text ${size} ${colour} ${text}`, box, (brush) =>
      paintText(brush, text, { x: box.width / 2, y: box.height / 2 }, size, colour),
    );
    return this.place(picture, at.x - picture.width / 2, at.y - picture.height / 2);
  }

  box({ x, y, width, height }: Box, radius: number, look: Look): void {
    const round = Math.min(radius, width / 2, height / 2);
    if (this.fills(look)) {
      if (round > 0) this.shapes.fillRoundedRect(x, y, width, height, round);
      else this.shapes.fillRect(x, y, width, height);
    }
    if (this.strokes(look)) {
      if (round > 0) this.shapes.strokeRoundedRect(x, y, width, height, round);
      else this.shapes.strokeRect(x, y, width, height);
    }
  }

  disc({ x, y }: Point, radius: number, look: Look): void {
    if (this.fills(look)) this.shapes.fillCircle(x, y, radius);
    if (this.strokes(look)) this.shapes.strokeCircle(x, y, radius);
  }

  line(points: readonly Point[], look: Look): void {
    if (points.length < 2 || !this.strokes(look)) return;
    this.shapes.beginPath().moveTo(points[0].x, points[0].y);
    for (let index = 1; index < points.length; index++)
      this.shapes.lineTo(points[index].x, points[index].y);
    this.shapes.strokePath();
  }

  arrow(from: Point, to: Point, look: Look): void {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const head = 3 * (look.width ?? 2);
    const barb = (turn: number) => ({
      x: to.x - head * Math.cos(angle + turn),
      y: to.y - head * Math.sin(angle + turn),
    });
    this.line([from, to], look);
    this.line([barb(0.6), to, barb(-0.6)], look);
  }

  private fills({ fill, alpha }: Look): boolean {
    if (fill) this.shapes.fillStyle(colourNumber(fill), alpha);
    return fill !== undefined;
  }

  private strokes({ stroke, width = 2, alpha }: Look): boolean {
    if (stroke) this.shapes.lineStyle(width, colourNumber(stroke), alpha);
    return stroke !== undefined;
  }
}
