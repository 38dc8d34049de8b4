import type { Signal } from '@preact/signals';
import { clamp } from '../../../core/geometry';
import { StepClock } from '../../../engine/step-clock';
import { STEPS_PER_SECOND } from '../../../physics/world';
import type { Shortcuts } from '../../../platform/keys';
import type { Lab } from '../modes/lab';
import type { BallsScene } from './balls-scene';

/** Physics may take this many milliseconds of a frame. Further steps are dropped, so time slows down. */
const BUDGET = 10;
const SLOW_MOTION = 0.15;

interface Running {
  session: Pick<Lab<unknown>, 'isPaused' | 'togglePause' | 'toggleSlow'> & {
    view: { readonly value: { slow: boolean } };
  };
  stepOnce(): void;
  /** The clock sets this while the device cannot keep up. */
  slowed?: Signal<boolean>;
}

/** Runs time in the three laboratories, with pause, slow motion and single steps. */
export class LabClock {
  private readonly clock = new StepClock();
  private lateFrames = 0;

  constructor(
    private readonly scene: BallsScene,
    private readonly mode: Running,
  ) {}

  /** How far through the last step things are drawn, from 0 to 1. */
  get fraction(): number {
    return this.mode.session.isPaused ? 1 : this.clock.fraction;
  }

  get shortcuts(): Shortcuts {
    const { mode } = this;
    return {
      Space: () => mode.session.togglePause(),
      '.': () => mode.stepOnce(),
      s: () => mode.session.toggleSlow(),
    };
  }

  advance(elapsed: number, step: () => void): void {
    const { session, slowed } = this.mode;
    const isRunning = () => !session.isPaused;
    if (!isRunning()) return;
    const deadline = performance.now() + BUDGET;
    let due = this.clock.due(
      elapsed * (session.view.value.slow ? SLOW_MOTION : 1),
      STEPS_PER_SECOND,
    );
    for (; due > 0 && isRunning() && performance.now() < deadline; due--) step();
    this.lateFrames = clamp(this.lateFrames + (due > 0 ? 1 : -1), 0, 20);
    if (slowed && this.lateFrames % 20 === 0) slowed.value = this.lateFrames > 0;
    this.scene.redraw();
  }
}
