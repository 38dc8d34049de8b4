import { effect, untracked } from '@preact/signals';
import { blend } from '../../../core/colours';
import { inset } from '../../../core/geometry';
import { arrows, onShortcuts, type Shortcuts } from '../../../platform/keys';
import { playSound } from '../../../platform/sound';
import { onBoardGestures } from '../../../stage/gestures';
import type { Pointer } from '../../../stage/pointers';
import { announce } from '../../../ui/announce';
import { undoShortcuts } from '../../../ui/history';
import { palette } from '../../../ui/theme';
import type { Session } from '../panel/session';
import { describeAround, describeCell } from '../panel/spoken';
import type { Cell } from '../rules/board';
import { fieldOf, FLAGGED, HIDDEN, OPEN, type Field, type Move } from '../rules/field';
import { percentOf } from '../rules/hint-text';
import { SAFE } from '../rules/knowledge';
import { FACE } from './art';
import { BoardScene } from './board-scene';
import { beginPointing } from './pointing';

const SMALLEST_FIGURE = 17;

export class ModernScene extends BoardScene {
  private covered?: Field;

  constructor(private readonly session: Session) {
    super(session.viewport, false);
  }

  protected override setUp(): void {
    super.setUp();
    const { session } = this;
    this.own(
      session.open(),
      onBoardGestures(this.canvas, this.grid.viewport, (pointer) => this.begin(pointer)),
      effect(() => onShortcuts(session.replay.value?.shortcuts ?? this.shortcuts())),
      effect(() => {
        const cell =
          session.adviser.hint.value?.cells[0] ??
          session.adviser.safeInstead.value?.cell ??
          session.cursor.value;
        if (cell !== undefined) untracked(() => this.grid.reveal(cell));
      }),
    );
  }

  protected faceOf({ board, marks, phase }: Field, cell: Cell): number {
    const isMine = board.mines[cell] === 1;
    if (marks[cell] === OPEN) return isMine ? FACE.hit : board.counts[cell];
    if (marks[cell] === FLAGGED) return phase === 'lost' && !isMine ? FACE.wrongFlag : FACE.flag;
    if (phase === 'playing' || !isMine) return FACE.hidden;
    return phase === 'won' ? FACE.flag : FACE.mine;
  }

  protected draw(elapsed: number): void {
    const { session } = this;
    const replay = session.replay.value;
    if (replay?.advance(elapsed)) this.redraw();
    const { field, lastCell } = session.shown.value;
    if (session.isCovered && !replay) {
      if (this.covered?.board !== field.board) this.covered = fieldOf(field.board);
      return this.drawBoard(this.covered, lastCell);
    }
    const cursor = replay ? lastCell : session.cursor.value;
    this.drawBoard(field, lastCell, cursor ?? this.hovered.value);
    if (!replay) this.drawAdvice(field);
    if (cursor !== undefined) this.outline(cursor, palette.value.accent);
  }

  private drawAdvice(field: Field): void {
    const { adviser, game } = this.session;
    const { good, bad, crayons } = palette.value;
    const hint = adviser.hint.value;
    if (adviser.odds.value) this.drawOdds(field, adviser.odds.value.chances);
    const safe = game.value.done === 0 ? game.value.start : adviser.safeInstead.value?.cell;
    if (safe !== undefined) this.ring(safe, good, '');
    if (!hint) return;
    for (const cell of hint.numbers) {
      this.over.box(this.grid.boxOf(cell), 4, { fill: crayons[2], alpha: 0.3 });
      this.outline(cell, crayons[1]);
    }
    for (const cell of hint.mines) if (field.marks[cell] === HIDDEN) this.ghostFlag(cell);
    for (const cell of hint.cells)
      this.ring(
        cell,
        hint.verdict === SAFE ? good : bad,
        hint.safety ? '?' : hint.verdict === SAFE ? '' : '!',
      );
  }

  private ring(cell: Cell, colour: string, sign: string): void {
    const { x, y, width } = this.grid.boxOf(cell);
    const middle = { x: x + width / 2, y: y + width / 2 };
    this.outline(cell, colour);
    if (this.session.adviser.odds.value) return;
    if (sign) this.over.text(sign, middle, width * 0.6, colour);
    else this.over.disc(middle, width * 0.22, { stroke: colour, width: Math.max(2, width / 10) });
  }

  private drawOdds({ marks }: Field, chances: Float64Array): void {
    const { visible, scale } = this.grid.viewport;
    const { ink, crayons } = palette.value;
    for (let y = visible.y; y < visible.y + visible.height; y++) {
      for (let x = visible.x; x < visible.x + visible.width; x++) {
        const cell = this.grid.cellOn(x, y);
        const chance = chances[cell];
        if (marks[cell] === OPEN || (marks[cell] === FLAGGED && chance === 1)) continue;
        const box = this.grid.boxOf(cell);
        const fill = chance === 0 ? crayons[3] : blend(crayons[2], crayons[0], chance);
        this.over.box(inset(box, scale * 0.07), scale / 7, {
          fill: blend(palette.value.card, fill, chance === 0 ? 0.55 : 0.12 + 0.45 * chance),
          alpha: marks[cell] === FLAGGED ? 0.8 : 1,
        });
        if (scale >= SMALLEST_FIGURE)
          this.over.text(
            String(percentOf(chance)),
            { x: box.x + scale / 2, y: box.y + scale / 2 },
            scale * 0.4,
            ink,
          );
      }
    }
  }

  private begin(pointer: Pointer) {
    const { session, grid, pressed } = this;
    session.cursor.value = undefined;
    if (!session.takesMoves) return undefined;
    const play = (move: Move) => session.play(move);
    return beginPointing(
      {
        grid,
        pressed,
        play,
        field: session.field.value,
        chords: true,
        flagsOnTap: session.flagsOnTap.value,
      },
      pointer,
    );
  }

  private shortcuts(): Shortcuts {
    const { session, grid } = this;
    const moveCursor = (dx: number, dy: number) => {
      const from = session.cursor.value;
      const cell =
        from === undefined
          ? (this.hovered.value ?? session.shown.value.lastCell)
          : grid.step(from, dx, dy);
      session.cursor.value = cell;
      grid.reveal(cell);
      if (!session.paused.value)
        announce(
          describeCell(session.field.value, cell, session.adviser.odds.value?.chances[cell]),
        );
      playSound('tick', { volume: 0.4 });
    };
    const atCursor = (kind: Move['kind']) => (event: KeyboardEvent) => {
      const cell = session.cursor.value ?? this.hovered.value;
      if (event.repeat) return;
      if (session.paused.value) session.setPaused(false);
      else if (session.field.value.phase !== 'playing' && event.key === 'Enter')
        void session.startAgain();
      else if (cell === undefined) moveCursor(0, 0);
      else session.play({ kind, cell });
    };

    return {
      ...arrows(moveCursor),
      Space: atCursor('open'),
      Enter: atCursor('open'),
      f: atCursor('flag'),
      a: () => {
        if (!session.paused.value)
          announce(describeAround(session.field.value, session.cursor.value ?? 0));
      },
      h: () => void session.hint(),
      o: () => session.toggleOdds(),
      p: () => session.setPaused(!session.paused.value),
      n: () => void session.startAgain(),
      t: () => document.getElementById('command')?.focus(),
      ...undoShortcuts(session),
    };
  }
}
