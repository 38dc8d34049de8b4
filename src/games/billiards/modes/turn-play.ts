import { batch, signal } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import { Changes } from '../../../session/changes';
import type { Host } from '../../../session/host';
import { isAwake, type Shot, type Turtle } from '../rules/table/layout';
import type { Round } from '../rules/physics/round';
import { Simulation } from '../rules/physics/simulation';
import { setupOn, turtlesLeft, watchSlowly, type Playable, type ShotWatcher } from './playable';

interface TurnRules {
  round: () => Round;
  play: (shot: Shot) => void;
  mayShoot?: (turtle: Turtle) => boolean;
  /** Whether a screen reader hears after each shot how many turtles are left. It does unless this says no. */
  announces?: boolean;
}

/** A round's shots are played out at once and stored. What the scene shows is the same shot again. */
export class TurnPlay implements Playable {
  readonly isRolling = signal(false);
  readonly shownShot = signal<Shot | undefined>();
  readonly setup;
  private readonly table = new Simulation();
  private readonly changes = new Changes();

  constructor(
    private readonly host: Host,
    readonly session: ShotWatcher,
    private readonly rules: TurnRules,
  ) {
    this.setup = setupOn(host);
    this.showRest();
  }

  get round(): Round {
    return this.rules.round();
  }

  get simulation(): Simulation {
    return this.changes.watch(this.table);
  }

  /** The table that is on show: a replay's, or else the live one. */
  get shown(): Simulation {
    return this.changes.watch(this.session.replay.value?.subject.simulation ?? this.table);
  }

  noteReplayed(): void {
    this.changes.notify();
  }

  canShoot(turtle: number): boolean {
    const lying = this.round.positions.at(turtle);
    return (
      !this.isRolling.value &&
      lying !== undefined &&
      isAwake(lying) &&
      (this.rules.mayShoot?.(lying) ?? true)
    );
  }

  shoot(shot: Shot): void {
    batch(() => {
      this.showRest();
      this.table.shoot(shot);
      this.isRolling.value = true;
      this.rules.play(shot);
    });
    this.host.playSound('launch');
  }

  step(): void {
    this.table.step();
    if (this.table.happenings.length > 0) this.changes.notify();
    if (this.table.isMoving) return;
    this.showRest();
    if (this.rules.announces !== false)
      this.host.announce(say('billiards.turtlesLeft', { count: turtlesLeft(this.table) }));
  }

  watchTurn(index: number): void {
    const { layout, turns } = this.round;
    const turn = turns.at(index);
    if (turn)
      watchSlowly(this.session, new Simulation().load(layout, turn.before).shoot(turn.shot));
  }

  showRest(): void {
    this.table.load(this.round.layout, this.round.positions);
    this.isRolling.value = false;
    this.shownShot.value = undefined;
    this.session.stopWatching();
    this.changes.notify();
  }
}
