import { signal } from '@preact/signals';
import bundled from '../../../../assets/tables/OBD.TXT';
import { clamp, distance, type Box, type Point } from '../../../core/geometry';
import { freshRandom } from '../../../platform/device';
import { playSound } from '../../../platform/sound';
import { StoredSignal } from '../../../platform/storage';
import { attempt, clearNotice } from '../../../ui/notice';
import {
  addTurtle,
  hold,
  launch,
  newTable,
  withRectangles,
  type ClassicTable,
  type Turtle,
} from '../rules/classic';
import { classicFormat, classicSetupFormat } from '../rules/formats';
import { readObd } from '../rules/obd';
import { TABLE } from '../rules/table';

export const BUNDLED_RECTANGLES = readObd(bundled).rectangles;

const KEYBOARD_PULL = { first: 40, min: 1, max: 300 };

export class ClassicSession {
  readonly setup = new StoredSignal(classicSetupFormat, () => ({
    factor: 100,
    stepsPerSecond: 600,
  }));
  readonly table = new StoredSignal(classicFormat, () =>
    newTable(BUNDLED_RECTANGLES, freshRandom()),
  );
  /** The turtles that are held, and where each is pulled to. */
  readonly pulls = signal<ReadonlyMap<Turtle, Point>>(new Map());
  /** The longest journey that is still under way. */
  readonly remaining = signal(0);
  private picked?: Turtle;

  constructor() {
    this.noteProgress();
    this.table.onForeignChange((table) => this.replace(table));
  }

  noteProgress(): void {
    this.remaining.value = Math.max(
      0,
      ...this.table.value.turtles.map((turtle) => turtle.remaining),
    );
  }

  add(at: Point): boolean {
    return attempt(() => {
      addTurtle(this.table.value, at);
      this.changed();
      playSound('pop');
    });
  }

  addAnywhere(): void {
    const { obstacles, random } = this.table.value;
    const at = { x: random.between(TABLE.x, -TABLE.x), y: random.between(TABLE.y, -TABLE.y) };
    this.add(obstacles.freeNear(at, TABLE.width) ?? at);
  }

  pull(turtle: Turtle, pointer: Point): void {
    if (!this.pulls.value.has(turtle)) playSound('tap');
    hold(turtle, pointer);
    this.pulls.value = new Map(this.pulls.value).set(turtle, pointer);
    this.noteProgress();
  }

  release(turtle: Turtle, pointer: Point): void {
    launch(turtle, pointer, this.setup.value.factor);
    this.letGo(turtle);
    this.changed();
    playSound('launch');
  }

  letGo(turtle: Turtle): void {
    this.pulls.value = new Map([...this.pulls.value].filter(([held]) => held !== turtle));
  }

  letGoOfAll(): void {
    this.pulls.value = new Map();
  }

  pickNext(): void {
    const { turtles } = this.table.value;
    this.letGoOfAll();
    this.picked = turtles.at(
      (turtles.findIndex((turtle) => turtle === this.picked) + 1) % turtles.length,
    );
    this.steer(0, 0);
  }

  /** Turns the keyboard's turtle by so many degrees, and pulls it so many units further. */
  steer(degrees: number, units: number): void {
    const turtle = (this.picked ??= this.table.value.turtles.at(0));
    if (!turtle) return;
    const pointer = this.pulls.value.get(turtle);
    const pull = clamp(
      (pointer ? distance(turtle, pointer) : KEYBOARD_PULL.first) + units,
      KEYBOARD_PULL.min,
      KEYBOARD_PULL.max,
    );
    const heading = turtle.heading + (degrees * Math.PI) / 180;
    this.pull(turtle, {
      x: turtle.x - pull * Math.cos(heading),
      y: turtle.y - pull * Math.sin(heading),
    });
  }

  launchPicked(): void {
    const pointer = this.picked && this.pulls.value.get(this.picked);
    if (this.picked && pointer) this.release(this.picked, pointer);
    else this.steer(0, 0);
  }

  stopAll(): void {
    this.table.value.turtles.forEach((turtle) => hold(turtle, turtle));
    this.changed();
    playSound('thud');
  }

  setRectangles(rectangles: readonly Box[]): void {
    this.replace(withRectangles(this.table.value, rectangles));
  }

  resetTurtles(): void {
    this.replace(newTable(this.table.value.obstacles.rectangles, freshRandom()));
    playSound('unpop');
  }

  private replace(table: ClassicTable): void {
    this.letGoOfAll();
    this.picked = undefined;
    this.table.value = table;
    this.changed();
  }

  private changed(): void {
    clearNotice();
    this.table.patch({});
    this.noteProgress();
  }
}
