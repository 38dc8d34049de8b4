import { signal } from '@preact/signals';
import type { Host } from '../../../session/host';
import type { Cell } from '../rules/board/board';
import type { Field } from '../rules/board/field';
import { viewOf } from '../rules/board/view';
import type { Hint } from '../rules/hints/hint';
import { stepsOf } from '../rules/hints/hint-steps';
import type { Odds } from '../rules/solver/odds';
import type { MinesJobs } from './jobs';
import { Walkthrough } from './walkthrough';

/** The hint and the odds for the field in play. The solver runs in workers, so the page never waits for it. */
export class Adviser {
  readonly hint = signal<Hint | undefined>();
  readonly odds = signal<Odds | undefined>();
  readonly safeInstead = signal<{ cell: Cell; proven: boolean } | undefined>();
  readonly walkthrough;
  readonly hintWork;
  private readonly oddsWork;

  constructor(private readonly host: Host) {
    this.walkthrough = new Walkthrough(host);
    this.hintWork = host.newWork<MinesJobs>();
    this.oddsWork = host.newWork<MinesJobs>();
  }

  clear(): void {
    this.hintWork.cancel();
    this.walkthrough.clear();
    this.hint.value = this.safeInstead.value = undefined;
  }

  /** If a hint is already shown, this goes on to its next step. */
  async askHint(field: Field, namesCells: boolean): Promise<void> {
    if (this.hint.value) return this.walkthrough.next();
    await this.host.tryAsync(async () => {
      const hint = await this.hintWork.run('hint', field);
      if (!hint) return;
      this.walkthrough.show(stepsOf(viewOf(field), hint, namesCells), namesCells);
      this.hint.value = hint;
      this.host.playSound('chime');
    });
  }

  /** The old odds stay up until the new ones come, so that they do not blink at every move. */
  showOdds(field: Field | undefined): void {
    this.oddsWork.cancel();
    if (field?.marks.length !== this.odds.peek()?.chances.length) this.odds.value = undefined;
    if (!field) return;
    void this.host.tryAsync(async () => {
      const odds = await this.oddsWork.run('odds', field);
      if (odds) this.odds.value = odds;
    });
  }

  explainLoss(before: Field, fatal: Cell): void {
    void this.host.tryAsync(async () => {
      this.safeInstead.value = await this.hintWork.run('safeInstead', { before, fatal });
    });
  }
}
