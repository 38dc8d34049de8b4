import { batch, signal } from '@preact/signals';
import type { Host } from '../../../session/host';
import type { Step } from '../rules/hints/step';

/** A reason on show, one short step at a time. */
export class Walkthrough {
  readonly steps = signal<Step[]>([]);
  readonly index = signal(0);
  /** Whether its words name cells, so that the board needs its labels. */
  readonly hasNames = signal(false);

  constructor(private readonly host: Pick<Host, 'playSound'>) {}

  get step(): Step | undefined {
    return this.steps.value.at(this.index.value);
  }

  show(steps: Step[], hasNames: boolean): void {
    batch(() => {
      this.steps.value = steps;
      this.index.value = 0;
      this.hasNames.value = hasNames;
    });
  }

  clear(): void {
    if (this.steps.peek().length > 0) this.show([], false);
  }

  /** After the last step comes the first again. */
  next(): void {
    this.index.value = (this.index.value + 1) % Math.max(1, this.steps.value.length);
    this.host.playSound('tick');
  }
}
