import { computed, signal } from '@preact/signals';
import type { Point } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { withItem } from '../../../core/lists';
import type { OpenedFile, Opener, SharedFile } from '../../../session/files';
import { History } from '../../../session/history';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { Workspace } from '../../../session/workspace';
import { looksLikeSave } from '../../../storage/format';
import { LARGEST_FILE } from '../rules/classic/obd';
import { canTurn, handlesOf, itemAt, SNAP, turned } from '../rules/editor/editing';
import { findFault } from '../rules/editor/faults';
import { tableFormat, tableListFormat } from '../rules/editor/formats';
import {
  indexOfSameLayout,
  uniqueName,
  type NamedTable,
  type TableList,
} from '../rules/editor/table-list';
import {
  BOX_KINDS,
  CIRCLE_KINDS,
  isBox,
  wallsFrom,
  type Item,
  type Layout,
} from '../rules/table/layout';
import { limitReached } from '../rules/table/limits';
import { handOver } from './handover';
import { openObd } from './open-obd';
import { TableCheck } from './table-check';
import { TestPlay, type PuzzleReplay } from './test-play';

const STARTER: Layout = [
  itemAt('turtle', { x: -200, y: 0 }, SNAP),
  itemAt('pond', { x: 200, y: 0 }, SNAP),
];

export class EditorMode implements Mode {
  readonly session: Workspace<TableList, PuzzleReplay> = new Workspace<TableList, PuzzleReplay>(
    this.host,
    {
      format: tableListFormat,
      first: () => ({
        tables: [{ name: this.nameFor(1), layout: STARTER }],
        current: 0,
        snaps: true,
      }),
      onReplaced: () => this.resetEditing(),
    },
  );
  readonly files: Opener = { maxBytes: LARGEST_FILE, open: (file) => this.openFile(file) };
  readonly tool = this.session.tool(['wall', 'select', ...BOX_KINDS, ...CIRCLE_KINDS]);
  readonly selected = signal(-1);
  /** The layout while something is being dragged. It is stored when the drag ends. */
  readonly draft = signal<Layout | undefined>();
  readonly testPlay = signal<TestPlay | undefined>();
  readonly history = new History<Layout>(this.host, {
    read: () => this.table.layout,
    write: (layout) => this.store({ layout }),
  });

  readonly check = new TableCheck(this.host);
  readonly fault = computed(() => findFault(this.table.layout));
  /** The tool that made the last change. While a different tool is chosen, the status line explains that one. */
  readonly usedTool = signal<string | undefined>();

  constructor(private readonly host: Host) {}

  open() {
    return this.check.follow(() => this.table.layout);
  }

  get table() {
    return this.session.state.tables[this.session.state.current];
  }

  get layout(): Layout {
    return this.draft.value ?? this.table.layout;
  }

  get grid(): number {
    return this.session.state.snaps ? SNAP : 1;
  }

  hasRoomFor(item: Item): boolean {
    const limit = limitReached(this.table.layout, item);
    if (limit) this.host.warn(say('billiards.tooManyItems', { limit }));
    return !limit;
  }

  commit(layout = this.draft.value): void {
    this.draft.value = undefined;
    if (!layout || JSON.stringify(layout) === JSON.stringify(this.table.layout)) return;
    this.host.clearNotice();
    this.usedTool.value = this.tool.value;
    this.history.change(layout);
    this.host.playSound('tap');
  }

  get selection(): Item | undefined {
    return this.selected.value < 0 ? undefined : this.layout.at(this.selected.value);
  }

  /**
   * The handles by which the selected item can be resized. With a tool that draws boxes there are none, so that
   * the next wall can begin at the last one's corner.
   */
  get handles(): Point[] {
    const item = this.selection;
    const tool = this.tool.value;
    return item && (tool === 'select' || (tool === item.kind && !isBox(item)))
      ? handlesOf(item)
      : [];
  }

  turnSelected(): void {
    const item = this.selection;
    if (item && canTurn(item))
      this.commit(withItem(this.layout, this.selected.value, turned(item)));
  }

  /** `fallback` is the name that the table gets if nothing is typed. */
  rename(typed: string, fallback: string): void {
    const others = this.session.state.tables.filter((other) => other !== this.table);
    this.store({ name: uniqueName(others, typed, fallback) });
  }

