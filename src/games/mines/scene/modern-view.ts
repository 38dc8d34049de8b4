import { effect } from '@preact/signals';
import { blend } from '../../../core/colours';
import { inset } from '../../../core/geometry';
import { announce } from '../../../platform/announcements';
import { arrows, onShortcuts, undoShortcuts, type Shortcuts } from '../../../platform/keys';
import { playSound } from '../../../platform/sound';
import { palette } from '../../../platform/theme';
import { follow } from '../../../session/follow';
import { onBoardGestures } from '../../../stage/gestures';
import type { Pointer } from '../../../stage/pointers';
import type { ModernMode } from '../modes/modern';
import { describeAround, describeCell } from '../modes/spoken';
import type { Cell } from '../rules/board';
import { fieldOf, FLAGGED, HIDDEN, OPEN, type Field, type Move } from '../rules/field';
import { percentOf } from '../rules/hint-text';
import { SAFE } from '../rules/knowledge';
import { FACE } from './art';
import type { BoardLook, MinesScene } from './mines-scene';
import { beginPointing } from './pointing';

const SMALLEST_FIGURE = 17;

const LOOK: Omit<BoardLook, 'hasLabels'> = {
  isClassic: false,
  faceOf({ board, marks, phase }, cell) {
    const isMine = board.mines[cell] === 1;
    if (marks[cell] === OPEN) return isMine ? FACE.hit : board.counts[cell];
    if (marks[cell] === FLAGGED) return phase === 'lost' && !isMine ? FACE.wrongFlag : FACE.flag;
    if (phase === 'playing' || !isMine) return FACE.hidden;
    return phase === 'won' ? FACE.flag : FACE.mine;
  },
};

import type { View } from '../../../stage/scene';
export class ModernView implements View {
  private covered?: Field;

  constructor(
    private readonly scene: MinesScene,
    private readonly mode: ModernMode,
  ) {
    const { adviser, cursor } = mode;
    onBoardGestures(scene, (pointer) => this.begin(pointer));
    scene.own(
      effect(() =>
        mode.session.replay.value ? undefined : onShortcuts(this.shortcuts(mode.session.isPaused)),
      ),
      follow(
        () => adviser.hint.value?.cells[0] ?? adviser.safeInstead.value?.cell ?? cursor.value,
        (cell) => cell !== undefined && scene.grid.reveal(cell),
      ),
    );
  }

  draw(elapsed: number): void {
    const { scene, mode } = this;
    const replay = mode.session.replay.value;
    if (replay?.advance(elapsed)) scene.redraw();
    const { field, lastCell } = mode.shown.value;
    // A hint names its cells.
    const look = { ...LOOK, hasLabels: mode.showsNotation() || !!mode.adviser.hint.value };
    // The clock stands still, so the board must not be studied.
    if (mode.isInPlay() && !mode.session.isRunning && !replay) {
      if (this.covered?.board !== field.board) this.covered = fieldOf(field.board);
      return scene.drawBoard(look, this.covered, lastCell);
    }
    const cursor = replay ? lastCell : mode.cursor.value;
    scene.drawBoard(look, field, lastCell, cursor);
    if (!replay) this.drawAdvice(field);
    if (cursor !== undefined) scene.outline(cursor, palette.value.accent);
  }

  private drawAdvice(field: Field): void {
    const { adviser, session } = this.mode;
    const { good, bad, crayons } = palette.value;
    const hint = adviser.hint.value;
    if (adviser.odds.value) this.drawOdds(field, adviser.odds.value.chances);
    const safe = session.state.done === 0 ? session.state.start : adviser.safeInstead.value?.cell;
    if (safe !== undefined) this.ring(safe, good, '');
    if (!hint) return;
    for (const cell of hint.numbers) {
      this.scene.over.box(this.scene.grid.boxOf(cell), 4, { fill: crayons[2], alpha: 0.3 });
      this.scene.outline(cell, crayons[1]);
    }
    for (const cell of hint.mines) if (field.marks[cell] === HIDDEN) this.scene.ghostFlag(cell);
    for (const cell of hint.cells)
      this.ring(
        cell,
        hint.verdict === SAFE ? good : bad,
        hint.safety ? '?' : hint.verdict === SAFE ? '' : '!',
      );
  }

