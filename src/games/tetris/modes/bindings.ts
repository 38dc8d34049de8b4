import type { Host } from '../../../session/host';
import type { StoredSignal } from '../../../storage/stored-signal';
import { bindingsFormat } from '../rules/input/formats';
import type { Action } from '../rules/play/playfield';

type Table = Partial<Record<Action, string[]>>;

/** The system keeps the Command or Windows key: it makes other keys into shortcuts, and hides their release. */
export const canPlay = (code: string) => !/^(Meta|OS)(Left|Right)$/.test(code);

/** Which physical keys do what. An action's first key can be changed; the others are spares. */
export class Bindings {
  private readonly table: StoredSignal<Table>;
  /** The other player's, on the same keyboard. */
  private partner?: Bindings;

  constructor(
    host: Host,
    id: string,
    private readonly usual: Table,
  ) {
    this.table = host.stored(bindingsFormat, () => usual, `tetris-keys:${id}`);
  }

  get actions(): Action[] {
    return Object.keys(this.usual) as Action[];
  }

  get areUsual(): boolean {
    return this.actions.every(
      (action) => this.keysOf(action).join() === this.usual[action]?.join(),
    );
  }

  /** From now on, no key is in both. */
  shareKeyboardWith(partner: Bindings): void {
    this.partner = partner;
    partner.partner = this;
  }

  /** An action that is newer than the stored keys, or has none that can play, has its usual ones where those are free. */
  keysOf(action: Action): string[] {
    const table = this.table.value;
    const isFree = (code: string) =>
      [table, this.partner?.table.value ?? {}].every(
        (each) => !Object.values(each).flat().includes(code),
      );
    const stored = table[action]?.filter(canPlay) ?? [];
    return stored.length > 0 ? stored : (this.usual[action]?.filter(isFree) ?? []);
  }

  actionOf(code: string): Action | undefined {
    return this.actions.find((action) => this.keysOf(action).includes(code));
  }

  /** An action that loses its only key gets the freed one, so none is left without. */
  bind(action: Action, code: string): void {
    const [freed, ...spares] = this.keysOf(action).map((key) => [key]);
    this.partner?.giveUp(code, freed);
    this.giveUp(code, freed);
    this.table.patch({ [action]: [code, ...spares.flat().filter((key) => key !== code)] });
  }

  reset(): void {
    for (const each of [this, this.partner]) if (each) each.table.value = each.usual;
  }

  private giveUp(code: string, inReturn: string[] = []): void {
    const loser = this.actionOf(code);
    if (!loser) return;
    const others = this.keysOf(loser).filter((key) => key !== code);
    this.table.patch({ [loser]: others.length > 0 ? others : inReturn });
  }
}