  removeSelected(): void {
    this.commit(this.layout.filter((_, index) => index !== this.selected.value));
    this.selected.value = -1;
  }

  store(changes: Partial<typeof this.table>): void {
    const { tables, current } = this.session.state;
    this.session.update({
      ...this.session.state,
      tables: withItem(tables, current, { ...this.table, ...changes }),
    });
  }

  show(current: number, tables = this.session.state.tables): void {
    this.session.swap({ ...this.session.state, tables, current });
  }

  setSnapping(snaps: boolean): void {
    this.session.update({ ...this.session.state, snaps });
  }

  addTable(): void {
    this.host.clearScreen();
    this.show(this.addToList({ name: '', layout: STARTER }));
  }

  async removeTable(): Promise<void> {
    const { table } = this;
    const { name } = table;
    const question = {
      text: say('billiards.confirmRemoveTable', { name }),
      agree: say('common.remove', { name }),
    };
    if (await this.host.ask(question))
      this.show(
        0,
        this.session.state.tables.filter((other) => other !== table),
      );
  }

  /** Opens the table in Puzzles, where it has a par, stars and undo. */
  playAsPuzzle(): void {
    if (this.fault.value) this.host.warn(this.fault.value.text);
    else handOver(this.host, 'puzzles', this.table);
  }

  /** Opens the layout in the Free table, or its walls in the school exercise. */
  sendTo(mode: 'free' | 'classic'): void {
    handOver(this.host, mode, this.table.layout);
  }

  showSolution(): void {
    const { plan } = this.check.verdict.value ?? {};
    if (!plan) return;
    this.startTestPlay();
    this.testPlay.value?.watchSolution(plan.shots);
  }

  startTestPlay(): void {
    const fault = this.fault.value;
    if (fault) return this.host.warn(fault.text);
    this.host.clearNotice();
    this.testPlay.value = new TestPlay(this.host, this.session, this.layout);
  }

  endTestPlay(): void {
    this.testPlay.value = undefined;
  }

  shared(): SharedFile {
    return { name: 'table.json', content: tableFormat.encode(this.table) };
  }

  goBack(): boolean {
    const wasTesting = this.testPlay.value !== undefined;
    this.endTestPlay();
    return wasTesting;
  }

  /** A table from another mode is always edited as a copy, since it may be one of the player's own. */
  receive(table: NamedTable): void {
    this.edit(this.addToList(table));
  }

  /** Shows a table with the Select tool, so that a player who tries to pull a turtle does not draw a wall. */
  private edit(index: number): void {
    this.host.clearScreen();
    this.show(index);
    this.tool.value = 'select';
  }

  /** Opening the same file again does not add a second table. */
  private openTable(table: NamedTable): true {
    const known = indexOfSameLayout(this.session.state.tables, table.layout);
    this.edit(known < 0 ? this.addToList(table) : known);
    if (known >= 0) this.host.tell(say('billiards.tableIsKnown', { name: this.table.name }));
    return true;
  }

  private openFile(file: OpenedFile): unknown {
    const text = file.text();
    if (!looksLikeSave(text))
      return openObd(this.host, text, (rectangles) =>
        this.openTable({ name: file.name, layout: wallsFrom(rectangles) }),
      );
    const table = tableFormat.decode(text);
    if (file.origin.kind === 'file' || findFault(table.layout)) return this.openTable(table);
    const known = indexOfSameLayout(this.session.state.tables, table.layout);
    const index = known < 0 ? this.addToList(table) : known;
    const name = table.name.trim() || this.session.state.tables[index].name;
    return handOver(this.host, 'puzzles', { ...table, name });
  }

  /** Adds a table under a name that no other has, and returns its index. */
  private addToList(table: NamedTable): number {
    const { tables } = this.session.state;
    const name = uniqueName(tables, table.name, this.nameFor(tables.length + 1));
    this.session.update({ ...this.session.state, tables: [...tables, { ...table, name }] });
    return tables.length;
  }

  private nameFor(number: number): string {
    return this.host.translate(say('billiards.myTable', { number }));
  }

  /** The history and the selection belong to another table, or to this one before another tab changed it. */
  private resetEditing(): void {
    this.history.forget();
    this.selected.value = -1;
    this.draft.value = this.testPlay.value = this.usedTool.value = undefined;
  }
}