  private ring(cell: Cell, colour: string, sign: string): void {
    const { x, y, width } = this.scene.grid.boxOf(cell);
    const middle = { x: x + width / 2, y: y + width / 2 };
    this.scene.outline(cell, colour);
    if (this.mode.adviser.odds.value) return;
    if (sign) this.scene.over.text(sign, middle, width * 0.6, colour);
    else
      this.scene.over.disc(middle, width * 0.22, {
        stroke: colour,
        width: Math.max(2, width / 10),
      });
  }

  private drawOdds({ marks }: Field, chances: Float64Array): void {
    const { visible, scale } = this.scene.grid.viewport;
    const { ink, crayons } = palette.value;
    for (let y = visible.y; y < visible.y + visible.height; y++) {
      for (let x = visible.x; x < visible.x + visible.width; x++) {
        const cell = this.scene.grid.cellOn(x, y);
        const chance = chances[cell];
        if (marks[cell] === OPEN || (marks[cell] === FLAGGED && chance === 1)) continue;
        const box = this.scene.grid.boxOf(cell);
        const fill = chance === 0 ? crayons[3] : blend(crayons[2], crayons[0], chance);
        this.scene.over.box(inset(box, scale * 0.07), scale / 7, {
          fill: blend(palette.value.card, fill, chance === 0 ? 0.55 : 0.12 + 0.45 * chance),
          alpha: marks[cell] === FLAGGED ? 0.8 : 1,
        });
        if (scale >= SMALLEST_FIGURE)
          this.scene.over.text(
            String(percentOf(chance)),
            { x: box.x + scale / 2, y: box.y + scale / 2 },
            scale * 0.4,
            ink,
          );
      }
    }
  }

  private begin(pointer: Pointer) {
    const { mode } = this;
    const { grid, pressed } = this.scene;
    mode.cursor.value = undefined;
    if (!mode.takesMoves()) return undefined;
    return beginPointing(
      {
        grid,
        pressed,
        play: mode.play,
        field: mode.field.value,
        chords: true,
        flagsOnTap: mode.tool.value === 'flag',
      },
      pointer,
    );
  }

  private shortcuts(isPaused: boolean): Shortcuts {
    const { mode } = this;
    const { grid } = this.scene;
    const moveCursor = (dx: number, dy: number) => {
      const from = mode.cursor.value;
      const cell =
        from === undefined
          ? (this.scene.hovered.value ?? mode.shown.value.lastCell)
          : grid.step(from, dx, dy);
      mode.cursor.value = cell;
      grid.reveal(cell);
      if (!isPaused)
        announce(describeCell(mode.field.value, cell, mode.adviser.odds.value?.chances[cell]));
      playSound('tick', { volume: 0.4 });
    };
    const atCursor = (kind: Move['kind']) => (event: KeyboardEvent) => {
      const cell = mode.cursor.value ?? this.scene.hovered.value;
      if (event.repeat) return;
      if (mode.session.isPaused) mode.session.resume();
      else if (mode.field.value.phase !== 'playing' && event.key === 'Enter')
        mode.session.proceed();
      else if (cell === undefined) moveCursor(0, 0);
      else mode.play({ kind, cell });
    };

    return {
      ...arrows(moveCursor),
      Space: atCursor('open'),
      Enter: atCursor('open'),
      f: atCursor('flag'),
      a: () => {
        if (!isPaused) announce(describeAround(mode.field.value, mode.cursor.value ?? 0));
      },
      h: () => void mode.hint(),
      o: () => mode.toggleOdds(),
      p: () => mode.session.togglePause(),
      n: () => void mode.startAgain(),
      ...(!isPaused && undoShortcuts(mode.session.history)),
    };
  }
}
