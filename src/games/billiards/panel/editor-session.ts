import { signal } from '@preact/signals';
import { withItem } from '../../../core/lists';
import { say } from '../../../core/phrase';
import { t } from '../../../platform/language';
import { playSound } from '../../../platform/sound';
import { StoredSignal } from '../../../platform/storage';
import { ask, closeDialog } from '../../../ui/dialog';
import { History } from '../../../ui/history';
import { clearNotice, warn } from '../../../ui/notice';
import { faultOf, itemAt, limitReached, SNAP } from '../rules/editing';
import { shelfFormat } from '../rules/formats';
import type { Item, Layout } from '../rules/layout';
import { afterShot, newRound, type Round } from '../rules/round';
import { TurnPlay } from './playable';

const STARTER: Layout = [
  itemAt('turtle', { x: -200, y: 0 }, SNAP),
  itemAt('pond', { x: 200, y: 0 }, SNAP),
];

export class EditorSession {
  readonly shelf = new StoredSignal(shelfFormat, () => ({
    tables: [{ name: t(say('billiards.myTable', { number: 1 })), layout: STARTER }],
    current: 0,
    snaps: true,
  }));
  readonly tool = signal<Item['kind'] | 'select'>('wall');
  readonly selected = signal(-1);
  /** The layout while something is being dragged. It is stored when the drag ends. */
  readonly draft = signal<Layout | undefined>();
  readonly trial = signal<TurnPlay<Round> | undefined>();
  readonly history = new History<Layout>(
    () => this.table.layout,
    (layout) => this.store({ layout }),
  );

  constructor() {
    this.shelf.onForeignChange(() => this.startAfresh());
  }

  get table() {
    return this.shelf.value.tables[this.shelf.value.current];
  }

  get layout(): Layout {
    return this.draft.value ?? this.table.layout;
  }

  get grid(): number {
    return this.shelf.value.snaps ? SNAP : 1;
  }

  hasRoomFor(item: Item): boolean {
    const limit = limitReached(this.table.layout, item);
    if (limit) warn(say('billiards.tooManyItems', { limit }));
    return !limit;
  }

  commit(layout = this.draft.value): void {
    this.draft.value = undefined;
    if (!layout || JSON.stringify(layout) === JSON.stringify(this.table.layout)) return;
    clearNotice();
    this.history.change(layout);
    playSound('tap');
  }

  removeSelected(): void {
    this.commit(this.layout.filter((_, index) => index !== this.selected.value));
    this.selected.value = -1;
  }

  store(changes: Partial<typeof this.table>): void {
    const { tables, current } = this.shelf.value;
    this.shelf.patch({ tables: withItem(tables, current, { ...this.table, ...changes }) });
  }

  show(current: number, tables = this.shelf.value.tables): void {
    this.shelf.patch({ tables, current });
    this.startAfresh();
  }

  /** What was remembered belongs to another table, or to this one before another tab changed it. */
  private startAfresh(): void {
    this.history.forget();
    this.selected.value = -1;
    this.draft.value = this.trial.value = undefined;
  }

  addTable(layout = STARTER, name?: string): void {
    const { tables } = this.shelf.value;
    closeDialog();
    this.show(tables.length, [
      ...tables,
      { name: name ?? t(say('billiards.myTable', { number: tables.length + 1 })), layout },
    ]);
  }

  async removeTable(): Promise<void> {
    const { table } = this;
    const { name } = table;
    if (!(await ask(say('billiards.confirmRemoveTable', { name }), say('common.remove', { name }))))
      return;
    this.show(
      0,
      this.shelf.value.tables.filter((other) => other !== table),
    );
  }

  startTrial(): void {
    const fault = faultOf(this.layout);
    if (fault) return warn(fault);
    clearNotice();
    this.trial.value = new TurnPlay(signal(newRound(this.layout)), {
      play: afterShot,
      mayShoot: () => true,
    });
  }
}
