import { buzz } from '../../../platform/device';
import { onBoardGestures, press, type BoardDrag } from '../../../stage/gestures';
import { LEFT, RIGHT, type Pointer } from '../../../stage/pointers';
import type { ClassicSession } from '../panel/classic-session';
import type { Cell } from '../rules/board';
import { symbolAt } from '../rules/classic';
import { OPEN, type Field } from '../rules/field';
import { FACE } from './art';
import { BoardScene } from './board-scene';

export class ClassicScene extends BoardScene {
  constructor(private readonly session: ClassicSession) {
    super(session.viewport, true);
  }

  protected override setUp(): void {
    super.setUp();
    this.own(onBoardGestures(this.canvas, this.grid.viewport, (pointer) => this.begin(pointer)));
  }

  protected faceOf(field: Field, cell: Cell): number {
    const symbol = symbolAt(field, cell);
    if (symbol === 'b') return field.marks[cell] === OPEN ? FACE.hit : FACE.mine;
    if (symbol === '!') return FACE.flag;
    return symbol === '?' ? FACE.hidden : Number(symbol);
  }

  protected draw(): void {
    this.drawBoard(this.session.game.value.field, this.session.lastCell);
  }

  private begin(pointer: Pointer): BoardDrag | undefined {
    const cell = this.grid.cellAt(pointer);
    if (cell === undefined) return undefined;
    if (pointer.buttons === RIGHT) this.session.point({ kind: 'flag', cell });
    if (pointer.buttons !== LEFT) return undefined;
    this.pressed.value = [cell];
    const done = () => (this.pressed.value = []);
    const tap = () => this.session.point({ kind: 'open', cell });
    if (!pointer.touch) {
      return {
        cancel: done,
        end: (at) => {
          done();
          if (this.grid.cellAt(at) === cell) tap();
        },
      };
    }
    const longPress = () => {
      buzz();
      this.session.point({ kind: 'flag', cell });
    };
    return press(pointer, { tap, longPress, done });
  }
}
