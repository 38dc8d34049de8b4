import { signal } from '@preact/signals';
import { clamp, distance, type Box, type Point } from '../../../core/geometry';
import { cos, sin } from '../../../engine/exact-math';
import type { Opener, SharedFile } from '../../../session/files';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { Workspace } from '../../../session/workspace';
import {
  addTurtle,
  hold,
  launch,
  newTable,
  withRectangles,
  type ClassicTable,
  type Turtle,
} from '../rules/classic/classic';
import { classicFormat, classicSetupFormat } from '../rules/classic/formats';
import { LARGEST_FILE, writeObd } from '../rules/classic/obd';
import { solidsOf, wallsFrom, type Layout } from '../rules/table/layout';
import { TABLE } from '../rules/table/table';
import { handOver } from './handover';
import { openObd } from './open-obd';
import { BUNDLED_RECTANGLES, REPLACE_TABLE, RESET_TURTLES } from './sandbox';

const KEYBOARD_PULL = { first: 40, min: 1, max: 300 };

export class ClassicMode implements Mode {
  readonly setup = this.host.stored(classicSetupFormat, () => ({
    factor: 100,
    stepsPerSecond: 600,
  }));
  readonly session: Workspace<ClassicTable> = new Workspace(this.host, {
    format: classicFormat,
    first: () => newTable(BUNDLED_RECTANGLES, this.host.freshRandom()),
    autosaves: true,
    onReplaced: () => {
      this.letGoOfAll();
      this.picked = undefined;
      this.updateRemaining();
    },
  });
  readonly files: Opener = {
    maxBytes: LARGEST_FILE,
    open: (file) =>
      openObd(this.host, file.text(), (rectangles) => this.setRectangles(rectangles, file.origin)),
  };
  /** The turtles that are being held, each with the point that it is pulled to. */
  readonly pulls = signal<ReadonlyMap<Turtle, Point>>(new Map());
  /** The longest distance that any turtle has still to travel. */
  readonly remaining = signal(0);
  private picked?: Turtle;

  constructor(private readonly host: Host) {
    this.updateRemaining();
  }

  shared(): SharedFile {
    return { name: 'OBD.TXT', content: writeObd(this.session.state.obstacles.rectangles) };
  }

  receive(layout: Layout): Promise<boolean> {
    return this.setRectangles(
      solidsOf(layout).map(({ x, y, width, height }) => ({ x, y, width, height })),
      { kind: 'given' },
    );
  }

  editCopy(): void {
    const layout = wallsFrom(this.session.state.obstacles.rectangles);
    handOver(this.host, 'editor', { name: '', layout });
  }

  updateRemaining(): void {
    this.remaining.value = Math.max(
      0,
      ...this.session.state.turtles.map((turtle) => turtle.remaining),
    );
  }

  add(at: Point): boolean {
    return this.host.tryAction(() => {
      addTurtle(this.session.state, at);
      this.changed();
      this.host.playSound('pop');
    });
  }

  addAnywhere(): void {
    const { obstacles, random } = this.session.state;
    const at = { x: random.between(TABLE.x, -TABLE.x), y: random.between(TABLE.y, -TABLE.y) };
    this.add(obstacles.freeNear(at, TABLE.width) ?? at);
  }

  pull(turtle: Turtle, pointer: Point): void {
    if (!this.pulls.value.has(turtle)) this.host.playSound('tap');
    hold(turtle, pointer);
    this.pulls.value = new Map(this.pulls.value).set(turtle, pointer);
    this.updateRemaining();
  }

  release(turtle: Turtle, pointer: Point): void {
    launch(turtle, pointer, this.setup.value.factor);
    this.letGo(turtle);
    this.changed();
    this.host.playSound('launch');
  }

  letGo(turtle: Turtle): void {
    this.pulls.value = new Map([...this.pulls.value].filter(([held]) => held !== turtle));
  }

  letGoOfAll(): void {
    this.pulls.value = new Map();
  }

  pickNext(): void {
    const { turtles } = this.session.state;
    this.letGoOfAll();
    this.picked = turtles.at(
      (turtles.findIndex((turtle) => turtle === this.picked) + 1) % turtles.length,
    );
    this.steer(0, 0);
  }

  /** For the keyboard: turns the picked turtle by `degrees`, and makes its pull longer by `units`. */
  steer(degrees: number, units: number): void {
    const turtle = (this.picked ??= this.session.state.turtles.at(0));
    if (!turtle) return;
    const pointer = this.pulls.value.get(turtle);
    const pull = clamp(
      (pointer ? distance(turtle, pointer) : KEYBOARD_PULL.first) + units,
      KEYBOARD_PULL.min,
      KEYBOARD_PULL.max,
    );
    const heading = turtle.heading + (degrees * Math.PI) / 180;
    this.pull(turtle, {
      x: turtle.x - pull * cos(heading),
      y: turtle.y - pull * sin(heading),
    });
  }

  launchPicked(): void {
    const pointer = this.picked && this.pulls.value.get(this.picked);
    if (this.picked && pointer) this.release(this.picked, pointer);
    else this.steer(0, 0);
  }

  stopAll(): void {
    this.session.state.turtles.forEach((turtle) => hold(turtle, turtle));
    this.changed();
    this.host.playSound('thud');
  }

  setRectangles(rectangles: readonly Box[], origin: Origin): Promise<boolean> {
    return this.session.replace(
      withRectangles(this.session.state, rectangles),
      origin,
      REPLACE_TABLE,
    );
  }

  resetTurtles(): Promise<boolean> {
    const table = newTable(this.session.state.obstacles.rectangles, this.host.freshRandom());
    return this.session.replace(table, this.session.attempt.origin, RESET_TURTLES);
  }

  private changed(): void {
    this.session.edit();
    this.updateRemaining();
  }
}
