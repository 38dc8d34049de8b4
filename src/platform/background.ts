import { signal } from '@preact/signals';
import type { Remote } from 'comlink';
import type { Jobs } from '../core/jobs';
import { say } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import type { BackgroundWork } from '../session/host';
import { listen } from './listen';
import type { Outcome, Runner } from './serve-jobs';

type Ending = Outcome | 'cancelled' | 'crashed';

/** Runs one job at a time in a worker. A new job cancels the one before it. */
export class Background<Api extends Jobs> implements BackgroundWork<Api> {
  /** From 0 to 1 while a job runs. */
  readonly progress = signal<number | undefined>();
  private worker?: { thread: Worker; runner: Promise<Remote<Runner>> };
  private settle?: (ending: Ending) => void;

  constructor(private readonly spawn: () => Worker) {}

  /** Resolves to undefined if the job is cancelled. If the worker crashes, the job is tried once more in a new one. */
  async run<Name extends keyof Api & string>(
    name: Name,
    input: Parameters<Api[Name]>[0],
  ): Promise<Awaited<ReturnType<Api[Name]>> | undefined> {
    this.cancel();
    let ending = await this.attempt(name, input);
    if (ending === 'crashed' && !this.settle) ending = await this.attempt(name, input);
    if (ending === 'cancelled') return undefined;
    if (ending === 'crashed') throw new Refusal(say('input.workerCrashed'));
    if ('refused' in ending) throw new Refusal(ending.refused);
    return ending.value as Awaited<ReturnType<Api[Name]>>;
  }

  cancel(): void {
    this.settle?.('cancelled');
  }

  /** Starts the worker ahead of its first job. */
  warmUp() {
    if (this.worker) return this.worker;
    const thread = this.trySpawn();
    if (!thread) return undefined;
    listen(thread, 'message', ({ data }: MessageEvent<{ progress?: number }>) => {
      if (data.progress !== undefined && this.settle) this.progress.value = data.progress;
    });
    listen(thread, 'error', (event) => {
      event.preventDefault();
      if (this.worker?.thread !== thread) return;
      this.dropWorker();
      this.settle?.('crashed');
    });
    // The library comes with the worker's script, so that a first game does not wait for it.
    const runner = import('comlink').then(({ wrap }) => wrap<Runner>(thread));
    runner.catch(() => this.worker?.thread === thread && this.dropWorker());
    return (this.worker = { thread, runner });
  }

  /** A frame that is sandboxed without `allow-same-origin` may start no worker. */
  private trySpawn(): Worker | undefined {
    try {
      return this.spawn();
    } catch {
      return undefined;
    }
  }

  private dropWorker(): void {
    this.worker?.thread.terminate();
    this.worker = undefined;
  }

  private attempt(name: string, input: unknown): Promise<Ending> {
    return new Promise((resolve) => {
      const settle = (ending: Ending) => {
        if (this.settle !== settle) return;
        this.settle = this.progress.value = undefined;
        if (typeof ending === 'string') this.dropWorker();
        resolve(ending);
      };
      this.settle = settle;
      this.progress.value = 0;
      const worker = this.warmUp();
      if (!worker) return settle({ refused: say('input.noWorker') });
      worker.runner.then<Outcome>((run) => run(name, input)).then(settle, () => settle('crashed'));
    });
  }
}
