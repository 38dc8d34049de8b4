import { inset } from '../../../core/geometry';
import { onShortcuts, type Shortcuts } from '../../../platform/keys';
import { onBoardGestures, type BoardDrag } from '../../../stage/gestures';
import type { Pointer } from '../../../stage/pointers';
import { StageScene } from '../../../stage/scene';
import type { Viewport, Zoom } from '../../../stage/viewport';
import { MazeView, type Sight } from './maze-view';
import { Minimap } from './minimap';

/** What every mode shares: one maze that pans and zooms, with its minimap. */
export abstract class MazeScene extends StageScene {
  protected view!: MazeView;
  protected minimap!: Minimap;

  constructor(protected readonly viewport: Viewport) {
    super('maze');
  }

  protected bind(shortcuts: Shortcuts, begin?: (pointer: Pointer) => BoardDrag | undefined): void {
    this.view = new MazeView(this, this.viewport);
    this.minimap = new Minimap(this, this.viewport);
    this.own(
      onBoardGestures(
        this.canvas,
        this.viewport,
        (pointer) => this.minimap.begin(pointer) ?? begin?.(pointer),
      ),
      onShortcuts(shortcuts),
    );
  }

  protected drawMaze(
    sight: Sight,
    { minimap = true, ...zoom }: Partial<Zoom> & { minimap?: boolean } = {},
  ): void {
    this.view.layOut(inset(this.area, 10), sight.maze, zoom);
    this.view.draw(sight);
    this.minimap.draw(sight.maze, minimap);
    this.publish({ ...this.viewport.box, scale: this.viewport.scale });
  }
}
