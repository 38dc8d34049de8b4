import { contains, inset, type Box, type Point } from '../../../core/geometry';
import type { BoardDrag } from '../../../stage/gestures';
import { identityOf } from '../../../stage/identity';
import type { Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import type { Viewport } from '../../../stage/viewport';
import { palette } from '../../../platform/theme';
import type { Maze } from '../rules/maze';
import { plainGround } from './ground';
import { pixelsOf } from './pixels';

/** Shows the whole maze in a corner while only a part of it is in view. Pressing it moves the view there. */
export class Minimap {
  private readonly picture: Layer;
  private readonly frame: Layer;
  private shown?: { box: Box; scale: number };

  constructor(
    private readonly scene: StageScene,
    private readonly viewport: Viewport,
  ) {
    this.picture = scene.layer();
    this.frame = scene.layer();
  }

  draw(maze: Maze, wanted = true): void {
    const { scene, viewport } = this;
    const { width, height } = scene.area;
    const scale = Math.min(170, 0.26 * Math.min(width, height)) / Math.max(maze.width, maze.height);
    const box = {
      x: width - 10 - maze.width * scale,
      y: 10,
      width: maze.width * scale,
      height: maze.height * scale,
    };
    this.shown = wanted && !viewport.isFitted ? { box, scale } : undefined;
    if (!this.shown) return;
    const picture = scene.pictures.picture(
      'minimap',
      box,
      (brush) => {
        const stride = Math.ceil(0.5 / scale) | 1;
        const pixels = pixelsOf(
          { maze, ground: plainGround(maze), path: [], cells: { ...maze, x: 0, y: 0 }, stride },
          palette.value,
        );
        const small = Object.assign(document.createElement('canvas'), {
          width: pixels.width,
          height: pixels.height,
        });
        small.getContext('2d')?.putImageData(pixels, 0, 0);
        brush.imageSmoothingEnabled = scale < 2;
        brush.drawImage(small, 0, 0, box.width, box.height);
      },
      identityOf(maze.walls),
    );
    const { x, y, width: across, height: down } = viewport.visible;
    this.picture.box(inset(box, -4), 4, { fill: palette.value.card, stroke: palette.value.ink });
    this.picture.place(picture, box.x, box.y);
    this.frame.box(
      inset(
        { x: box.x + x * scale, y: box.y + y * scale, width: across * scale, height: down * scale },
        -1,
      ),
      1,
      { stroke: palette.value.crayons[1], width: 3 },
    );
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
}
