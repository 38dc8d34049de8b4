import { Simulation } from '../rules/physics/simulation';
import type { RoomTable } from '../rules/room/table';
import type { Round } from '../rules/round/round';

/** A turtle can bounce about for a long time while the clock runs. So after this many steps, a shot is shown faster. */
const LONG_SHOT = { steps: 180, speed: 4 };

/** Follows a room's table, and rolls each new shot in a simulation, one after another. */
export class ShotShow {
  readonly simulation = new Simulation();
  /** The position that the simulation is at, or is rolling towards. */
  private round?: Round;
  /** Whether the turtles still lie where a shot has left them. The rules may then put the green one back. */
  private isUnsettled = false;

  /** Whether all that has happened on this table has been shown. */
  hasShown({ round }: RoomTable): boolean {
    return this.round === round && !this.simulation.isMoving;
  }

  /** Starts the next shot or settles the table, unless a shot is rolling. Returns whether anything has changed. */
  follow({ round, shots }: RoomTable): boolean {
    const { simulation } = this;
    const isRolling = simulation.isMoving && this.round?.layout === round.layout;
    if (isRolling || (this.round === round && !this.isUnsettled)) return false;
    // A show that is far behind, as after a hidden page, goes straight to the present.
    const next = shots.slice(-3).find(({ before }) => before === this.round);
    const { layout, positions } = next?.before ?? round;
    this.round = next?.after ?? round;
    this.isUnsettled = next !== undefined;
    simulation.load(layout, positions);
    if (next) simulation.shoot(next.shot);
    return true;
  }

  /** Call this at the usual pace of the physics. It stops early at an event, so that the scene misses none. */
  step(): void {
    const { simulation } = this;
    let left = simulation.steps > LONG_SHOT.steps ? LONG_SHOT.speed : 1;
    do simulation.step();
    while (--left > 0 && simulation.isMoving && simulation.events.length === 0);
  }
}
