import { contains, distance, nearest, type Point } from '../../../core/geometry';
import { numeral } from '../../../core/language/phrase';
import { StepClock } from '../../../engine/step-clock';
import { arrows, onShortcuts } from '../../../platform/keys';
import { t } from '../../../platform/language';
import { playSound } from '../../../platform/sound';
import { palette } from '../../../platform/theme';
import { press } from '../../../stage/gestures';
import { identityOf } from '../../../stage/identity';
import { LEFT, onDrags, onHover, RIGHT, type Drag, type Pointer } from '../../../stage/pointers';
import type { Motion, View } from '../../../stage/scene';
import { STROKE_FRAMES } from '../art/turtle';
import { paintWalls } from '../art/wall';
import type { ClassicMode } from '../modes/classic';
import { journeyOf, step, type Turtle } from '../rules/classic/classic';
import { TABLE, TURTLE_RADIUS } from '../rules/table/table';
import type { BilliardsScene } from './billiards-scene';

const TRAIL_POINTS = 36;
const TRAIL_EVERY = 6;

export class ClassicView implements View {
  private readonly clock = new StepClock();
  private readonly trails = new WeakMap<Turtle, Point[]>();
  private refused?: { at: Point; fading: Motion };

  constructor(
    private readonly scene: BilliardsScene,
    private readonly mode: ClassicMode,
  ) {
    onDrags(scene, (pointer) => this.begin(pointer));
    onHover(
      scene,
      (at) => (scene.canvas.style.cursor = at && this.turtleAt(at, false) ? 'grab' : ''),
    );
    scene.own(
      onShortcuts({
        ...arrows((dx, dy) => mode.steer(-dx * 5, -dy * 5)),
        ...arrows((dx, dy) => mode.steer(-dx, -dy), 'Shift+'),
        Space: () => mode.pickNext(),
        Enter: () => mode.launchPicked(),
        n: () => mode.addAnywhere(),
        s: () => mode.stopAll(),
      }),
      () => mode.letGoOfAll(),
    );
  }

  draw(elapsed: number): void {
    this.scene.table.layOut(false);
    this.advance(elapsed);
    const { obstacles, turtles } = this.mode.session.state;
    const pulls = this.mode.pulls.value;
    this.scene.table.drawTable(this.scene.cloth, identityOf(obstacles), (brush) =>
      paintWalls(brush, obstacles.rectangles),
    );
    for (const turtle of turtles) {
      const moving = turtle.remaining > 0;
      if (moving) this.drawTrail(turtle);
      else this.trails.delete(turtle);
      const frame = moving ? Math.floor(performance.now() / 45) % STROKE_FRAMES : 0;
      this.scene.table.drawTurtle(this.scene.pieces, turtle, turtle.heading, 'green', frame, {
        isHeld: pulls.has(turtle),
        isPlain: true,
      });
    }
    pulls.forEach((pointer, turtle) => this.drawPull(turtle, pointer));
    this.scene.ripples.draw(this.scene.marks);
    this.drawRefusal();
  }

  private advance(elapsed: number): void {
    const table = this.mode.session.state;
    const moving = this.mode.remaining.value > 0 && !this.mode.session.isCovered;
    if (!moving) return;
    const hits = new Map<Turtle, Point>();
    for (let due = this.clock.due(elapsed, this.mode.setup.value.stepsPerSecond); due > 0; due--) {
      step(table, (turtle) => hits.set(turtle, { x: turtle.x, y: turtle.y }));
      if (due <= TRAIL_POINTS * TRAIL_EVERY)
        table.turtles.forEach((turtle) => this.extendTrail(turtle));
    }
    hits.forEach((at) => this.scene.ripples.add(at, palette.value.accent, 2.2 * TURTLE_RADIUS));
    if (hits.size > 0) playSound('knock', { volume: 0.5 });
    this.mode.updateRemaining();
    this.scene.redraw();
  }

