import { onBoardGestures } from '../../../stage/gestures';
import type { ClassicMode } from '../modes/classic';
import { symbolAt } from '../rules/classic';
import { OPEN } from '../rules/field';
import { FACE } from './art';
import type { BoardLook, MinesScene } from './mines-scene';
import { beginPointing } from './pointing';

const LOOK: BoardLook = {
  isClassic: true,
  hasLabels: true,
  faceOf(field, cell) {
    const symbol = symbolAt(field, cell);
    if (symbol === 'b') return field.marks[cell] === OPEN ? FACE.hit : FACE.mine;
    if (symbol === '!') return FACE.flag;
    return symbol === '?' ? FACE.hidden : Number(symbol);
  },
};

import type { View } from '../../../stage/scene';
export class ClassicView implements View {
  constructor(
    private readonly scene: MinesScene,
    private readonly mode: ClassicMode,
  ) {
    const { grid, pressed } = scene;
    onBoardGestures(scene, (pointer) =>
      beginPointing(
        { grid, pressed, play: mode.point, field: mode.session.state.field, chords: false },
        pointer,
      ),
    );
  }

  draw(elapsed: number): void {
    if (this.mode.session.replay.value?.advance(elapsed)) this.scene.redraw();
    const { field, lastCell } = this.mode.shown.value;
    this.scene.drawBoard(LOOK, field, lastCell);
  }
}
