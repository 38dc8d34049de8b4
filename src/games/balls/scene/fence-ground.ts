import { blend } from '../../../core/colours';
import { inset, overlapOf, type Box } from '../../../core/geometry';
import { paintBox, paintLine } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { identityOf } from '../../../stage/identity';
import type { Motion } from '../../../stage/scene';
import { fieldSize } from '../../../stage/surface';
import type { Picture } from '../../../stage/textures';
import { FIELD, type Fence } from '../rules/fence';
import type { BallsScene } from './balls-scene';
import type { Frame } from './frame';

/** How far behind a flood's front its crest has faded, in field units. */
const CREST = 5 * FIELD.cell;

/** Ground that fills outwards from the wall that closed it off. */
export interface Flood {
  /** What was solid until then. */
  before: readonly Box[];
  wall: Box;
  /** Each new cell, and how far it lies from the wall. */
  cells: { box: Box; away: number }[];
  motion: Motion;
}

/** The claimed ground, hatched. */
export class Ground {
  /** A flood shows the old picture under the new one, so two textures take turns. */
  private names = ['ground', 'other ground'];
  private flood?: Flood;

  constructor(private readonly scene: BallsScene) {}

  draw({ world }: Fence, frame: Frame, flood?: Flood): void {
    if (flood && flood !== this.flood) this.names.reverse();
    this.flood = flood;
    const { floor, marks } = this.scene;
    const whole = frame.box(world.bounds);
    const place = (name: string, walls: readonly Box[]) =>
      floor.place(this.pictureOf(name, walls, frame, whole), whole.x, whole.y);
    const ground = place(this.names[0], world.rectangles);
    if (!flood || flood.motion.value === 1) return;

    place(this.names[1], flood.before);
    const front = flood.motion.value * (Math.max(...flood.cells.map(({ away }) => away)) + CREST);
    const { x, y, width, height } = overlapOf(frame.box(inset(flood.wall, -front)), whole) ?? whole;
    const { ratio } = fieldSize.value;
    ground.setCrop((x - whole.x) * ratio, (y - whole.y) * ratio, width * ratio, height * ratio);
    for (const { box, away } of flood.cells) {
      const faded = (front - away) / CREST;
      if (faded >= 0 && faded < 1)
        marks.box(inset(frame.box(box), 0.5), 0, {
          fill: palette.value.accent,
          alpha: 0.8 * (1 - faded),
        });
    }
  }

  private pictureOf(name: string, walls: readonly Box[], frame: Frame, whole: Box): Picture {
    return this.scene.pictures.picture(
      name,
      whole,
      (brush) => {
        const { card, accent } = palette.value;
        const local = (box: Box) => ({ ...box, x: box.x - whole.x, y: box.y - whole.y });
        for (const wall of walls)
          paintBox(brush, inset(local(frame.box(wall)), -0.4), 0, {
            fill: blend(card, accent, 0.4),
          });
        brush.globalCompositeOperation = 'source-atop';
        for (let x = -whole.height; x < whole.width; x += 12)
          paintLine(brush, [x, whole.height, x + whole.height, 0], {
            stroke: accent,
            width: 2,
            alpha: 0.5,
          });
      },
      identityOf(walls),
    );
  }
}
