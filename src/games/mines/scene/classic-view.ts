import type { View } from '../../../stage/scene';
import type { ClassicMode } from '../modes/classic';
import { OPEN } from '../rules/board/field';
import { symbolAt } from '../rules/classic/display';
import { Annotations } from './annotations';
import { FACE } from '../art/faces';
import type { BoardLook, MinesScene } from './mines-scene';
import { beginPointing } from './pointing';
import { bindReviewKeys } from './review-keys';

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

export class ClassicView implements View {
  private readonly annotations;

  constructor(
    private readonly scene: MinesScene,
    private readonly mode: ClassicMode,
  ) {
    const { grid, pressed } = scene;
    const { controls } = mode;
    this.annotations = new Annotations(scene);
    scene.onPresses((pointer) =>
      mode.session.replay.value
        ? undefined
        : beginPointing(
            {
              grid,
              pressed,
              play: (move) => mode.point(move),
              field: mode.session.state,
              chords: false,
              flagsOnTap: controls.tool.value === 'flag',
              holdTime: controls.options.value.holdTime,
            },
            pointer,
          ),
    );
    scene.own(this.annotations.follow(mode.review.walkthrough), bindReviewKeys(mode.review));
  }

  draw(): void {
    const { field, lastCell } = this.mode.shown.value;
    this.scene.drawBoard(LOOK, field, lastCell);
    const { guess, walkthrough } = this.mode.review;
    if (guess.value) this.annotations.drawWalkthrough(walkthrough, field);
  }
}
