import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { together, type Unbind } from '../../../core/unbind';
import { follow } from '../../../session/follow';
import type { Host } from '../../../session/host';
import { runOf, type Run } from '../rules/collisions/run';
import type { SetUp } from '../rules/collisions/set-up';
import type { BallsJobs } from './jobs';

/** This many hits take about a frame's time. An ordinary run has far fewer. */
const MOST_HITS_WITHOUT_WORKER = 2000;

/** Keeps the run of the present set-up. A run with very many hits is begun at once, and completed in the worker. */
export class CollisionRunner {
  private readonly work = this.host.newWork<BallsJobs>();
  private readonly current = computed(() =>
    signal(runOf(this.setUp.value, MOST_HITS_WITHOUT_WORKER)),
  );
  private pending?: Promise<boolean>;

  constructor(
    private readonly host: Host,
    private readonly setUp: ReadonlySignal<SetUp>,
  ) {}

  get run(): Run {
    return this.current.value.value;
  }

  open(): Unbind {
    return together(
      follow(
        () => this.setUp.value,
        () => this.complete(),
      ),
      () => this.work.cancel(),
    );
  }

  /** Waits for the whole run. Resolves to false if the worker fails or the mode is left. */
  async complete(): Promise<boolean> {
    if (!this.run.isComplete)
      await (this.pending ??= this.host.tryAsync(() => this.completeInWorker()));
    return this.run.isComplete;
  }

  /** A drag changes the set-up in every frame. Cancelling each job would start a new worker, so the latest one waits. */
  private async completeInWorker(): Promise<void> {
    try {
      while (!this.run.isComplete) {
        const target = this.current.value;
        const whole = await this.work.run('runCollisions', this.setUp.value);
        if (!whole) return;
        target.value = whole;
      }
    } finally {
      this.pending = undefined;
    }
  }
}
