import { signal } from '@preact/signals';
import { looksLikeSave } from '../../../core/format';
import { withItem } from '../../../core/lists';
import { say } from '../../../core/phrase';
import { History } from '../../../session/history';
import type { Host } from '../../../session/host';
import type { Mode, OpenedFile, Opener, SharedFile } from '../../../session/mode';
import { Workspace } from '../../../session/workspace';
import { faultOf, itemAt, limitReached, SNAP } from '../rules/editing';
import { LONGEST_NAME, shelfFormat, tableFormat } from '../rules/formats';
import { BOX_KINDS, ROUND_KINDS, wallsFrom, type Item, type Layout } from '../rules/layout';
import { LARGEST_FILE } from '../rules/obd';
import { afterShot, newRound } from '../rules/round';
import { openObd } from './open-obd';
import type { ShotReplay } from './playable';
import { TurnPlay } from './turn-play';

const STARTER: Layout = [
  itemAt('turtle', { x: -200, y: 0 }, SNAP),
  itemAt('pond', { x: 200, y: 0 }, SNAP),
];

type Shelf = ReturnType<typeof shelfFormat.decode>;

export class EditorMode implements Mode {
  readonly session: Workspace<Shelf, ShotReplay> = new Workspace<Shelf, ShotReplay>(this.host, {
    format: shelfFormat,
    first: () => ({
      tables: [{ name: this.nameFor(1), layout: STARTER }],
      current: 0,
      snaps: true,
    }),
    onReplaced: () => this.startAfresh(),
  });
  readonly files: Opener = { maxBytes: LARGEST_FILE, open: (file) => this.openFile(file) };
  readonly tool = this.session.tool(['wall', 'select', ...BOX_KINDS, ...ROUND_KINDS]);
  readonly selected = signal(-1);
  /** The layout while something is being dragged. It is stored when the drag ends. */
  readonly draft = signal<Layout | undefined>();
  readonly trial = signal<TurnPlay | undefined>();
  readonly history = new History<Layout>(this.host, {
    read: () => this.table.layout,
    write: (layout) => this.store({ layout }),
  });

  constructor(private readonly host: Host) {}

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
    this.history.change(layout);
    this.host.playSound('tap');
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

  addTable(layout = STARTER, name?: string): boolean {
    const { tables } = this.session.state;
    this.host.clearScreen();
    this.show(tables.length, [
      ...tables,
      { name: name ?? this.nameFor(tables.length + 1), layout },
    ]);
    return true;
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

  startTrial(): void {
    const fault = faultOf(this.layout);
    if (fault) return this.host.warn(fault);
    const round = signal(newRound(this.layout));
    this.host.clearNotice();
    this.trial.value = new TurnPlay(this.host, this.session, {
      round: () => round.value,
      play: (shot) => (round.value = afterShot(round.value, shot)),
    });
  }

  shared(): SharedFile {
    return { name: 'table.json', content: tableFormat.encode(this.table) };
  }

  receive(layout: Layout): void {
    this.addTable(layout);
  }

  private openFile(file: OpenedFile): unknown {
    const text = file.text();
    if (!looksLikeSave(text))
      return openObd(this.host, text, (rectangles) =>
        this.addTable(wallsFrom(rectangles), file.name.slice(0, LONGEST_NAME)),
      );
    const { layout, name } = tableFormat.decode(text);
    return this.addTable(layout, name);
  }

  private nameFor(number: number): string {
    return this.host.translate(say('billiards.myTable', { number }));
  }

  /** What was remembered belongs to another table, or to this one before another tab changed it. */
  private startAfresh(): void {
    this.history.forget();
    this.selected.value = -1;
    this.draft.value = this.trial.value = undefined;
  }
}
