import { onBoardGestures } from '../../../stage/gestures';
import type { ClassicSession } from '../panel/classic-session';
import type { Cell } from '../rules/board';
import { symbolAt } from '../rules/classic';
import { OPEN, type Field, type Move } from '../rules/field';
import { FACE } from './art';
import { BoardScene } from './board-scene';
import { beginPointing } from './pointing';

export class ClassicScene extends BoardScene {
  constructor(private readonly session: ClassicSession) {
    super(session.viewport, true);
  }

  protected override setUp(): void {
    super.setUp();
    const { session, grid, pressed } = this;
    const play = (move: Move) => session.point(move);
    this.own(
      onBoardGestures(this.canvas, grid.viewport, (pointer) =>
        beginPointing(
          { grid, pressed, play, field: session.game.value.field, chords: false },
          pointer,
        ),
      ),
    );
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
}
