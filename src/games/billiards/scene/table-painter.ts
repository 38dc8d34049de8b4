import type { Point } from '../../../core/geometry';
import { paintBox, type Brush } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { wornSkin } from '../../../platform/skins';
import { afterFirstFrame } from '../../../platform/after-first-frame';
import { snap, type Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import { BANK, FRAME, loadPlants, paintGround, paintSheet } from '../art/ground';
import { paintTurtle, PICTURE_RADII, TUCKED, type Coat } from '../art/turtle';
import type { Scenery } from '../rules/table/layout';
import { TABLE, TURTLE_RADIUS } from '../rules/table/table';

const loadSkins = afterFirstFrame(
  () => import(/* webpackChunkName: "billiards-skins" */ '../art/skins'),
);

/** Converts between table units and the screen, and draws the table and the turtles. */
export class TablePainter {
  scale = 1;
  /** Whether the table is turned a quarter anticlockwise, so that it fills an upright phone. */
  turned = false;
  private centre: Point = { x: 0, y: 0 };
  private scenery?: Scenery;

  constructor(private readonly scene: StageScene) {}

  /** Fits the table to the screen. Without a scenery, it is drawn as a squared sheet. */
  layOut(mayTurn: boolean, scenery?: Scenery): void {
    this.scenery = scenery;
    const { width, height } = this.scene.area;
    this.turned = mayTurn && height > width;
    const [along, across] = this.turned ? [height, width] : [width, height];
    const margin = scenery ? 8 : Math.min(width, height) * 0.03;
    this.scale = Math.max(
      0.05,
      Math.min(
        (along - margin) / (TABLE.width + 2 * this.rim),
        (across - margin) / (TABLE.height + 2 * this.rim),
      ),
    );
    this.centre = { x: snap(width / 2), y: snap(height / 2) };
    this.scene.publish({ ...this.centre, scale: this.scale, turned: this.turned });
  }

  /** Lines and dots are given in CSS pixels for a small table. On a large one they grow by this factor. */
  get zoom(): number {
    return Math.max(1, this.scale / 1.2);
  }

  toScreen({ x, y }: Point): Point {
    const [right, up] = this.turned ? [-y, x] : [x, y];
    return { x: this.centre.x + right * this.scale, y: this.centre.y - up * this.scale };
  }

  toTable({ x, y }: Point): Point {
    const right = (x - this.centre.x) / this.scale;
    const up = (this.centre.y - y) / this.scale;
    return this.turned ? { x: up, y: -right } : { x: right, y: up };
  }

  /** How near a press must come to a turtle's centre, in table units. */
  reach(touch: boolean): number {
    return Math.max(1.4 * TURTLE_RADIUS, (touch ? 28 : 14) / this.scale);
  }

  /** `paint` adds the items, in table units. The picture is cached until `look` changes. */
  drawTable(layer: Layer, look: string, paint: (brush: Brush) => void): void {
    const [along, across] = [TABLE.width, TABLE.height].map(
      (side) => (side + 2 * this.rim) * this.scale + 2,
    );
    const size = this.turned ? { width: across, height: along } : { width: along, height: across };
    const picture = this.scene.pictures.picture(
      'table',
      size,
      (brush) => {
        brush.translate(size.width / 2, size.height / 2);
        if (this.turned) brush.rotate(-Math.PI / 2);
        brush.scale(this.scale, -this.scale);
        if (this.scenery) paintGround(brush, this.scenery);
        else paintSheet(brush);
        brush.save();
        brush.beginPath();
        brush.rect(TABLE.x, TABLE.y, TABLE.width, TABLE.height);
        brush.clip();
        paint(brush);
        brush.restore();
        paintBox(brush, TABLE, 1, { stroke: palette.value.ink });
      },
      `${look} ${this.scenery ?? ''} ${loadPlants() ? 'planted' : 'bare'}`,
    );
    const corner = { x: this.centre.x - size.width / 2, y: this.centre.y - size.height / 2 };
    layer.place(picture, corner.x, corner.y);
    this.scene.placeBoard({ ...corner, ...size });
  }

  /** The green turtle wears the player's skin. A turtle that is held turns red, and keeps its pattern. */
  drawTurtle(
    layer: Layer,
    at: Point,
    heading: number,
    coat: Coat,
    frame: number,
    { size = 1, isHeld = false, isPlain = false } = {},
  ) {
    const skin = coat === 'green' && !isPlain ? wornSkin('billiards') : 'pond';
    const pattern = skin === 'pond' ? undefined : loadSkins()?.SHELL_PATTERNS[skin];
    const shown = isHeld ? 'red' : coat;
    // The sprite is painted larger than it is shown, so that it stays sharp when it is rotated.
    const oversize = 1.5;
    const side = TURTLE_RADIUS * PICTURE_RADII * this.scale * oversize;
    const sheet = this.scene.pictures.sheet(
      pattern ? `${shown} ${skin}` : shown,
      side,
      TUCKED + 1,
      (brush, each) => paintTurtle(brush, shown, each, pattern),
    );
    const { x, y } = this.toScreen(at);
    return layer.put(sheet, x, y, frame, size / oversize).setRotation(this.rotationOf(heading));
  }

  /** Converts a heading on the table to the rotation of a Phaser image. */
  rotationOf(heading: number): number {
    return -heading - (this.turned ? Math.PI / 2 : 0);
  }

  private get rim(): number {
    return this.scenery ? BANK : FRAME;
  }
}
