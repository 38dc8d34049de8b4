import type { Signal } from '@preact/signals';
import type { Phrase } from '../../../core/language/phrase';
import { announce } from '../../../platform/announcements';
import { arrows, type Shortcuts } from '../../../platform/keys';
import { playSound } from '../../../platform/sound';
import { palette } from '../../../platform/theme';
import type { Cell } from '../rules/board/board';
import type { MinesScene } from './mines-scene';

/** The cell on which keys act. Until an arrow is pressed, that is the one under the mouse. */
export class Cursor {
  constructor(
    private readonly scene: MinesScene,
    private readonly cell: Signal<Cell | undefined>,
    private readonly board: { firstCell: () => Cell; describe: (cell: Cell) => Phrase | undefined },
  ) {}

  get arrows(): Shortcuts {
    return arrows((dx, dy) => this.move(dx, dy));
  }

  /**
   * Acts on the cursor's cell. If that is out of sight, it only scrolls to it, so that a key never opens an unseen
   * cell.
   */
  act(action: (cell: Cell) => void): void {
    const cell = this.cell.value ?? this.scene.hovered.value;
    if (cell === undefined || (this.cell.value !== undefined && !this.scene.grid.isInSight(cell)))
      this.move(0, 0);
    else action(cell);
  }

  draw(): void {
    if (this.cell.value !== undefined) this.scene.outline(this.cell.value, palette.value.accent);
  }

  private move(dx: number, dy: number): void {
    const { grid, hovered } = this.scene;
    const from = this.cell.value;
    const cell =
      from === undefined ? (hovered.value ?? this.board.firstCell()) : grid.step(from, dx, dy);
    this.cell.value = cell;
    grid.reveal(cell);
    const text = this.board.describe(cell);
    if (text) announce(text);
    playSound('tick', { volume: 0.4 });
  }
}
