import { batch, signal } from '@preact/signals';
import type { Host } from '../../../session/host';
import type { HintStep } from '../rules/hints/step';

/** An explanation that is shown one short step at a time. */
export class Walkthrough {
  readonly steps = signal<HintStep[]>([]);
  readonly index = signal(0);
  /** Whether the steps name cells. If they do, the board must show its coordinates. */
  readonly namesCells = signal(false);

  constructor(private readonly host: Pick<Host, 'playSound'>) {}

  get step(): HintStep | undefined {
    return this.steps.value.at(this.index.value);
  }

  show(steps: HintStep[], namesCells: boolean): void {
    batch(() => {
      this.steps.value = steps;
      this.index.value = 0;
      this.namesCells.value = namesCells;
    });
  }

  clear(): void {
    if (this.steps.peek().length > 0) this.show([], false);
  }

  /** After the last step, it goes back to the first. */
  next(): void {
    this.index.value = (this.index.value + 1) % Math.max(1, this.steps.value.length);
    this.host.playSound('tick');
  }
}
