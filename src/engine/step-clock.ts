/**
 * Turns frames of any length into whole steps, so that a game's speed does not depend on the display's refresh rate.
 */
export class StepClock {
  private owed = 0;

  /** How far the present moment is into the next step, from 0 to 1. */
  get fraction(): number {
    return Math.max(0, this.owed);
  }

  /** How many steps are due after `elapsed` more milliseconds. */
  due(elapsed: number, stepsPerSecond: number): number {
    this.owed += (elapsed * stepsPerSecond) / 1000;
    const steps = Math.floor(this.owed + 1e-9);
    this.owed -= steps;
    return steps;
  }
}
