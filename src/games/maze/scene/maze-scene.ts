import { onShortcuts, type Shortcuts } from '../../../platform/keys';
import { setVoice } from '../../../platform/sound';
import { palette } from '../../../platform/theme';
import type { Playback } from '../../../session/replay/playback';
import { onBoardGestures, type BoardDrag } from '../../../stage/gestures';
import { identityOf } from '../../../stage/identity';
import { Minimap } from '../../../stage/minimap';
import type { Pointer } from '../../../stage/pointers';
import { StageScene } from '../../../stage/scene';
import type { Zoom } from '../../../stage/viewport';
import { VOICE } from '../modes/sounds';
import { MazePainter, type MazeDisplay } from './maze-painter';
import { overviewOf } from './pixels';

/** What every mode shares: one maze that pans and zooms, with its minimap. */
export class MazeScene extends StageScene {
  painter!: MazePainter;
  private minimap!: Minimap;

  constructor() {
    super('maze');
  }

  protected setUp(): void {
    this.painter = new MazePainter(this, this.viewport);
    this.minimap = new Minimap(this, this.viewport);
    this.own(setVoice(VOICE));
  }

  bind(shortcuts: Shortcuts, begin?: (pointer: Pointer) => BoardDrag | undefined): void {
    onBoardGestures(this, (pointer) => this.minimap.begin(pointer) ?? begin?.(pointer));
    this.own(onShortcuts(shortcuts));
  }

  drawMaze(
    display: MazeDisplay,
    {
      minimap = true,
      turned = false,
      ...zoom
    }: Partial<Zoom> & { minimap?: boolean; turned?: boolean } = {},
  ): void {
    this.painter.fill(display, zoom);
    this.painter.draw(display);
    const { maze, place } = display;
    const pixels = (scale: number) => overviewOf(maze, scale, palette.value, place?.world);
    const look = `${identityOf(maze.walls)} ${place?.world ?? ''}`;
    this.minimap.draw({ width: maze.width, height: maze.height, look, pixels }, minimap);
    this.placeBoard(place ? this.painter.rimBox : this.viewport.box);
    this.publish({ ...this.viewport.box, scale: this.viewport.scale, turned });
  }
}

/** The keys that step through an animation. `step` returns the share of the whole that one step takes. */
export const stepKeys = (animation: Playback, step: () => number): Shortcuts => ({
  ArrowLeft: () => animation.stepBy(-step()),
  ArrowRight: () => animation.stepBy(step()),
});
