import type Phaser from 'phaser';
import { inset, overlapOf, range, type Box } from '../../../core/geometry';
import { square } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { afterFirstFrame } from '../../../platform/after-first-frame';
import { identityOf } from '../../../stage/identity';
import type { Motion } from '../../../stage/scene';
import { fieldSize } from '../../../stage/surface';
import type { Picture } from '../../../stage/textures';
import { groundColour, paintBackdrop, paintGround, turnedGround, type Ground } from '../art/ground';
import type { Place } from '../art/lands';
import { boundsOf, type Grid } from '../rules/fence/field';
import type { BallsScene } from './balls-scene';
import type { FieldLayout } from './field-layout';

const loadScenery = afterFirstFrame(
  () => import(/* webpackChunkName: "balls-scenery" */ '../art/scenery'),
);

/** The bright band at the front of a flood fades out over this many of the field's units. */
const CREST = 100;

/** The animation in which claimed ground fills outwards from the wall that closed it off. */
export interface Flood {
  /** What the cells held before the wall was built. */
  before: Uint8Array;
  wall: Box;
  /** Each new cell, and how far it lies from the wall. */
  cells: { box: Box; away: number }[];
  motion: Motion;
}

/** Shows only a part of an image that covers the box `whole`. */
function cropTo(image: Phaser.GameObjects.Image, whole: Box, { x, y, width, height }: Box): void {
  const { ratio } = fieldSize.value;
  image.setCrop((x - whole.x) * ratio, (y - whole.y) * ratio, width * ratio, height * ratio);
}

export class GroundPicture {
  /** A flood shows the old picture under the new one, so these two textures swap roles at each flood. */
  private names = ['ground', 'other ground'];
  private flood?: Flood;

  constructor(private readonly scene: BallsScene) {}

  /** Draws the open ground and its border. `frame` is the box of the border on the screen. */
  drawBackdrop({ land, grid }: Ground, layout: FieldLayout, frame: Box): void {
    const { scale } = layout;
    const whole = layout.box(boundsOf(grid));
    const inUnits = ({ x, y, width, height }: Box) => ({
      x: (x - whole.x) / scale,
      y: (y - whole.y) / scale,
      width: width / scale,
      height: height / scale,
    });
    const scenery = loadScenery();
    const picture = this.scene.pictures.picture(
      'backdrop',
      frame,
      (brush) => {
        brush.translate(whole.x - frame.x, whole.y - frame.y);
        brush.scale(scale, scale);
        const backdrop = { land, field: inUnits(whole), frame: inUnits(frame) };
        paintBackdrop(brush, backdrop, palette.value, scenery?.decorateBackdrop);
      },
      `${land} ${!scenery}`,
    );
    this.scene.floor.place(picture, frame.x, frame.y);
  }

  /** Draws the land's wall on the part of the screen that a growing wall covers. */
  drawWall(land: Place, grid: Grid, layout: FieldLayout, box: Box, isUpright: boolean): void {
    const scenery = loadScenery();
    if (!scenery) return;
    const whole = layout.box(boundsOf(grid));
    const cell = grid.cell * layout.scale;
    const line = isUpright
      ? { ...whole, x: box.x, width: cell }
      : { ...whole, y: box.y, height: cell };
    const picture = this.scene.pictures.picture(
      `wall ${isUpright}`,
      line,
      (brush) => {
        for (const index of range(grid.columns)) {
          const [x, y] = isUpright ? [0, index * cell] : [index * cell, 0];
          scenery.paintWall(brush, land, square(x, y, cell), isUpright, palette.value);
        }
      },
      land,
    );
    cropTo(this.scene.marks.place(picture, line.x, line.y), line, box);
  }

  draw(ground: Ground, layout: FieldLayout, flood?: Flood): void {
    if (flood && flood !== this.flood) this.names.reverse();
    this.flood = flood;
    const { floor, marks } = this.scene;
    const whole = layout.box(boundsOf(ground.grid));
    const place = (name: string, filled: Uint8Array) =>
      floor.place(this.pictureOf(name, { ...ground, filled }, layout, whole), whole.x, whole.y);
    if (!flood || flood.motion.value === 1) return void place(this.names[0], ground.filled);

    place(this.names[1], flood.before);
    const front = flood.motion.value * (Math.max(...flood.cells.map(({ away }) => away)) + CREST);
    const flooded = overlapOf(layout.box(inset(flood.wall, -front)), whole) ?? whole;
    cropTo(place(this.names[0], ground.filled), whole, flooded);
    const fill = groundColour(ground.land, palette.value);
    for (const { box, away } of flood.cells) {
      const faded = (front - away) / CREST;
      if (faded >= 0 && faded < 1)
        marks.box(inset(layout.box(box), 0.5), 0, { fill, alpha: 0.9 * (1 - faded) });
    }
  }

  private pictureOf(name: string, ground: Ground, layout: FieldLayout, whole: Box): Picture {
    const scenery = loadScenery();
    return this.scene.pictures.picture(
      name,
      whole,
      (brush) => {
        brush.scale(layout.scale, layout.scale);
        const shown = layout.turned ? turnedGround(ground) : ground;
        paintGround(brush, shown, palette.value, scenery?.decorateGround);
      },
      `${identityOf(ground.filled)} ${!scenery}`,
    );
  }
}
