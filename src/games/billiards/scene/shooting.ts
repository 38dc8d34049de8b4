import { range, type Point } from '../../../core/geometry';
import { StepClock } from '../../../core/steps';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { playSound } from '../../../platform/sound';
import type { Layer } from '../../../stage/layer';
import { Ripples } from '../../../stage/ripples';
import { easeOut, type StageScene } from '../../../stage/scene';
import { palette } from '../../../ui/theme';
import { setup, type Playable } from '../panel/playable';
import { GUIDE_LENGTHS, guideFor } from '../rules/guide';
import type { Shot, Turtle } from '../rules/layout';
import type { Simulation } from '../rules/simulation';
import { TURTLE_RADIUS } from '../rules/table';
import { Aiming, shotOf, type Aim } from './aiming';
import { tonesOf } from './layout-art';
import type { TableView } from './table-view';
import { STROKE_FRAMES, TUCKED } from './turtle-art';

const SLOW_MOTION = 0.25;
const SWIMMING_OFF = 700;
/** Slower than this, a turtle puts its legs out and paddles to a stop. */
const PADDLING_SPEED = 1.4;

/** The moving part of a table: turtles, the aim and its guide. */
export class Shooting {
  readonly aiming: Aiming;
  private readonly clock = new StepClock();
  private readonly ripples: Ripples;
  private readonly pieces: Layer;
  private readonly marks: Layer;
  private readonly headings: Partial<Record<number, number>> = {};
  private swimmers: { turtle: Turtle; pond: Point; heading: number; start: number }[] = [];

  constructor(
    private readonly scene: StageScene,
    private readonly view: TableView,
    private readonly play: () => Playable,
  ) {
    [this.pieces, this.marks] = [scene.layer(), scene.layer()];
    this.ripples = new Ripples(scene);
    this.aiming = new Aiming(play, view, scene.canvas);
  }

  /** Gives the table that is on show: the live one, or a replay. */
  advance(elapsed: number): Simulation {
    const play = this.play();
    const replay = play.replay.value;
    const simulation = replay ?? play.simulation;
    const held = this.aiming.aim.value;
    if (simulation.isMoving) this.scene.redraw();
    for (
      let due = this.clock.due(elapsed * (replay ? SLOW_MOTION : 1), STEPS_PER_SECOND);
      due > 0 && simulation.isMoving;
      due--
    ) {
      if (replay) replay.step();
      else play.step();
      this.react(simulation);
      if (held && !replay && play.canShoot(held.turtle))
        simulation.shoot({ turtle: held.turtle, vx: 0, vy: 0 });
    }
    if (replay && !replay.isMoving) play.replay.value = undefined;
    return simulation;
  }

  draw(simulation: Simulation): void {
    const play = this.play();
    const held = this.aiming.aim.value;
    const aim = held && play.canShoot(held.turtle) ? held : undefined;
    const shown = play.replay.value ? undefined : play.shownShot.value;
    if (shown) this.drawGuide(simulation, shown, GUIDE_LENGTHS.long, palette.value.crayons[1]);
    if (aim?.power)
      this.drawGuide(simulation, shotOf(aim), GUIDE_LENGTHS[setup.value.guide], palette.value.ink);
    const fraction = simulation.isMoving ? this.clock.fraction : 1;
    for (const disc of range(simulation.world.count))
      this.drawTurtle(simulation, disc, fraction, aim);
    this.swimmers = this.swimmers.filter(({ turtle, pond, heading, start }) => {
      const gone = this.scene.progress(start, SWIMMING_OFF);
      const at = {
        x: turtle.x + (pond.x - turtle.x) * easeOut(gone),
        y: turtle.y + (pond.y - turtle.y) * easeOut(gone),
      };
      this.view
        .drawTurtle(
          this.pieces,
          at,
          heading + gone,
          turtle.coat,
          Math.floor(gone * 20) % STROKE_FRAMES,
          1 - 0.6 * gone,
        )
        .setAlpha(1 - gone * gone);
      return gone < 1;
    });
    this.ripples.draw(this.marks);
  }

