import { inset, overlapOf, type Box } from '../../../core/geometry';
import { palette } from '../../../platform/theme';
import { identityOf } from '../../../stage/identity';
import type { Motion } from '../../../stage/scene';
import { fieldSize } from '../../../stage/surface';
import type { Picture } from '../../../stage/textures';
import { groundColour, paintGround, type Ground } from '../art/ground';
import { boundsOf } from '../rules/fence/field';
import type { BallsScene } from './balls-scene';
import type { FieldLayout } from './field-layout';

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

export class GroundPicture {
  /** A flood shows the old picture under the new one, so these two textures swap roles at each flood. */
  private names = ['ground', 'other ground'];
  private flood?: Flood;

  constructor(private readonly scene: BallsScene) {}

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
    const { x, y, width, height } =
      overlapOf(layout.box(inset(flood.wall, -front)), whole) ?? whole;
    const { ratio } = fieldSize.value;
    place(this.names[0], ground.filled).setCrop(
      (x - whole.x) * ratio,
      (y - whole.y) * ratio,
      width * ratio,
      height * ratio,
    );
    const fill = groundColour(ground.land, palette.value);
    for (const { box, away } of flood.cells) {
      const faded = (front - away) / CREST;
      if (faded >= 0 && faded < 1)
        marks.box(inset(layout.box(box), 0.5), 0, { fill, alpha: 0.9 * (1 - faded) });
    }
  }

  private pictureOf(name: string, ground: Ground, layout: FieldLayout, whole: Box): Picture {
    return this.scene.pictures.picture(
      name,
      whole,
      (brush) => {
        brush.scale(layout.scale, layout.scale);
        paintGround(brush, ground, palette.value, layout.turned);
      },
      identityOf(ground.filled),
    );
  }
}
