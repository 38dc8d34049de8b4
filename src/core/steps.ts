/** Turns frames of any length into whole steps, so that speed never follows the display. */
export class StepClock {
  private owed = 0;

  /** How many steps are due after `elapsed` more milliseconds. */
  due(elapsed: number, stepsPerSecond: number): number {
    this.owed += (elapsed * stepsPerSecond) / 1000;
    const steps = Math.floor(this.owed + 1e-9);
    this.owed -= steps;
    return steps;
  }
}