  private react({ world, happenings, turtles }: Simulation): void {
    const { view } = this;
    if (world.hits.count > 0) playSound('knock', { volume: Math.min(1, world.hits.hardest / 9) });
    for (const { kind, turtle, x, y } of happenings) {
      this.ripples.add(
        view.toScreen({ x, y }),
        tonesOf(kind === 'sunk' ? 'pond' : 'thorns')[1],
        60 * view.scale,
      );
      playSound(kind === 'sunk' ? 'chime' : 'refuse');
      if (kind === 'sunk')
        this.swimmers.push({
          turtle: turtles[turtle],
          pond: { x, y },
          heading: this.headings[turtle] ?? 0,
          start: performance.now(),
        });
    }
  }

  private drawTurtle(simulation: Simulation, disc: number, fraction: number, aim?: Aim): void {
    const { world } = simulation;
    const index = simulation.turtleOf(disc);
    if (index === undefined || simulation.turtles[index].sunk) return;
    const { coat } = simulation.turtles[index];
    const [at, speed] = [world.between(disc, fraction), world.speed(disc)];
    const isHeld = aim?.turtle === index;
    if (speed > 0) this.headings[index] = Math.atan2(world.vy(disc), world.vx(disc));
    if (isHeld && aim.power > 0) this.headings[index] = aim.heading;
    const paddling = speed > 0 ? Math.floor(performance.now() / 50) % STROKE_FRAMES : 0;
    this.view.drawTurtle(
      this.pieces,
      at,
      this.headings[index] ?? 0,
      isHeld ? 'red' : coat,
      speed > PADDLING_SPEED || coat === 'sleepy' ? TUCKED : paddling,
    );
    const middle = this.view.toScreen(at);
    const radius = TURTLE_RADIUS * this.view.scale;
    if (coat === 'sleepy' && speed === 0)
      this.marks.text(
        'z z',
        { x: middle.x + radius, y: middle.y - 1.4 * radius },
        Math.max(11, radius),
        palette.value.faint,
      );
    if (isHeld) this.drawPower(middle, aim);
  }

  /** A ring that closes at full power, wide enough to show round a finger. */
  private drawPower(middle: Point, { power, pull }: Aim): void {
    const { bad, ink } = palette.value;
    const radius = Math.max(38, 2.6 * TURTLE_RADIUS * this.view.scale);
    const onRing = (turn: number) => ({
      x: middle.x + radius * Math.sin(2 * Math.PI * turn),
      y: middle.y - radius * Math.cos(2 * Math.PI * turn),
    });
    this.marks.disc(middle, radius, { stroke: ink, width: 1.5, alpha: 0.35 });
    if (power > 0)
      this.marks.line(
        range(41).map((part) => onRing((power * part) / 40)),
        { stroke: bad, width: power === 1 ? 7 : 4 },
      );
    if (!pull || power === 0) return;
    this.pieces.line(pull, { stroke: bad, width: 3, alpha: 0.6 });
    this.pieces.disc(pull[1], 6, { fill: bad });
  }

  private drawGuide(simulation: Simulation, shot: Shot, reach: number, colour: string): void {
    const { view, pieces } = this;
    const { path, bounces, struck } = guideFor(simulation, shot, reach);
    const onScreen = (points: Point[]) => points.map((point) => view.toScreen(point));
    const radius = TURTLE_RADIUS * view.scale;
    pieces.line(onScreen(path), { stroke: colour, width: 2.5, alpha: 0.6 });
    for (const at of onScreen(bounces))
      pieces.disc(at, radius, { stroke: colour, width: 1.5, alpha: 0.7 });
    pieces.disc(view.toScreen(path[path.length - 1]), 4, { fill: colour });
    const onward = onScreen(struck);
    pieces.line(onward, { stroke: palette.value.accent, width: 3 });
    if (onward.length > 2)
      pieces.arrow(onward[onward.length - 2], onward[onward.length - 1], {
        stroke: palette.value.accent,
        width: 3,
      });
  }
}
