import { contains, distance, nearest, type Point } from '../../../core/geometry';
import { numeral } from '../../../core/phrase';
import { StepClock } from '../../../core/steps';
import { arrows, onShortcuts } from '../../../platform/keys';
import { t } from '../../../platform/language';
import { playSound } from '../../../platform/sound';
import { autosave } from '../../../platform/storage';
import { press } from '../../../stage/gestures';
import { identityOf } from '../../../stage/identity';
import type { Layer } from '../../../stage/layer';
import { LEFT, onDrags, onHover, RIGHT, type Drag, type Pointer } from '../../../stage/pointers';
import { Ripples } from '../../../stage/ripples';
import { StageScene } from '../../../stage/scene';
import { shownDialog } from '../../../ui/dialog';
import { palette } from '../../../ui/theme';
import type { ClassicSession } from '../panel/classic-session';
import { journeyOf, step, type Turtle } from '../rules/classic';
import { TABLE, TURTLE_RADIUS } from '../rules/table';
import { paintWall, TableView } from './table-view';
import { STROKE_FRAMES } from './turtle-art';

const TRAIL_POINTS = 36;
const TRAIL_EVERY = 6;

export class ClassicScene extends StageScene {
  private readonly view = new TableView(this);
  private readonly ripples = new Ripples(this);
  private readonly clock = new StepClock();
  private readonly trails = new WeakMap<Turtle, Point[]>();
  private cloth!: Layer;
  private pieces!: Layer;
  private marks!: Layer;
  private refused?: { at: Point; start: number };

  constructor(private readonly session: ClassicSession) {
    super('billiards');
  }

  protected setUp(): void {
    const { session } = this;
    [this.cloth, this.pieces, this.marks] = [this.layer(), this.layer(), this.layer()];
    this.own(
      onDrags(this.canvas, (pointer) => this.begin(pointer)),
      onHover(this.canvas, (at) => this.setCursor(at && this.turtleAt(at, false) ? 'grab' : '')),
      onShortcuts({
        ...arrows((dx, dy) => session.steer(-dx * 5, -dy * 5)),
        ...arrows((dx, dy) => session.steer(-dx, -dy), 'Shift+'),
        Space: () => session.pickNext(),
        Enter: () => session.launchPicked(),
        n: () => session.addAnywhere(),
        s: () => session.stopAll(),
      }),
      autosave(() => session.table.save()),
      () => session.letGoOfAll(),
    );
  }

  protected draw(elapsed: number): void {
    this.view.layOut(false);
    this.advance(elapsed);
    const { obstacles, turtles } = this.session.table.value;
    const pulls = this.session.pulls.value;
    this.view.drawTable(this.cloth, identityOf(obstacles), (brush) =>
      obstacles.rectangles.forEach((box) => paintWall(brush, box)),
    );
    for (const turtle of turtles) {
      const moving = turtle.remaining > 0;
      if (moving) this.drawTrail(turtle);
      else this.trails.delete(turtle);
      const frame = moving ? Math.floor(performance.now() / 45) % STROKE_FRAMES : 0;
      this.view.drawTurtle(
        this.pieces,
        turtle,
        turtle.heading,
        pulls.has(turtle) ? 'red' : 'green',
        frame,
      );
    }
    pulls.forEach((pointer, turtle) => this.drawPull(turtle, pointer));
    this.ripples.draw(this.marks);
    this.drawRefusal();
  }

  private advance(elapsed: number): void {
    const table = this.session.table.value;
    const moving = this.session.remaining.value > 0 && !shownDialog.value;
    if (!moving) return;
    const hits = new Map<Turtle, Point>();
    for (
      let due = this.clock.due(elapsed, this.session.setup.value.stepsPerSecond);
      due > 0;
      due--
    ) {
      step(table, (turtle) => hits.set(turtle, this.view.toScreen(turtle)));
      if (due <= TRAIL_POINTS * TRAIL_EVERY)
        table.turtles.forEach((turtle) => this.extendTrail(turtle));
    }
    hits.forEach((at) =>
      this.ripples.add(at, palette.value.accent, 2.2 * TURTLE_RADIUS * this.view.scale),
    );
    if (hits.size > 0) playSound('knock', { volume: 0.5 });
    this.session.noteProgress();
    this.redraw();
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
      this.pieces.disc(this.view.toScreen(point), 2.2 * this.view.scale, {
        fill: palette.value.accent,
        alpha: (0.5 * index) / length,
      });
    });
  }

  private drawPull(turtle: Turtle, pointer: Point): void {
    const { bad, ink, card } = palette.value;
    const [from, hand] = [this.view.toScreen(turtle), this.view.toScreen(pointer)];
    const ahead = (units: number) =>
      this.view.toScreen({
        x: turtle.x + units * Math.cos(turtle.heading),
        y: turtle.y + units * Math.sin(turtle.heading),
      });
    this.pieces.line([from, hand], { stroke: bad, width: 3, alpha: 0.8 });
    this.pieces.disc(hand, 6, { fill: bad });
    this.marks.arrow(ahead(2.1 * TURTLE_RADIUS), ahead(5 * TURTLE_RADIUS), {
      stroke: ink,
      width: 2.5,
    });
    const journey = t(numeral(journeyOf(turtle, pointer, this.session.setup.value.factor)));
    const below = Math.sin(turtle.heading) > 0 ? from.y < this.area.height - 60 : from.y < 60;
    const at = {
      x: Math.min(Math.max(from.x, 36), this.area.width - 36),
      y: from.y + (below ? 1 : -1) * (TURTLE_RADIUS * this.view.scale + 26),
    };
    this.marks.box({ x: at.x - 34, y: at.y - 12, width: 68, height: 24 }, 8, {
      fill: card,
      stroke: ink,
      width: 1.5,
    });
    this.marks.text(journey, at, 14, ink, 62);
  }

  private drawRefusal(): void {
    const age = performance.now() - (this.refused?.start ?? -Infinity);
    if (!this.refused || age > 900) return;
    const { x, y } = this.view.toScreen(this.refused.at);
    const look = { stroke: palette.value.bad, width: 5, alpha: Math.min(1, (900 - age) / 300) };
    for (const side of [-12, 12])
      this.marks.line(
        [
          { x: x - 12, y: y - side },
          { x: x + 12, y: y + side },
        ],
        look,
      );
    this.redraw();
  }

  private turtleAt(at: Point, touch: boolean): Turtle | undefined {
    const { turtles } = this.session.table.value;
    const place = this.view.toTable(at);
    const reach = this.view.reach(touch);
    // A running turtle has moved on by the time the hand comes down.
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
    const { session, view } = this;
    const turtle = pointer.buttons === LEFT ? this.turtleAt(pointer, pointer.touch) : undefined;
    if (turtle) {
      session.pull(turtle, view.toTable(pointer));
      return {
        move: (to) => session.pull(turtle, view.toTable(to)),
        end: (at) => session.release(turtle, view.toTable(at)),
        cancel: () => session.letGo(turtle),
      };
    }
    if (pointer.touch) return press(pointer, { tap: () => this.addAt(pointer) });
    if (pointer.buttons === RIGHT) this.addAt(pointer);
    return undefined;
  }

  private addAt(pointer: Point): void {
    const at = this.view.toTable(pointer);
    if (!contains(TABLE, at.x, at.y)) return;
    if (this.session.add(at))
      this.ripples.add(pointer, palette.value.good, 3 * TURTLE_RADIUS * this.view.scale);
    else this.refused = { at, start: performance.now() };
    this.redraw();
  }
}