  private extendTrail(turtle: Turtle): void {
    if (turtle.remaining === 0 || turtle.remaining % TRAIL_EVERY !== 0) return;
    const old = this.trails.get(turtle) ?? [];
    const joined = old.length > 0 && distance(old[old.length - 1], turtle) <= TRAIL_EVERY + 1;
    this.trails.set(turtle, [
      ...(joined ? old.slice(1 - TRAIL_POINTS) : []),
      { x: turtle.x, y: turtle.y },
    ]);
  }

  private drawTrail(turtle: Turtle): void {
    this.trails.get(turtle)?.forEach((point, index, { length }) => {
      if (index % 2 === length % 2) return;
      this.scene.pieces.disc(this.scene.table.toScreen(point), 2.2 * this.scene.table.scale, {
        fill: palette.value.accent,
        alpha: (0.5 * index) / length,
      });
    });
  }

  private drawPull(turtle: Turtle, pointer: Point): void {
    const { bad, ink, card } = palette.value;
    const from = this.scene.table.toScreen(turtle);
    const hand = this.scene.table.toScreen(pointer);
    const ahead = (units: number) =>
      this.scene.table.toScreen({
        x: turtle.x + units * Math.cos(turtle.heading),
        y: turtle.y + units * Math.sin(turtle.heading),
      });
    this.scene.pieces.line([from, hand], { stroke: bad, width: 3, alpha: 0.8 });
    this.scene.pieces.disc(hand, 6, { fill: bad });
    this.scene.marks.arrow(ahead(2.1 * TURTLE_RADIUS), ahead(5 * TURTLE_RADIUS), {
      stroke: ink,
      width: 2.5,
    });
    const journey = t(numeral(journeyOf(turtle, pointer, this.mode.setup.value.factor)));
    const below = Math.sin(turtle.heading) > 0 ? from.y < this.scene.area.height - 60 : from.y < 60;
    const at = {
      x: Math.min(Math.max(from.x, 36), this.scene.area.width - 36),
      y: from.y + (below ? 1 : -1) * (TURTLE_RADIUS * this.scene.table.scale + 26),
    };
    this.scene.marks.box({ x: at.x - 34, y: at.y - 12, width: 68, height: 24 }, 8, {
      fill: card,
      stroke: ink,
      width: 1.5,
    });
    this.scene.marks.text(journey, at, 14, ink, 62);
  }

  private drawRefusal(): void {
    if (!this.refused || this.refused.fading.value === 1) return;
    const { x, y } = this.scene.table.toScreen(this.refused.at);
    const look = { stroke: palette.value.bad, width: 5, alpha: 1 - this.refused.fading.value };
    for (const side of [-12, 12])
      this.scene.marks.line(
        [
          { x: x - 12, y: y - side },
          { x: x + 12, y: y + side },
        ],
        look,
      );
  }

  private turtleAt(at: Point, touch: boolean): Turtle | undefined {
    const { turtles } = this.mode.session.state;
    const place = this.scene.table.toTable(at);
    const reach = this.scene.table.reach(touch);
    // A moving turtle is hard to press, so it can be caught from twice as far.
    return (
      nearest(turtles, place, reach) ??
      nearest(
        turtles.filter((turtle) => turtle.remaining > 0),
        place,
        2 * reach,
      )
    );
  }

  private begin(pointer: Pointer): Drag | undefined {
    const { mode } = this;
    const { table } = this.scene;
    const turtle = pointer.buttons === LEFT ? this.turtleAt(pointer, pointer.touch) : undefined;
    if (turtle) {
      mode.pull(turtle, table.toTable(pointer));
      return {
        move: (to) => mode.pull(turtle, table.toTable(to)),
        end: (at) => mode.release(turtle, table.toTable(at)),
        cancel: () => mode.letGo(turtle),
      };
    }
    if (pointer.touch) return press(pointer, { tap: () => this.addAt(pointer) });
    if (pointer.buttons === RIGHT) this.addAt(pointer);
    return undefined;
  }

  private addAt(pointer: Point): void {
    const at = this.scene.table.toTable(pointer);
    if (!contains(TABLE, at.x, at.y)) return;
    if (this.mode.add(at)) this.scene.ripples.add(at, palette.value.good, 3 * TURTLE_RADIUS);
    else this.refused = { at, fading: this.scene.tween(900, 'Quint.In', { isMessage: true }) };
  }
}
