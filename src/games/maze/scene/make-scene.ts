import type { ReadonlySignal } from '@preact/signals';
import type { Shortcuts } from '../../../platform/keys';
import type { Viewport } from '../../../stage/viewport';
import type { Playback } from '../panel/playback';
import type { Making } from '../rules/generate';
import type { Maze } from '../rules/maze';
import { durationOf } from '../rules/moment';
import { makingGround, plainGround } from './ground';
import { MazeScene } from './maze-scene';

interface Parts {
  maze: { value: Maze };
  making: ReadonlySignal<Making | undefined>;
  playback: Playback;
  viewport: Viewport;
  shortcuts: Shortcuts;
}

export class MakeScene extends MazeScene {
  constructor(private readonly parts: Parts) {
    super(parts.viewport);
  }

  protected setUp(): void {
    const { playback, making, shortcuts } = this.parts;
    this.bind({ ...playback.stepKeys(() => 1 / (making.value?.changes ?? 1)), ...shortcuts });
  }

  protected draw(elapsed: number): void {
    const { playback } = this.parts;
    const [maze, making] = [this.parts.maze.value, this.parts.making.value];
    if (making?.maze !== maze) return this.drawMaze({ maze, ground: plainGround(maze) });
    if (playback.isMoving) this.redraw();
    playback.advance(elapsed, 0.7 * durationOf(making.changes));
    this.drawMaze({
      maze,
      ground: makingGround(making, Math.round(playback.position.value * making.changes)),
    });
  }
}
