import { effect, signal } from '@preact/signals';
import { clamp, inset, mix, type Point } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { announce } from '../../../platform/announcements';
import { square } from '../../../platform/brush';
import { arrows, onShortcuts } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import { onDragsAnywhere, type Drag, type Pointer } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import type { PracticeMode } from '../modes/practice';
import { cellsOf, type Piece } from '../rules/pieces/pieces';
import { Backdrop } from './backdrop';
import { FrameEvents } from './frame-events';
import { PlayerArea } from './player-area';
import type { TetrisScene } from './tetris-scene';

export class PracticeView implements View {
  private readonly backdrop;
  private readonly playerArea;
  private readonly layer;
  private readonly events;
  /** The cell that Space paints, for a player who paints with the keyboard. */
  private readonly cursor = signal<Point | undefined>();

  constructor(
    private readonly scene: TetrisScene,
    private readonly mode: PracticeMode,
  ) {
    this.backdrop = new Backdrop(scene);
    this.playerArea = new PlayerArea(scene);
    this.layer = scene.layer();
    this.events = new FrameEvents(scene, mode.events);
    scene.bind(mode);
    const paintAtCursor = () =>
      this.cursor.value ? mode.editor.paint(this.cursor.value) : this.moveCursor(0, 0);
    const paintKeys = {
      ...arrows((dx, dy) => this.moveCursor(dx, dy)),
      Space: paintAtCursor,
      Enter: paintAtCursor,
    };
    scene.own(
      // Listening on the body lets these keys act before the ones that move a piece.
      effect(() => (this.isPainting ? onShortcuts(paintKeys, document.body) : undefined)),
    );
    onDragsAnywhere(scene, (start) => this.begin(start));
  }

  draw(): void {
    const { scene, mode, playerArea } = this;
    const replay = mode.session.replay.value;
    if (mode.isMoving) mode.tick();
    if (mode.isMoving) scene.redraw();
    const field = mode.shown;
    for (const event of this.events.take()) playerArea.note(event, field);
    playerArea.well.isInLandscape = this.backdrop.draw(0) !== undefined;
    const hidesPiece = this.isPainting || (mode.session.isOver && !replay);
    playerArea.draw(inset(scene.area, 8), hidesPiece ? { ...field, falling: undefined } : field);
    const finesse = mode.finesse.value;
    const cursor = this.cursor.value;
    const target =
      mode.advice.value?.plan?.piece ?? (finesse?.isRetry ? finesse.fewest.piece : undefined);
    if (target && !replay) this.drawTarget(target);
    if (cursor && this.isPainting) this.outline(cursor, palette.value.accent);
    scene.placeBoard(playerArea.box);
    scene.keepCardsOff(playerArea.sideColumn);
    scene.publish({ ...playerArea.viewOf(field), pile: mode.position.pile, aim: target });
  }

  private get isPainting(): boolean {
    return this.mode.tool.value === 'paint' && this.mode.session.isRunning;
  }

  private drawTarget(piece: Piece): void {
    const { well } = this.playerArea;
    for (const cell of cellsOf(piece)) {
      const { x, y } = well.cornerOf(cell);
      this.layer.place(well.sheet, x, y, piece.colour).setAlpha(0.4);
      this.outline(cell, palette.value.ink);
    }
  }

  private outline(cell: Point, stroke: string): void {
    const { well } = this.playerArea;
    const { x, y } = well.cornerOf(cell);
    this.layer.box(inset(square(x, y, well.side), 1), well.side / 7, { stroke, width: 2.5 });
  }

  private moveCursor(dx: number, dy: number): void {
    const { well } = this.mode.field;
    const from = this.cursor.value;
    const x = from ? clamp(from.x + dx, 0, well.width - 1) : 0;
    const y = from ? clamp(from.y + dy, 0, well.height - 1) : well.height - 1;
    this.cursor.value = { x, y };
    const place = { column: x + 1, row: well.height - y };
    announce(
      say(well.isFree(x, y) ? 'tetris.practice.freeCell' : 'tetris.practice.fullCell', place),
    );
  }

  private cellAt({ x, y }: Point): Point | undefined {
    const { box, side } = this.playerArea.well;
    const cell = { x: Math.floor((x - box.x) / side), y: Math.floor((y - box.y) / side) };
    return cell.y >= 0 && this.mode.field.well.isInside(cell.x, cell.y) ? cell : undefined;
  }

  private begin(start: Pointer): Drag | undefined {
    const { mode } = this;
    if (mode.isLive()) return this.playerArea.swipe(start, mode.player, () => mode.position.placed);
    const first = this.cellAt(start);
    if (!this.isPainting || !first) return undefined;
    this.cursor.value = undefined;
    const stroke = mode.editor.paint(first);
    let last: Point = start;
    return {
      move: (to) => {
        // A quick stroke skips cells between two events.
        const steps = Math.ceil(
          (2 * Math.hypot(to.x - last.x, to.y - last.y)) / this.playerArea.well.side,
        );
        for (let step = 1; step <= steps; step++) {
          const part = step / steps;
          const cell = this.cellAt({ x: mix(last.x, to.x, part), y: mix(last.y, to.y, part) });
          if (cell) stroke(cell);
        }
        last = to;
      },
    };
  }
}
