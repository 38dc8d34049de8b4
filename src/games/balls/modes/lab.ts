import { batch } from '@preact/signals';
import type { Format } from '../../../storage/format';
import { say } from '../../../core/language/phrase';
import type { Host } from '../../../session/host';
import { withAttempt, type Saved } from '../../../session/saved';
import type { StoredSignal } from '../../../storage/stored-signal';
import { Workspace, type WorkspaceOptions } from '../../../session/workspace';
import { shownSetUpsFormat } from '../rules/labs/formats';

export interface Pace {
  slow: boolean;
  paused: boolean;
}

export type Side = 'own' | 'link';

interface LabRules<State, View> extends WorkspaceOptions<State> {
  view: { format: Format<View>; first: View; key: string };
}

/** A workspace with room for two: the student's own set-up, and one from a teacher's link, which never touches the first. */
export class Lab<State, View extends Pace = Pace> extends Workspace<State> {
  private readonly sides = this.host.stored(shownSetUpsFormat, () => ({}));
  private linked?: StoredSignal<Saved<State>>;

  constructor(
    host: Host,
    private readonly rules: LabRules<State, View>,
  ) {
    super(host, { autosaves: true, ...rules });
  }

  /** Nothing while no link's set-up is held. */
  get side(): Side | undefined {
    return this.sides.value[this.rules.format.name];
  }

  get view(): StoredSignal<View> {
    const { format, first, key } = this.rules.view;
    const linkKey = key.includes(':') ? `${key}-link` : `${key}:link`;
    return this.host.stored(format, () => first, this.side === 'link' ? linkKey : key);
  }

  override get isPaused(): boolean {
    return this.view.value.paused;
  }

  toggleSlow(): void {
    this.view.value = { ...this.view.value, slow: !this.view.value.slow };
  }

  show(side: Side | undefined): void {
    this.save();
    const others = Object.entries(this.sides.value).filter(
      ([name]) => name !== this.rules.format.name,
    );
    batch(() => {
      this.sides.value = Object.fromEntries(
        side ? [...others, [this.rules.format.name, side]] : others,
      );
      this.afterReplacing();
    });
    this.host.clearNotice();
  }

  /** Opens it paused. It asks only before it replaces another link's set-up that has been worked on. Says whether it opened. */
  async openLink(state: State, looks: Partial<View> = {}): Promise<boolean> {
    if (!(await this.mayDropLink())) return false;
    this.save();
    batch(() => {
      this.linkedState.value = { state, attempt: { origin: { kind: 'link' } } };
      this.show('link');
      this.view.value = { ...this.rules.view.first, ...looks, paused: true };
    });
    this.host.tell(say('balls.linkOpened'), {
      label: say('common.start'),
      run: () => this.resume(),
    });
    return true;
  }

  async closeLink(): Promise<void> {
    if (await this.mayDropLink()) this.show(undefined);
  }

  override resume(): void {
    this.host.clearNotice();
    super.resume();
  }

  protected override get saved(): StoredSignal<Saved<State>> {
    return this.side === 'link' ? this.linkedState : super.saved;
  }

  protected override setPaused(paused: boolean): void {
    this.view.value = { ...this.view.value, paused };
  }

  private get linkedState(): StoredSignal<Saved<State>> {
    const { format, first } = this.rules;
    const unopened = (): Saved<State> => ({
      state: first(),
      attempt: { origin: { kind: 'link' } },
    });
    return (this.linked ??= this.host.stored(withAttempt(format), unopened, `${format.name}:link`));
  }

  private async mayDropLink(): Promise<boolean> {
    if (!this.side || !this.linkedState.value.attempt.isTouched) return true;
    return (
      (await this.host.ask({ text: say('balls.dropLink'), agree: say('balls.drop') })) === true
    );
  }
}
