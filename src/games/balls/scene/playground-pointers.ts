import { clamp, distance, length, type Point } from '../../../core/geometry';
import { STEPS_PER_SECOND } from '../../../physics/world';
import type { Drag, Pointer } from '../../../stage/pointers';
import type { PlaygroundMode } from '../modes/playground';
import { FASTEST_THROW, pull } from '../rules/playground/balls';
import { ballsOf } from '../rules/playground/measures';
import type { FieldLayout } from './field-layout';

/** In milliseconds: how long a pointer is held before it pours, and the time between two poured balls. */
const POUR_AFTER = 300;
const POUR_INTERVAL = 55;
/** A throw gets the pointer's mean velocity over the last so many milliseconds. */
const THROW_WINDOW = 80;

/** Handles every pointer on the playground. Each one holds a ball, pours, draws or erases. */
export class PlaygroundPointers {
  private readonly held = new Set<{ ball: number; at: Point }>();

  constructor(private readonly mode: PlaygroundMode) {}

  /** Pulls each held ball towards its pointer. Call this before each step. */
  pull(): void {
    const { world } = this.mode.playground;
    for (const { ball, at } of this.held) if (ball < world.count) pull(world, ball, at);
  }

  begin(start: Pointer, layout: FieldLayout): Drag {
    const { mode } = this;
    const { world } = mode.playground;
    let at = layout.toField(start);
    if (mode.tool.value !== 'balls') {
      mode.stroke(at, at);
      return { move: (to) => mode.stroke(at, (at = layout.toField(to))) };
    }
    const slack = (start.touch ? 14 : 3) / layout.scale;
    const gap = (ball: number) => distance(world.centre(ball), at) - world.radius(ball);
    const ball = ballsOf(world)
      .filter((each) => gap(each) < Math.min(slack, world.radius(each)))
      .sort((a, b) => gap(a) - gap(b))
      .at(0);
    if (ball !== undefined) return this.hold(ball, start, layout);
    mode.add(at);
    const pour = () => {
      const { random, size } = mode.playground;
      mode.add({ x: at.x + random.between(-size, size), y: at.y + random.between(-size, size) });
      timer = setTimeout(pour, POUR_INTERVAL);
    };
    let timer = setTimeout(pour, POUR_AFTER);
    const stop = () => clearTimeout(timer);
    return { move: (to) => (at = layout.toField(to)), end: stop, cancel: stop };
  }

  private hold(ball: number, start: Pointer, layout: FieldLayout): Drag {
    const { world } = this.mode.playground;
    const grab = { ball, at: layout.toField(start) };
    let path = [start];
    const move = (to: Pointer) => {
      const { x, y } = layout.toField(to);
      grab.at = { x: clamp(x, 0, world.bounds.width), y: clamp(y, 0, world.bounds.height) };
      path = [
        ...path.filter(
          (_, index) => to.time - (path.at(index + 1)?.time ?? to.time) < THROW_WINDOW,
        ),
        to,
      ];
    };
    const end = (at: Pointer) => {
      move(at);
      this.held.delete(grab);
      const perStep = 1000 / STEPS_PER_SECOND / layout.scale / Math.max(16, at.time - path[0].time);
      const vx = (at.x - path[0].x) * perStep;
      const vy = (at.y - path[0].y) * perStep;
      const limit = Math.min(1, FASTEST_THROW / length(vx, vy));
      if (ball < world.count) world.setVelocity(ball, vx * limit, vy * limit);
      this.mode.noteThrow();
    };
    this.held.add(grab);
    return { move, end, cancel: () => this.held.delete(grab) };
  }
}
