import { signal } from '@preact/signals';
import { together, type Unbind } from '../../../core/unbind';
import { follow } from '../../../session/follow';
import type { Host } from '../../../session/host';
import { faultOf } from '../rules/editor/faults';
import type { Plan } from '../rules/solver/solver';
import type { Layout } from '../rules/table/layout';
import type { BilliardsJobs } from './jobs';

/** The solver waits this long after a change, since another often follows. */
const PAUSE = 500;

/** Keeps asking the solver whether the table in the editor can be done. */
export class TableCheck {
  /** Nothing while the solver works, and for a table with a fault. */
  readonly verdict = signal<{ plan?: Plan } | undefined>();
  private readonly work;

  constructor(private readonly host: Host) {
    this.work = host.newWork<BilliardsJobs>();
  }

  follow(read: () => Layout): Unbind {
    let stopWaiting: Unbind | undefined;
    const stop = () => {
      stopWaiting?.();
      this.work.cancel();
    };
    const check = (layout: Layout) =>
      this.host.tryLater(async () => {
        const verdict = await this.work.run('par', layout);
        if (verdict) this.verdict.value = verdict;
      });
    return together(
      follow(read, (layout) => {
        stop();
        this.verdict.value = undefined;
        if (!faultOf(layout)) stopWaiting = this.host.after(PAUSE, () => void check(layout));
      }),
      stop,
    );
  }
}
