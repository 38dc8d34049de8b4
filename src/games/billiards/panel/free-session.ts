import { signal } from '@preact/signals';
import type { Point } from '../../../core/geometry';
import { say } from '../../../core/phrase';
import { freshRandom } from '../../../platform/device';
import { playSound } from '../../../platform/sound';
import { StoredSignal } from '../../../platform/storage';
import { announce } from '../../../ui/announce';
import { attempt, clearNotice, tell } from '../../../ui/notice';
import { freeFormat } from '../rules/formats';
import { addTurtle, MOST_STROKES, newFreeTable, penTo, step, type FreeTable } from '../rules/free';
import { firstLie, solidsOf, wallsFrom, type Layout, type Shot } from '../rules/layout';
import { Obstacles } from '../rules/obstacles';
import { Simulation } from '../rules/simulation';
import { TABLE } from '../rules/table';
import { BUNDLED_RECTANGLES } from './classic-session';
import { Playable, setup } from './playable';

/** A table that has no turtle gets one, as near the centre as there is room. */
function tableOn(layout: Layout): FreeTable {
  const table = newFreeTable(layout);
  const place =
    firstLie(layout).length === 0 &&
    new Obstacles(solidsOf(layout)).freeNear({ x: 0, y: 40 }, TABLE.width);
  if (place) attempt(() => addTurtle(table, place));
  return table;
}

export class FreeSession extends Playable {
  readonly saved = new StoredSignal(freeFormat, () => tableOn(wallsFrom(BUNDLED_RECTANGLES)));
  readonly lastShot = signal<Simulation | undefined>();

  get table(): FreeTable {
    return this.changes.watch(this.saved.value);
  }

  get simulation(): Simulation {
    return this.table.simulation;
  }

  canShoot(turtle: number): boolean {
    return this.simulation.turtles.at(turtle)?.sunk === false;
  }

  shoot(shot: Shot): void {
    penTo(this.table, shot.turtle, this.simulation.lie[shot.turtle], setup.value.pen);
    this.lastShot.value = new Simulation().copy(this.simulation.shoot(shot));
    this.changed();
    playSound('launch');
  }

  step(): void {
    const table = this.saved.value;
    const lines = table.strokes.length;
    step(table, setup.value.pen);
    if (table.strokes.length < lines) tell(say('billiards.oldLinesGone', { limit: MOST_STROKES }));
    if (this.simulation.happenings.length === 0) return;
    this.changes.notify();
    announce(say('billiards.turtlesLeft', { count: this.turtlesLeft }));
  }

  override addAt(at: Point): void {
    if (!attempt(() => addTurtle(this.table, at))) return;
    this.changed();
    playSound('pop');
  }

  addAnywhere(): void {
    const random = freshRandom();
    const at = { x: random.between(TABLE.x, -TABLE.x), y: random.between(TABLE.y, -TABLE.y) };
    const { simulation } = this;
    const obstacles = new Obstacles(solidsOf(simulation.layout));
    this.addAt(obstacles.freeNear(at, TABLE.width, (near) => simulation.hasRoomAt(near)) ?? at);
  }

  watchLast(): void {
    if (this.lastShot.value) this.watch(new Simulation().copy(this.lastShot.value));
  }

  setClassicRule(on: boolean): void {
    this.simulation.chance = on ? freshRandom() : undefined;
    this.changed();
  }

  setPen(pen: boolean): void {
    this.liftPens();
    setup.patch({ pen });
  }

  /** Ends every line where its turtle is now. */
  liftPens(): void {
    this.simulation.lie.forEach((turtle, index) =>
      penTo(this.table, index, turtle, setup.value.pen),
    );
  }

  wipe(): void {
    this.liftPens();
    this.table.strokes = [];
    this.changed();
  }

  use(layout: Layout): void {
    this.liftPens();
    // Only `wipe` takes the drawing away.
    const table = { ...tableOn(layout), strokes: this.table.strokes };
    table.simulation.chance = this.simulation.chance;
    this.lastShot.value = this.replay.value = undefined;
    this.saved.value = table;
  }

  private changed(): void {
    clearNotice();
    this.changes.notify();
    this.saved.save();
  }
}
