import { signal } from '@preact/signals';
import { together, type Unbind } from '../../../core/unbind';
import { follow } from '../../../session/follow';
import type { Host } from '../../../session/host';
import { faultOf } from '../rules/editor/faults';
import type { Plan } from '../rules/solver/solver';
import type { Layout } from '../rules/table/layout';
import type { BilliardsJobs } from './jobs';

/** The milliseconds that the solver waits after a change, because another change often follows. */
const PAUSE = 500;

/** After each change in the editor, asks the solver whether the table can be solved. */
export class TableCheck {
  /** It is undefined while the solver works, and for a table with a fault. */
  readonly verdict = signal<{ plan?: Plan } | undefined>();
  private readonly work = this.host.newWork<BilliardsJobs>();

  constructor(private readonly host: Host) {}

  follow(read: () => Layout): Unbind {
    let stopWaiting: Unbind | undefined;
    const stop = () => {
      stopWaiting?.();
      this.work.cancel();
    };
    const check = (layout: Layout) =>
      this.host.tryAsync(async () => {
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
