import { effect } from '@preact/signals';
import { range } from '../../../core/geometry';
import { announce } from '../../../platform/announcements';
import { onShortcuts, undoShortcuts, type Shortcuts } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import { press, type BoardDrag } from '../../../stage/gestures';
import { LEFT, RIGHT, type Pointer } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import type { AnalyseMode } from '../modes/analyse';
import { describeAround } from '../modes/spoken';
import { FLAGGED, type Field } from '../rules/board/field';
import { CLOSED } from '../rules/board/position';
import type { Findings } from '../rules/hints/analysis';
import { MINE, SAFE } from '../rules/solver/knowledge';
import { isUncertain } from '../rules/solver/odds';
import { Annotations } from './annotations';
import { Cursor } from './cursor';
import { standardLook } from './looks';
import type { MinesScene } from './mines-scene';

/** A board up to this wide is never turned on a phone, because it is then easier to copy from another screen. */
const WIDEST_UPRIGHT = 12;

export class AnalyseView implements View {
  private readonly annotations;
  private readonly cursor;

  constructor(
    private readonly scene: MinesScene,
    private readonly mode: AnalyseMode,
  ) {
    this.annotations = new Annotations(scene);
    this.cursor = new Cursor(scene, mode.cursor, {
      firstCell: () => 0,
      describe: (cell) => mode.describe(cell),
    });
    scene.onPresses((pointer) => this.begin(pointer));
    scene.own(
      onShortcuts(this.shortcuts()),
      // Listening on the document takes these keys before the zoom keys do, which also use 0.
      effect(() =>
        (mode.cursor.value ?? scene.hovered.value) === undefined
          ? undefined
          : onShortcuts(this.digits(), document),
      ),
      this.annotations.follow(mode.walkthrough),
    );
  }

  draw(): void {
    const { scene, mode } = this;
    const field = mode.field.value;
    const analysis = mode.analysed?.analysis;
    const look = { ...standardLook(true), isCloseUp: field.board.width <= WIDEST_UPRIGHT };
    scene.drawBoard(look, field, mode.cursor.value ?? 0, mode.cursor.value);
    if (mode.walkthrough.step) this.annotations.drawWalkthrough(mode.walkthrough, field);
    else if (mode.findings) this.drawFindings(mode.findings, field);
    else if (analysis && 'odds' in analysis) this.drawOutdated(analysis, field);
    else
      for (const cell of analysis?.clash.numbers ?? [])
        if (scene.grid.isInSight(cell)) this.annotations.circleClash(cell);
    this.cursor.draw();
  }

  /** A cell that was certain before the last edit may not be now, so only the uncertain odds stay on the screen. */
  private drawOutdated({ odds: { chances } }: Findings, field: Field): void {
    const certain = [...chances.keys()].filter((cell) => !isUncertain(chances[cell]));
    this.annotations.drawOdds(field, chances, certain);
  }

  private drawFindings({ odds, safe, mines, guess }: Findings, field: Field): void {
    const { grid } = this.scene;
    this.annotations.drawOdds(field, odds.chances, [...safe, ...mines]);
    for (const [verdict, cells] of [
      [SAFE, safe],
      [MINE, mines],
    ] as const)
      for (const cell of cells)
        if (grid.isInSight(cell))
          this.annotations.mark(cell, verdict, field.marks[cell] === FLAGGED);
    if (guess) this.scene.outline(guess.cells[0], palette.value.ink);
  }

  private begin(start: Pointer): BoardDrag | undefined {
    const { mode } = this;
    const { grid } = this.scene;
    const first = grid.cellAt(start);
    mode.cursor.value = undefined;
    if (first === undefined) return undefined;
    if (!start.touch && start.buttons === RIGHT) mode.toggleFlag(first);
    if (!start.touch && start.buttons !== LEFT) return undefined;
    if (mode.tool.value === 'ask') return press(start, { tap: () => mode.useTool(first) });

    // Nothing is painted until the pointer moves or lifts, since a second finger may be on its way.
    let isNew = true;
    const paintTo = (at: Pointer) => {
      for (const cell of isNew ? [first, grid.cellAt(at)] : [grid.cellAt(at)])
        if (cell !== undefined && mode.paint(cell, mode.tool.value, isNew)) isNew = false;
    };
    return {
      holds: true,
      move: (at) => (!isNew || grid.cellAt(at) !== first) && paintTo(at),
      end: paintTo,
    };
  }

  private digits(): Shortcuts {
    const paint = (digit: number) => () =>
      this.cursor.act((cell) => this.mode.paint(cell, String(digit)));
    return Object.fromEntries(range(9).map((digit) => [digit, paint(digit)]));
  }

  private shortcuts(): Shortcuts {
    const { mode, cursor } = this;
    const useTool = () => cursor.act((cell) => mode.useTool(cell));
    const close = () => cursor.act((cell) => mode.paint(cell, CLOSED));
    return {
      ...cursor.arrows,
      ...undoShortcuts(mode.history),
      Space: useTool,
      Enter: useTool,
      x: close,
      Backspace: close,
      Delete: close,
      f: () => cursor.act((cell) => mode.toggleFlag(cell)),
      a: () => announce(describeAround(mode.field.value, mode.cursor.value ?? 0)),
      h: () => mode.explain(),
    };
  }
}
