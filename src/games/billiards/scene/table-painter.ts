import type { Point } from '../../../core/geometry';
import { paintBox, paintLine, type Brush } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { snap, type Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import { feltOf } from '../art/colours';
import { paintTurtle, PICTURE_RADII, TUCKED, type Coat } from '../art/turtle';
import { TABLE, TURTLE_RADIUS } from '../rules/table';

/** The frame around the table, in table units. */
const RIM = 10;

/** The table on the screen: where its units lie, its cloth, and its turtles. */
export class TablePainter {
  scale = 1;
  /** A quarter turn anticlockwise, so that the table fills an upright phone. */
  turned = false;
  private centre: Point = { x: 0, y: 0 };

  constructor(private readonly scene: StageScene) {}

  layOut(mayTurn: boolean): void {
    const { width, height } = this.scene.area;
    this.turned = mayTurn && height > width;
    const [along, across] = this.turned ? [height, width] : [width, height];
    const margin = Math.min(width, height) * 0.03;
    this.scale = Math.max(
      0.05,
      Math.min(
        (along - margin) / (TABLE.width + 2 * RIM),
        (across - margin) / (TABLE.height + 2 * RIM),
      ),
    );
    this.centre = { x: snap(width / 2), y: snap(height / 2) };
    this.scene.publish({ ...this.centre, scale: this.scale, turned: this.turned });
  }

  toScreen({ x, y }: Point): Point {
    const [right, up] = this.turned ? [-y, x] : [x, y];
    return { x: this.centre.x + right * this.scale, y: this.centre.y - up * this.scale };
  }

  toTable({ x, y }: Point): Point {
    const [right, up] = [(x - this.centre.x) / this.scale, (this.centre.y - y) / this.scale];
    return this.turned ? { x: up, y: -right } : { x: right, y: up };
  }

  /** How near a press must come to a turtle's centre, in table units. */
  reach(touch: boolean): number {
    return Math.max(1.4 * TURTLE_RADIUS, (touch ? 28 : 14) / this.scale);
  }

  /** `paint` adds what stands on the cloth, in table units. It runs again when `look` changes. */
  drawTable(layer: Layer, look: string, paint: (brush: Brush) => void): void {
    const [along, across] = [TABLE.width, TABLE.height].map(
      (side) => (side + 2 * RIM) * this.scale + 2,
    );
    const size = this.turned ? { width: across, height: along } : { width: along, height: across };
    const picture = this.scene.pictures.picture(
      'table',
      size,
      (brush) => {
        brush.translate(size.width / 2, size.height / 2);
        if (this.turned) brush.rotate(-Math.PI / 2);
        brush.scale(this.scale, -this.scale);
        this.paintCloth(brush);
        brush.save();
        brush.beginPath();
        brush.rect(TABLE.x, TABLE.y, TABLE.width, TABLE.height);
        brush.clip();
        paint(brush);
        brush.restore();
        paintBox(brush, TABLE, 1, { stroke: palette.value.ink });
      },
      look,
    );
    layer.place(picture, this.centre.x - size.width / 2, this.centre.y - size.height / 2);
  }

  drawTurtle(layer: Layer, at: Point, heading: number, coat: Coat, frame: number, size = 1) {
    // Painted larger than shown, so that it stays sharp when turned.
    const oversize = 1.5;
    const side = TURTLE_RADIUS * PICTURE_RADII * this.scale * oversize;
    const sheet = this.scene.pictures.sheet(coat, side, TUCKED + 1, (brush, each) =>
      paintTurtle(brush, coat, each),
    );
    const { x, y } = this.toScreen(at);
    return layer
      .put(sheet, x, y, frame, size / oversize)
      .setRotation(-heading - (this.turned ? Math.PI / 2 : 0));
  }

  private paintCloth(brush: Brush): void {
    const colours = palette.value;
    const frame = {
      x: TABLE.x - RIM + 1,
      y: TABLE.y - RIM + 1,
      width: TABLE.width + 2 * RIM - 2,
      height: TABLE.height + 2 * RIM - 2,
    };
    paintBox(brush, frame, 10, { fill: colours.dark ? '#7a5c3c' : '#e3bf86', stroke: colours.ink });
    paintBox(brush, TABLE, 0, { fill: feltOf(colours) });
    const rule = (points: number[], isAxis: boolean) =>
      paintLine(brush, points, { stroke: colours.accent, width: 1, alpha: isAxis ? 0.35 : 0.12 });
    for (let x = TABLE.x; x < -TABLE.x; x += 40) rule([x, TABLE.y, x, -TABLE.y], x === 0);
    for (let y = TABLE.y; y < -TABLE.y; y += 40) rule([TABLE.x, y, -TABLE.x, y], y === 0);
  }
}
