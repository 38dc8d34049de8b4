import { effect } from '@preact/signals';
import { distance, nearest, type Point } from '../../../core/geometry';
import { withItem } from '../../../core/lists';
import { arrows, onShortcuts, type Shortcuts } from '../../../platform/keys';
import { SLOP } from '../../../stage/gestures';
import { identityOf } from '../../../stage/identity';
import type { Layer } from '../../../stage/layer';
import { LEFT, onDrags, type Drag, type Pointer } from '../../../stage/pointers';
import { StageScene } from '../../../stage/scene';
import { undoShortcuts } from '../../../ui/history';
import { palette } from '../../../ui/theme';
import type { EditorSession } from '../panel/editor-session';
import type { Playable } from '../panel/playable';
import {
  boundsOf,
  boxBetween,
  handlesOf,
  indexAt,
  isBoxKind,
  itemAt,
  moved,
  resized,
} from '../rules/editing';
import { firstLie, isBox, type Item } from '../rules/layout';
import { paintLayout } from './layout-art';
import { Shooting } from './shooting';
import { TableView } from './table-view';
import { TUCKED } from './turtle-art';

export class EditorScene extends StageScene {
  private readonly view = new TableView(this);
  private cloth!: Layer;
  private marks!: Layer;
  private shooting!: Shooting;

  constructor(private readonly session: EditorSession) {
    super('billiards');
  }

  protected setUp(): void {
    const { trial } = this.session;
    [this.cloth, this.marks] = [this.layer(), this.layer()];
    // Only a trial shoots, and a drag that outlives it still needs its table.
    let tried: Playable;
    this.shooting = new Shooting(this, this.view, () => (tried = trial.value ?? tried));
    const { aiming } = this.shooting;
    this.own(
      onDrags(this.canvas, (pointer) =>
        trial.value ? aiming.begin(pointer) : this.begin(pointer),
      ),
      effect(() =>
        onShortcuts(
          trial.value
            ? {
                ...aiming.shortcuts,
                t: () => (trial.value = undefined),
                w: () => trial.value?.watchTurn(-1),
              }
            : this.shortcuts(),
        ),
      ),
    );
  }

  protected draw(elapsed: number): void {
    const { session, view } = this;
    const { layout } = session;
    view.layOut(true);
    view.drawTable(this.cloth, identityOf(layout), (brush) => paintLayout(brush, layout));
    if (session.trial.value) return this.shooting.draw(this.shooting.advance(elapsed));
    for (const turtle of firstLie(layout))
      view.drawTurtle(this.marks, turtle, 0, turtle.coat, turtle.coat === 'sleepy' ? TUCKED : 0);
    const item = this.selection();
    if (!item) return;
    const { bad, card } = palette.value;
    const corners = handlesOf({ ...boundsOf(item), kind: 'wall' }).map((corner) =>
      view.toScreen(corner),
    );
    this.marks.line([...corners, corners[0]], { stroke: bad });
    for (const handle of handlesOf(item))
      this.marks.disc(view.toScreen(handle), 8, { fill: card, stroke: bad, width: 3 });
  }

  private selection(): Item | undefined {
    const { layout, selected } = this.session;
    return selected.value < 0 ? undefined : layout.at(selected.value);
  }

  private begin(start: Pointer): Drag | undefined {
    const { session, view } = this;
    if (start.buttons !== LEFT || session.draft.value) return undefined;
    const shape = this.shapeFor(start);
    if (!shape) return undefined;
    const [before, index] = [session.layout, session.selected.value];
    const move = (to: Pointer) =>
      (session.draft.value = withItem(
        before,
        index,
        shape(view.toTable(to), distance(start, to) <= SLOP),
      ));
    move(start);
    return { move, end: () => session.commit(), cancel: () => (session.draft.value = undefined) };
  }

  /** Selects what a press works on, and gives what that item becomes as the pointer moves. */
  private shapeFor(start: Pointer): ((to: Point, isStill: boolean) => Item) | undefined {
    const { session, view } = this;
    const { layout, grid, selected } = session;
    const [at, tool, chosen] = [view.toTable(start), session.tool.value, this.selection()];
    const reach = (start.touch ? 22 : 11) / view.scale;
    const handles = chosen ? handlesOf(chosen) : [];
    const handle = nearest(handles, at, reach);
    if (chosen && handle)
      return (to, isStill) =>
        isStill ? chosen : resized(chosen, handles.indexOf(handle), to, grid);
    const under = indexAt(layout, at, tool === 'select' ? reach / 2 : 0);
    if (under >= 0 && (tool === 'select' || layout[under].kind === tool)) {
      selected.value = under;
      return (to, isStill) =>
        isStill ? layout[under] : moved(layout[under], { x: to.x - at.x, y: to.y - at.y }, grid);
    }
    selected.value = -1;
    if (tool === 'select' || !session.hasRoomFor(itemAt(tool, at, grid))) return undefined;
    selected.value = layout.length;
    return (to, isStill) =>
      isBoxKind(tool) && !isStill ? boxBetween(tool, at, to, grid) : itemAt(tool, to, grid);
  }

  private shortcuts(): Shortcuts {
    const { session, view } = this;
    const change = (apply: (item: Item, by: Point) => Item) => (dx: number, dy: number) => {
      const item = this.selection();
      const [across, up] = view.turned ? [-dy, -dx] : [dx, -dy];
      if (item)
        session.commit(
          withItem(
            session.layout,
            session.selected.value,
            apply(item, { x: across * session.grid, y: up * session.grid }),
          ),
        );
    };
    const stretch = (item: Item, by: Point) => {
      const handle = isBox(item) ? 2 : 0;
      const from = handlesOf(item).at(handle);
      return from
        ? resized(item, handle, { x: from.x + by.x, y: from.y + by.y }, session.grid)
        : item;
    };
    return {
      ...arrows(change((item, by) => moved(item, by, session.grid))),
      ...arrows(change(stretch), 'Shift+'),
      ...undoShortcuts(session.history),
      Space: () =>
        (session.selected.value =
          (session.selected.value + 1) % Math.max(1, session.layout.length)),
      Enter: () => {
        const item = itemAt(
          session.tool.value === 'select' ? 'wall' : session.tool.value,
          { x: 0, y: 0 },
          session.grid,
        );
        if (!session.hasRoomFor(item)) return;
        session.selected.value = session.layout.length;
        session.commit([...session.layout, item]);
      },
      Delete: () => session.removeSelected(),
      Backspace: () => session.removeSelected(),
      t: () => session.startTrial(),
    };
  }
}
