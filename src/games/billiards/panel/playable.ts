import { signal } from '@preact/signals';
import type { Point } from '../../../core/geometry';
import { say } from '../../../core/phrase';
import { Changes } from '../../../platform/changes';
import { playSound } from '../../../platform/sound';
import { StoredSignal } from '../../../platform/storage';
import { announce } from '../../../ui/announce';
import { closeDialog } from '../../../ui/dialog';
import { clearNotice } from '../../../ui/notice';
import { setupFormat } from '../rules/formats';
import type { Shot } from '../rules/layout';
import { Simulation } from '../rules/simulation';
import type { Round } from '../rules/round';

export const setup = new StoredSignal(setupFormat, () => ({ guide: 'medium' as const, pen: true }));

/** What the shooting scene needs of a mode. */
export abstract class Playable {
  /** A shot that is being watched again in slow motion. */
  readonly replay = signal<Simulation | undefined>();
  /** A shot to show with its guide: a hint, or the computer's aim. */
  readonly shownShot = signal<Shot | undefined>();
  protected readonly changes = new Changes();

  abstract get simulation(): Simulation;
  abstract canShoot(turtle: number): boolean;
  abstract shoot(shot: Shot): void;
  abstract step(): void;
  /** A right click, or a tap on the empty table. */
  addAt?(at: Point): void;

  get turtlesLeft(): number {
    return this.simulation.turtles.filter(({ sunk }) => !sunk).length;
  }

  protected watch(from: Simulation): void {
    closeDialog();
    this.replay.value = from;
  }
}

/** A round's shots are played out at once and stored. What the scene shows is the same shot again. */
export class TurnPlay<Game extends Round> extends Playable {
  readonly isRolling = signal(false);
  /** When the last shot came to rest. */
  restedAt = -Infinity;
  private readonly table = new Simulation();

  constructor(
    readonly game: { value: Game },
    private readonly rules: {
      play: (game: Game, shot: Shot) => Game;
      mayShoot: (game: Game) => boolean;
      onRest?: (game: Game) => void;
    },
  ) {
    super();
    this.showRest();
  }

  get simulation(): Simulation {
    return this.changes.watch(this.table);
  }

  canShoot(turtle: number): boolean {
    const lying = this.game.value.lie.at(turtle);
    return (
      !this.isRolling.value &&
      lying?.coat === 'green' &&
      !lying.sunk &&
      this.rules.mayShoot(this.game.value)
    );
  }

  shoot(shot: Shot): void {
    this.showRest();
    clearNotice();
    this.table.shoot(shot);
    this.isRolling.value = true;
    this.game.value = this.rules.play(this.game.value, shot);
    playSound('launch');
  }

  step(): void {
    this.table.step();
    if (this.table.happenings.length > 0) this.changes.notify();
    if (this.table.isMoving) return;
    this.showRest();
    this.restedAt = performance.now();
    announce(say('billiards.turtlesLeft', { count: this.turtlesLeft }));
    this.rules.onRest?.(this.game.value);
  }

  set(game: Game): void {
    clearNotice();
    this.game.value = game;
    this.restedAt = -Infinity;
    this.showRest();
  }

  watchTurn(index: number): void {
    const turn = this.game.value.turns.at(index);
    if (turn)
      this.watch(new Simulation().load(this.game.value.layout, turn.before).shoot(turn.shot));
  }

  showRest(): void {
    this.table.load(this.game.value.layout, this.game.value.lie);
    this.isRolling.value = false;
    this.shownShot.value = this.replay.value = undefined;
    this.changes.notify();
  }
}
