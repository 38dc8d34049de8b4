import { expose } from 'comlink';
import type { Jobs } from '../core/jobs';
import type { Phrase } from '../core/language/phrase';
import { Refusal } from '../core/refusal';

export type Outcome = { value: unknown } | { refused: Phrase };

export type Runner = (name: string, input: unknown) => Promise<Outcome>;

/** The worker's side of a `Background`. */
export function serveJobs(jobs: Jobs): void {
  const run: Runner = async (name, input) => {
    try {
      return { value: await jobs[name](input as never, (progress) => postMessage({ progress })) };
    } catch (error) {
      if (error instanceof Refusal) return { refused: error.phrase };
      throw error;
    }
  };
  expose(run);
}
