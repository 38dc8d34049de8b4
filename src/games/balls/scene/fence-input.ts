import { signal } from '@preact/signals';
import { clamp, distance, type Point } from '../../../core/geometry';
import { arrows, onShortcuts } from '../../../platform/keys';
import { onDrags, onHover, RIGHT, type Drag, type Pointer } from '../../../stage/pointers';
import type { FenceMode } from '../modes/fence';
import type { Field, Wall } from '../rules/fence/field';
import type { BallsScene } from './balls-scene';
import type { FieldLayout } from './field-layout';

/** A pointer that moves this many CSS pixels makes a swipe. */
const SWIPE = 14;

/** Turns pointers and keys into walls. */
export class FenceInput<Setup, State extends Field> {
  /** The cell under the mouse or the keyboard cursor, as a column and a row. */
  private readonly cursor = signal<Point | undefined>();

  constructor(
    scene: BallsScene,
    private readonly mode: FenceMode<Setup, State>,
    private readonly layout: () => FieldLayout | undefined,
  ) {
    onHover(scene, (at) => (this.cursor.value = at && this.cellAt(at)));
    onDrags(scene, (pointer) => this.begin(pointer));
    scene.own(
      onShortcuts({
        ...arrows((dx, dy) => this.moveCursor(dx, dy)),
        ...arrows((dx, dy) => this.moveCursor(4 * dx, 4 * dy), 'Shift+'),
        Space: () => this.startWall(this.moveCursor(0, 0)),
        Enter: () => mode.session.goOn?.(),
        r: () => mode.toggleDirection(),
        p: () => mode.session.togglePause?.(),
      }),
    );
  }

  /** The wall that a click or Space would start. */
  get plan(): Wall | undefined {
    const cursor = this.cursor.value;
    return cursor && { column: cursor.x, row: cursor.y, upright: this.isUpright };
  }

  /** Whether the next wall is upright in the field's own coordinates. The field may be turned on the screen. */
  private get isUpright(): boolean {
    return (this.mode.direction.value === 'upright') !== this.layout()?.turned;
  }

  private cellAt(at: Point): Point | undefined {
    const { cell, columns, rows } = this.mode.session.state.grid;
    const place = this.layout()?.toField(at);
    if (!place) return undefined;
    const x = Math.floor(place.x / cell);
    const y = Math.floor(place.y / cell);
    return x >= 0 && y >= 0 && x < columns && y < rows ? { x, y } : undefined;
  }

  private moveCursor(dx: number, dy: number): Point {
    const { columns, rows } = this.mode.session.state.grid;
    const { x, y } = this.cursor.value ?? { x: columns / 2, y: rows / 2 };
    const [across, down] = this.layout()?.turned ? [dy, dx] : [dx, dy];
    return (this.cursor.value = {
      x: clamp(x + across, 0, columns - 1),
      y: clamp(y + down, 0, rows - 1),
    });
  }

  private startWall(cell: Point | undefined): void {
    if (cell) this.mode.startWall({ column: cell.x, row: cell.y, upright: this.isUpright });
  }

  /** A swipe builds a wall in its own direction. A tap or a click uses the direction that was chosen last. */
  private begin(start: Pointer): Drag | undefined {
    if (start.buttons === RIGHT) {
      this.mode.toggleDirection();
      return undefined;
    }
    this.cursor.value = start.touch ? undefined : this.cellAt(start);
    let isWaiting = true;
    const end = () => {
      if (isWaiting) this.startWall(this.cellAt(start));
      isWaiting = false;
    };
    const move = (to: Pointer) => {
      if (!isWaiting || distance(start, to) < SWIPE) return;
      this.mode.direction.value =
        Math.abs(to.y - start.y) > Math.abs(to.x - start.x) ? 'upright' : 'across';
      end();
    };
    return { move, end };
  }
}
