import { batch } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import type { Host } from '../../../session/host';
import { withAttempt, type Saved } from '../../../session/saved';
import { Workspace, type WorkspaceOptions } from '../../../session/workspace';
import type { Format } from '../../../storage/format';
import type { StoredSignal } from '../../../storage/stored-signal';
import { shownSetUpsFormat } from '../rules/labs/formats';

export interface TimeSettings {
  slow: boolean;
  paused: boolean;
}

export type Side = 'own' | 'link';

interface LabOptions<State, View> extends WorkspaceOptions<State> {
  view: { format: Format<View>; first: View; key: string };
}

/**
 * A laboratory's workspace. It stores two set-ups, the student's own and one from a teacher's link, so that opening a
 * link never replaces the student's work.
 */
export class Lab<State, View extends TimeSettings = TimeSettings> extends Workspace<State> {
  private readonly shownSetUps = this.host.stored(shownSetUpsFormat, () => ({}));
  private linked?: StoredSignal<Saved<State>>;

  constructor(
    host: Host,
    private readonly labOptions: LabOptions<State, View>,
  ) {
    super(host, { autosaves: true, ...labOptions });
  }

  /** Which set-up is on show. It is undefined while there is no set-up from a link. */
  get side(): Side | undefined {
    return this.shownSetUps.value[this.labOptions.format.name];
  }

  get view(): StoredSignal<View> {
    const { format, first, key } = this.labOptions.view;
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
    const others = Object.entries(this.shownSetUps.value).filter(
      ([name]) => name !== this.labOptions.format.name,
    );
    batch(() => {
      this.shownSetUps.value = Object.fromEntries(
        side ? [...others, [this.labOptions.format.name, side]] : others,
      );
      this.afterReplacing();
    });
    this.host.clearNotice();
  }

  /**
   * Opens a link's set-up, paused, and returns whether it did. It asks first only if the student has changed the set-
   * up from an earlier link.
   */
  async openLink(state: State, appearance: Partial<View> = {}): Promise<boolean> {
    if (!(await this.mayDropLink())) return false;
    this.save();
    batch(() => {
      this.linkedState.value = { state, attempt: { origin: { kind: 'link' } } };
      this.show('link');
      this.view.value = { ...this.labOptions.view.first, ...appearance, paused: true };
    });
    this.host.tell(say(this.host.isEmbedded ? 'balls.linkEmbedded' : 'balls.linkOpened'), {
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
    const { format, first } = this.labOptions;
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
