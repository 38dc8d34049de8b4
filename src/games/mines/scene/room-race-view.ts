import { say } from '../../../core/language/phrase';
import { announce } from '../../../platform/announcements';
import { onShortcuts } from '../../../platform/keys';
import { t } from '../../../platform/language';
import type { Pointer } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import { FACE } from '../art/faces';
import type { RoomRaceMode } from '../modes/room-race';
import { describeAround, describeCell } from '../modes/spoken';
import type { Cell } from '../rules/board/board';
import { fieldOf, type Move } from '../rules/board/field';
import { PENALTY } from '../rules/room/race';
import { Cursor } from './cursor';
import { standardLook } from './looks';
import type { BoardLook, MinesScene } from './mines-scene';
import { beginPointing } from './pointing';

export class RoomRaceView implements View {
  private readonly cursor;

  constructor(
    private readonly scene: MinesScene,
    private readonly mode: RoomRaceMode,
  ) {
    const { session } = mode;
    this.cursor = new Cursor(scene, mode.cursor, {
      firstCell: () => mode.lastCell,
      describe: (cell) => (session.isRunning ? describeCell(session.state, cell) : undefined),
    });
    const atCursor = (kind: Move['kind']) => (event: KeyboardEvent) => {
      if (!event.repeat) this.cursor.act((cell) => mode.point({ kind, cell }));
    };
    scene.onPresses((pointer) => this.begin(pointer));
    scene.own(
      mode.blasts.listen((cell) => this.showBlast(cell)),
      onShortcuts({
        ...this.cursor.arrows,
        Space: atCursor('open'),
        Enter: atCursor('open'),
        f: atCursor('flag'),
        a: () => {
          if (session.isRunning) announce(describeAround(session.state, mode.cursor.value ?? 0));
        },
      }),
    );
  }

  draw(): void {
    const { scene, mode } = this;
    const { state, isRunning, isOver, game } = mode.session;
    const standard = standardLook(false);
    const look: BoardLook = {
      ...standard,
      hasFind: true,
      faceOf: (field, cell) =>
        state.blown.includes(cell) ? FACE.hit : standard.faceOf(field, cell),
    };
    // The first area opens only as the race begins.
    const hasBegun = isRunning || isOver || game.moves.length > 0;
    scene.drawBoard(
      look,
      hasBegun ? state : fieldOf(state.board),
      mode.lastCell,
      mode.cursor.value,
    );
    this.cursor.draw();
  }

  private showBlast(cell: Cell): void {
    const seconds = t(say('result.seconds', { seconds: `+${PENALTY.mine}` }));
    this.scene.shake(8);
    this.scene.flyPoints(this.scene.grid.boxOf(cell), seconds, 'penalty');
  }

  private begin(pointer: Pointer) {
    const { mode } = this;
    const { grid, pressed } = this.scene;
    const { tool, options } = mode.controls;
    mode.cursor.value = undefined;
    return beginPointing(
      {
        grid,
        pressed,
        play: (move) => mode.point(move),
        field: mode.session.state,
        chords: true,
        flagsOnTap: tool.value === 'flag',
        holdTime: options.value.holdTime,
      },
      pointer,
    );
  }
}
