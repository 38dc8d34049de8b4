import { signal } from '@preact/signals';
import type { Host } from '../../../session/host';
import type { Cell } from '../rules/board';
import type { Field } from '../rules/field';
import type { Hint } from '../rules/hint';
import type { Odds } from '../rules/odds';
import type { MinesJobs } from './jobs';

/** The solver's answers about the field on show. It runs in workers, so the page never waits for it. */
export class Adviser {
  readonly hint = signal<Hint | undefined>();
  readonly odds = signal<Odds | undefined>();
  readonly safeInstead = signal<{ cell: Cell; proven: boolean } | undefined>();
  private readonly hintWork;
  private readonly oddsWork;

  constructor(private readonly host: Host) {
    this.hintWork = host.newWork<MinesJobs>();
    this.oddsWork = host.newWork<MinesJobs>();
  }

  forget(): void {
    this.hintWork.cancel();
    this.hint.value = this.safeInstead.value = undefined;
  }

  async askHint(field: Field): Promise<Hint | undefined> {
    await this.host.tryLater(async () => {
      this.hint.value = await this.hintWork.run('hint', field);
    });
    return this.hint.value;
  }

  /** The old odds stay up until the new ones come, so that they do not blink at every move. */
  showOdds(field: Field | undefined): void {
    this.oddsWork.cancel();
    if (field?.marks.length !== this.odds.peek()?.chances.length) this.odds.value = undefined;
    if (!field) return;
    void this.host.tryLater(async () => {
      const odds = await this.oddsWork.run('odds', field);
      if (odds) this.odds.value = odds;
    });
  }

  explainLoss(before: Field, fatal: Cell): void {
    void this.host.tryLater(async () => {
      this.safeInstead.value = await this.hintWork.run('safeInstead', { before, fatal });
    });
  }
}
