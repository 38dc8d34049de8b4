import type { Host } from '../../../session/host';
import type { StoredSignal } from '../../../storage/stored-signal';
import { bindingsFormat } from '../rules/input/formats';
import type { Action } from '../rules/play/playfield';

type Table = Partial<Record<Action, string[]>>;

/**
 * The Command or Windows key cannot be used: the system turns other keys into shortcuts with it, and hides their
 * release.
 */
export const canPlay = (code: string) => !/^(Meta|OS)(Left|Right)$/.test(code);

/** Which physical keys do what. An action's first key can be changed; the others are spares. */
export class Bindings {
  private readonly table: StoredSignal<Table>;
  /** The bindings of the other player, if two share the keyboard. */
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

  /** Makes sure that no key is ever bound for both players. */
  shareKeyboardWith(partner: Bindings): void {
    this.partner = partner;
    partner.partner = this;
  }

  /**
   * An action with no usable stored key, such as one added in a later release, gets those of its usual keys that are
   * free.
   */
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

  /** If this takes another action's only key, that action gets the key that was freed. */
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
