import type { Host } from '../../../session/host';
import type { StoredSignal } from '../../../session/stored-signal';
import { bindingsFormat } from '../rules/formats';
import type { Action } from '../rules/state';

type Table = Partial<Record<Action, string[]>>;

/** Which physical keys do what. An action's first key can be changed; the others are spares. */
export class Bindings {
  private readonly table: StoredSignal<Table>;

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

  keysOf(action: Action): string[] {
    return this.table.value[action] ?? [];
  }

  actionOf(code: string): Action | undefined {
    return this.actions.find((action) => this.keysOf(action).includes(code));
  }

  /** An action that loses its only key gets the freed one, so none is left without. */
  bind(action: Action, code: string): void {
    const freed = this.keysOf(action).slice(0, 1);
    const entries = this.actions.map((each): [Action, string[]] => {
      const others = this.keysOf(each)
        .slice(each === action ? 1 : 0)
        .filter((key) => key !== code);
      if (each === action) return [each, [code, ...others]];
      return [each, others.length > 0 ? others : freed];
    });
    this.table.value = Object.fromEntries(entries);
  }

  reset(): void {
    this.table.value = this.usual;
  }
}
