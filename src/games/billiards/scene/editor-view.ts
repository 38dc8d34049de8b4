import { effect } from '@preact/signals';
import { distance, nearest, type Point } from '../../../core/geometry';
import { withItem } from '../../../core/lists';
import { arrows, onShortcuts, undoShortcuts, type Shortcuts } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import { SLOP } from '../../../stage/gestures';
import { LEFT, onDrags, type Drag, type Pointer } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import { paintGrid } from '../art/ground';
import { TUCKED } from '../art/turtle';
import type { EditorMode } from '../modes/editor';
import type { Playable } from '../modes/playable';
import {
  boxBetween,
  handlesOf,
  indexAt,
  isBoxKind,
  itemAt,
  moved,
  resized,
} from '../rules/editor/editing';
import { boundsOf, firstPositions, isBox, type Item } from '../rules/table/layout';
import type { BilliardsScene } from './billiards-scene';
import { drawMovables } from './movables';
import { Shooting } from './shooting';

export class EditorView implements View {
  private readonly shooting: Shooting;

  constructor(
    private readonly scene: BilliardsScene,
    private readonly mode: EditorMode,
  ) {
    const { testPlay } = mode;
    // A drag may last longer than its test play, so the last test play is remembered.
    let lastPlay: Playable;
    this.shooting = new Shooting(scene, () => (lastPlay = testPlay.value?.play ?? lastPlay));
    const { aiming } = this.shooting;
    onDrags(scene, (pointer) => (testPlay.value ? aiming.begin(pointer) : this.begin(pointer)));
    scene.own(
      effect(() =>
        onShortcuts(
          testPlay.value
            ? {
                ...aiming.shortcuts,
                t: () => mode.endTestPlay(),
                w: () => testPlay.value?.play.watchLastShot(),
              }
            : this.shortcuts(),
        ),
      ),
    );
  }

  draw(elapsed: number): void {
    const { mode } = this;
    const { table } = this.scene;
    const { layout } = mode;
    const grid = mode.testPlay.value ? undefined : { look: 'grid', paint: paintGrid };
    this.scene.drawLayout(layout, mode.table.scenery ?? 'garden', grid);
    if (mode.testPlay.value) return this.shooting.draw(elapsed);
    drawMovables(this.scene, layout, [], 0);
    for (const turtle of firstPositions(layout))
      table.drawTurtle(
        this.scene.marks,
        turtle,
        0,
        turtle.coat,
        turtle.coat === 'sleepy' ? TUCKED : 0,
      );
    const item = mode.selection;
    const fault = mode.draft.value ? undefined : mode.fault.value?.at;
    const { bad, card } = palette.value;
    if (fault) {
      const at = table.toScreen(fault);
      const radius = 42 * table.scale;
      this.scene.marks.disc(at, radius, { stroke: bad, width: 3 });
      this.scene.marks.text('!', { x: at.x + radius + 6, y: at.y - radius / 2 }, 24, bad);
    }
    if (!item) return;
    const corners = handlesOf({ ...boundsOf(item), kind: 'wall' }).map((corner) =>
      table.toScreen(corner),
    );
    this.scene.marks.line([...corners, corners[0]], { stroke: bad });
    for (const handle of mode.handles)
      this.scene.marks.disc(table.toScreen(handle), 8, { fill: card, stroke: bad, width: 3 });
  }

  private begin(start: Pointer): Drag | undefined {
    const { mode } = this;
    const { table } = this.scene;
    if (start.buttons !== LEFT || mode.draft.value) return undefined;
    const shape = this.shapeFor(start);
    if (!shape) return undefined;
    const before = mode.layout;
    const index = mode.selected.value;
    const move = (to: Pointer) =>
      (mode.draft.value = withItem(
        before,
        index,
        shape(table.toTable(to), distance(start, to) <= SLOP),
      ));
    move(start);
    return { move, end: () => mode.commit(), cancel: () => (mode.draft.value = undefined) };
  }

  /**
   * Selects the item that a press works on. Returns a function that gives that item's shape for each pointer position.
   */
  private shapeFor(start: Pointer): ((to: Point, isStill: boolean) => Item) | undefined {
    const { mode } = this;
    const { table } = this.scene;
    const { layout, grid, selected } = mode;
    const at = table.toTable(start);
    const tool = mode.tool.value;
    const chosen = mode.selection;
    const reach = (start.touch ? 22 : 11) / table.scale;
    const { handles } = mode;
    const handle = nearest(handles, at, reach);
    if (chosen && handle)
      return (to, isStill) =>
        isStill ? chosen : resized(chosen, handles.indexOf(handle), to, grid);
    const under = indexAt(layout, at, tool === 'select' ? reach / 2 : 0);
    // A drag from a box's corner draws a new box. A drag from its middle moves it.
    const isGrip = (item: Item) =>
      item.kind === tool && !(isBox(item) && nearest(handlesOf(item), at, reach));
    if (under >= 0 && (tool === 'select' || isGrip(layout[under]))) {
      selected.value = under;
      return (to, isStill) =>
        isStill ? layout[under] : moved(layout[under], { x: to.x - at.x, y: to.y - at.y }, grid);
    }
    selected.value = -1;
    if (tool === 'select' || !mode.hasRoomFor(itemAt(tool, at, grid))) return undefined;
    selected.value = layout.length;
    return (to, isStill) =>
      isBoxKind(tool) && !isStill ? boxBetween(tool, at, to, grid) : itemAt(tool, to, grid);
  }

  private shortcuts(): Shortcuts {
    const { mode } = this;
    const { table } = this.scene;
    const change = (apply: (item: Item, by: Point) => Item) => (dx: number, dy: number) => {
      const item = mode.selection;
      const [across, up] = table.turned ? [-dy, -dx] : [dx, -dy];
      if (item)
        mode.commit(
          withItem(
            mode.layout,
            mode.selected.value,
            apply(item, { x: across * mode.grid, y: up * mode.grid }),
          ),
        );
    };
    const stretch = (item: Item, by: Point) => {
      const handle = isBox(item) ? 2 : 0;
      const from = handlesOf(item).at(handle);
      return from ? resized(item, handle, { x: from.x + by.x, y: from.y + by.y }, mode.grid) : item;
    };
    return {
      ...arrows(change((item, by) => moved(item, by, mode.grid))),
      ...arrows(change(stretch), 'Shift+'),
      ...undoShortcuts(mode.history),
      Space: () =>
        (mode.selected.value = (mode.selected.value + 1) % Math.max(1, mode.layout.length)),
      Enter: () => {
        const item = itemAt(
          mode.tool.value === 'select' ? 'wall' : mode.tool.value,
          { x: 0, y: 0 },
          mode.grid,
        );
        if (!mode.hasRoomFor(item)) return;
        mode.selected.value = mode.layout.length;
        mode.commit([...mode.layout, item]);
      },
      Delete: () => mode.removeSelected(),
      Backspace: () => mode.removeSelected(),
      r: () => mode.turnSelected(),
      t: () => mode.startTestPlay(),
    };
  }
}
