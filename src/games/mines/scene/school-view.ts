import { effect } from '@preact/signals';
import { announce } from '../../../platform/announcements';
import { onShortcuts, type Shortcuts } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import { follow } from '../../../session/follow';
import type { Pointer } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import type { SchoolMode, Slip } from '../modes/school';
import { describeAround } from '../modes/spoken';
import { HIDDEN, type Field, type Move } from '../rules/board/field';
import { MINE, SAFE } from '../rules/solver/knowledge';
import { Annotations } from './annotations';
import { Cursor } from './cursor';
import { standardLook } from './looks';
import type { MinesScene } from './mines-scene';
import { beginPointing } from './pointing';

export class SchoolView implements View {
  private readonly annotations;
  private readonly cursor;

  constructor(
    private readonly scene: MinesScene,
    private readonly mode: SchoolMode,
  ) {
    this.annotations = new Annotations(scene);
    this.cursor = new Cursor(scene, mode.cursor, {
      firstCell: () => 0,
      describe: (cell) => mode.describe(cell),
    });
    scene.onPresses((pointer) => this.begin(pointer));
    scene.own(
      effect(() => (mode.session.replay.value ? undefined : onShortcuts(this.shortcuts()))),
      follow(
        () => mode.slip.value,
        (slip) => slip && scene.shake(4),
      ),
    );
  }

  draw(): void {
    const { scene, mode } = this;
    const replay = mode.session.replay.value;
    const { field, ticked, guessed, lastCell } = mode.shown.value;
    const hasLabels = mode.cursor.value !== undefined || mode.walkthrough.namesCells.value;
    scene.drawBoard(
      { ...standardLook(hasLabels), isCloseUp: true },
      field,
      lastCell,
      mode.cursor.value,
    );
    for (const cell of ticked) this.annotations.tick(cell, palette.value.good);
    if (guessed !== undefined) this.annotations.guess(guessed);
    if (replay) return;
    if (mode.slip.value) this.drawSlip(mode.slip.value, field);
    this.annotations.drawWalkthrough(mode.walkthrough, field);
    this.cursor.draw();
  }

  /** The layout is only one of several that fit, so its mines are drawn as supposed. */
  private drawSlip({ kind, cell, mines }: Slip, { marks }: Field): void {
    for (const mine of mines) if (marks[mine] === HIDDEN) this.annotations.suppose(mine, MINE);
    if (kind === 'flag') this.annotations.suppose(cell, SAFE);
    this.annotations.markSlip(cell);
  }

  private begin(pointer: Pointer) {
    const { mode } = this;
    const { grid, pressed } = this.scene;
    const { tool, options } = mode.controls;
    mode.cursor.value = undefined;
    if (!mode.session.isRunning) return undefined;
    return beginPointing(
      {
        grid,
        pressed,
        field: mode.shown.value.field,
        chords: true,
        play: (move) => mode.point(move),
        flagsOnTap: tool.value === 'flag',
        holdTime: options.value.holdTime,
      },
      pointer,
    );
  }

  private shortcuts(): Shortcuts {
    const { mode } = this;
    const atCursor = (kind: Move['kind']) => (event: KeyboardEvent) => {
      if (event.repeat) return;
      if (!mode.session.isOver) this.cursor.act((cell) => mode.point({ kind, cell }));
      else if (event.key === 'Enter' && !mode.session.isSettling.value) mode.goOn();
    };
    return {
      ...this.cursor.arrows,
      Space: atCursor('open'),
      Enter: atCursor('open'),
      f: atCursor('flag'),
      a: () => announce(describeAround(mode.shown.value.field, mode.cursor.value ?? 0)),
      h: () => mode.hint(),
      r: () => void mode.retry(),
    };
  }
}
