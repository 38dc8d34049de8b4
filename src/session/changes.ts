import { signal } from '@preact/signals';

/** Lets scenes and panels follow state that is changed in place. */
export class Changes {
  private readonly revision = signal(0);

  /** Returns `state`, and makes the caller run again at the next `notify`. */
  watch<T>(state: T): T {
    this.revision.valueOf();
    return state;
  }

  notify(): void {
    this.revision.value = this.revision.peek() + 1;
  }
}
