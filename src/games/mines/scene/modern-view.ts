import { effect } from '@preact/signals';
import { announce } from '../../../platform/announcements';
import { onShortcuts, undoShortcuts, type Shortcuts } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import { follow } from '../../../session/follow';
import type { Pointer } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import type { ModernMode } from '../modes/modern';
import { describeAround, describeCell } from '../modes/spoken';
import { fieldOf, type Field, type Move } from '../rules/board/field';
import { Annotations } from './annotations';
import { Cursor } from './cursor';
import { standardLook } from './looks';
import type { MinesScene } from './mines-scene';
import { beginPointing } from './pointing';
import { bindReviewKeys } from './review-keys';

export class ModernView implements View {
  private readonly annotations;
  private readonly cursor;
  private covered?: Field;

  constructor(
    private readonly scene: MinesScene,
    private readonly mode: ModernMode,
  ) {
    const { adviser, cursor, review, session } = mode;
    this.annotations = new Annotations(scene);
    this.cursor = new Cursor(scene, cursor, {
      firstCell: () => mode.shown.value.lastCell,
      describe: (cell) =>
        session.isPaused
          ? undefined
          : describeCell(mode.session.state, cell, adviser.odds.value?.chances[cell]),
    });
    scene.onPresses((pointer) => this.begin(pointer));
    scene.own(
      effect(() =>
        session.replay.value ? undefined : onShortcuts(this.shortcuts(session.isPaused)),
      ),
      follow(
        () => adviser.safeInstead.value?.cell ?? cursor.value,
        (cell) => cell !== undefined && scene.grid.reveal(cell),
      ),
      this.annotations.follow(adviser.walkthrough),
      this.annotations.follow(review.walkthrough),
      bindReviewKeys(review),
    );
  }

  draw(): void {
    const { scene, mode } = this;
    const replay = mode.session.replay.value;
    const { field, lastCell } = mode.shown.value;
    const isReview = mode.review.guess.value !== undefined;
    const { walkthrough } = isReview ? mode.review : mode.adviser;
    const look = {
      ...standardLook(mode.showsNotation || walkthrough.namesCells.value),
      hasFind: true,
    };
    // The board is covered while the clock stands still, so that the player cannot study it for free.
    if (mode.isInPlay && !mode.session.isRunning && !replay) {
      if (this.covered?.board !== field.board) this.covered = fieldOf(field.board);
      return scene.drawBoard(look, this.covered, lastCell);
    }
    scene.drawBoard(look, field, lastCell, replay ? lastCell : mode.cursor.value);
    if (isReview) this.annotations.drawWalkthrough(walkthrough, field);
    else if (replay) scene.outline(lastCell, palette.value.accent);
    else this.drawAnnotations(field);
  }

  private drawAnnotations(field: Field): void {
    const { adviser, session } = this.mode;
    const { walkthrough, odds } = adviser;
    // The odds are hidden during a hint, because they make it hard to follow.
    if (odds.value && !walkthrough.step) this.annotations.drawOdds(field, odds.value.chances);
    const { setup, moves } = session.game;
    const safe = moves.length === 0 ? setup.start : adviser.safeInstead.value?.cell;
    if (safe !== undefined) this.annotations.ring(safe);
    this.annotations.drawWalkthrough(walkthrough, field);
    this.cursor.draw();
  }

  private begin(pointer: Pointer) {
    const { mode } = this;
    const { grid, pressed } = this.scene;
    mode.cursor.value = undefined;
    if (!mode.takesMoves) return undefined;
    const { tool, options } = mode.controls;
    return beginPointing(
      {
        grid,
        pressed,
        play: (move) => mode.point(move),
        field: mode.session.state,
        chords: true,
        // There is nothing to flag before the first cell is open.
        flagsOnTap: tool.value === 'flag' && mode.isInPlay,
        holdTime: options.value.holdTime,
      },
      pointer,
    );
  }

  private shortcuts(isPaused: boolean): Shortcuts {
    const { mode } = this;
    const atCursor = (kind: Move['kind']) => (event: KeyboardEvent) => {
      if (event.repeat) return;
      if (mode.session.isPaused) mode.session.resume();
      else if (mode.session.state.phase !== 'playing' && event.key === 'Enter')
        mode.session.proceed();
      else this.cursor.act((cell) => mode.point({ kind, cell }));
    };

    return {
      ...this.cursor.arrows,
      Space: atCursor('open'),
      Enter: atCursor('open'),
      f: atCursor('flag'),
      a: () => {
        if (!isPaused) announce(describeAround(mode.session.state, mode.cursor.value ?? 0));
      },
      h: () => void mode.hint(),
      o: () => mode.toggleOdds(),
      p: () => mode.session.togglePause(),
      n: () => void mode.startAgain(),
      r: () => void mode.review.open(),
      ...(!isPaused && undoShortcuts(mode.session.history)),
    };
  }
}
