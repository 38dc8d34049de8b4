import { effect } from '@preact/signals';
import { range, type Point } from '../../../core/geometry';
import { StepClock } from '../../../core/steps';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { onShortcuts, type Shortcuts } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import { onDrags } from '../../../stage/pointers';
import { STROKE_FRAMES, TUCKED } from '../art/turtle';
import { rollNext, type Playable } from '../modes/playable';
import { GUIDE_LENGTHS, guideFor } from '../rules/guide';
import type { Shot } from '../rules/layout';
import type { Simulation } from '../rules/simulation';
import { TURTLE_RADIUS } from '../rules/table';
import { Aiming, shotOf, type Aim } from './aiming';
import type { BilliardsScene } from './billiards-scene';
import { Effects } from './effects';
import { Swimmers } from './swimmers';

/** Slower than this, a turtle puts its legs out and paddles to a stop. */
const PADDLING_SPEED = 1.4;

/** The moving part of a table: turtles, the aim and its guide. */
export class Shooting {
  readonly aiming: Aiming;
  private readonly clock = new StepClock();
  private readonly headings: Partial<Record<number, number>> = {};
  private readonly effects = new Effects(this.scene);
  private readonly swimmers = new Swimmers(this.scene);

  constructor(
    private readonly scene: BilliardsScene,
    private readonly play: () => Playable,
  ) {
    this.aiming = new Aiming(play, scene.table, scene.canvas);
  }

  /** Takes the pointer and the keys. A mode's own keys come before those that aim. */
  bind(shortcuts: () => Shortcuts): void {
    onDrags(this.scene, (pointer) => this.aiming.begin(pointer));
    this.scene.own(effect(() => onShortcuts({ ...this.aiming.shortcuts, ...shortcuts() })));
  }

  /** Gives the table that is on show: the live one, or a replay. */
  private advance(elapsed: number): Simulation {
    const play = this.play();
    const replay = play.session.replay.value;
    const simulation = replay?.subject.simulation ?? play.simulation;
    const held = this.aiming.aim.value;
    if (simulation.isMoving) this.scene.redraw();
    for (
      let due = this.clock.due(elapsed * (replay?.speed ?? 1), STEPS_PER_SECOND);
      due > 0 && simulation.isMoving;
      due--
    ) {
      if (replay) simulation.step();
      else play.step();
      this.react(simulation);
      if (held && !replay && play.canShoot(held.turtle))
        simulation.shoot({ turtle: held.turtle, vx: 0, vy: 0 });
    }
    if (replay && !simulation.isMoving) {
      if (rollNext(replay.subject)) this.scene.redraw();
      else play.session.stopWatching();
    }
    return simulation;
  }

  draw(elapsed: number): void {
    const simulation = this.advance(elapsed);
    const play = this.play();
    const held = this.aiming.aim.value;
    const aim = held && play.canShoot(held.turtle) ? held : undefined;
    const shown = play.session.replay.value ? undefined : play.shownShot?.value;
    if (shown) this.drawGuide(simulation, shown, GUIDE_LENGTHS.long, palette.value.crayons[1]);
    if (aim?.power)
      this.drawGuide(
        simulation,
        shotOf(aim),
        GUIDE_LENGTHS[play.setup.value.guide],
        palette.value.ink,
      );
    const fraction = simulation.isMoving ? this.clock.fraction : 1;
    for (const disc of range(simulation.world.count))
      this.drawTurtle(simulation, disc, fraction, aim);
    this.swimmers.draw(simulation);
    this.effects.pull(aim?.power ?? 0);
    this.scene.ripples.draw(this.scene.marks);
  }

  private react(simulation: Simulation): void {
    this.effects.follow(simulation);
    for (const { kind, turtle } of simulation.happenings)
      if (kind === 'sunk') this.swimmers.welcome(simulation, turtle, this.headings[turtle] ?? 0);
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
    this.scene.table.drawTurtle(
      this.scene.pieces,
      at,
      this.headings[index] ?? 0,
      isHeld ? 'red' : coat,
      speed > PADDLING_SPEED || coat === 'sleepy' ? TUCKED : paddling,
    );
    const middle = this.scene.table.toScreen(at);
    const radius = TURTLE_RADIUS * this.scene.table.scale;
    if (coat === 'sleepy' && speed === 0)
      this.scene.marks.text(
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
    const radius = Math.max(38, 2.6 * TURTLE_RADIUS * this.scene.table.scale);
    const onRing = (turn: number) => ({
      x: middle.x + radius * Math.sin(2 * Math.PI * turn),
      y: middle.y - radius * Math.cos(2 * Math.PI * turn),
    });
    this.scene.marks.disc(middle, radius, { stroke: ink, width: 1.5, alpha: 0.35 });
    if (power > 0)
      this.scene.marks.line(
        range(41).map((part) => onRing((power * part) / 40)),
        { stroke: bad, width: power === 1 ? 7 : 4 },
      );
    if (!pull || power === 0) return;
    this.scene.pieces.line(pull, { stroke: bad, width: 3, alpha: 0.6 });
    this.scene.pieces.disc(pull[1], 6, { fill: bad });
  }

  private drawGuide(simulation: Simulation, shot: Shot, reach: number, colour: string): void {
    const { table, pieces } = this.scene;
    const { path, bounces, struck } = guideFor(simulation, shot, reach);
    const onScreen = (points: Point[]) => points.map((point) => table.toScreen(point));
    const radius = TURTLE_RADIUS * table.scale;
    pieces.line(onScreen(path), { stroke: colour, width: 2.5, alpha: 0.6 });
    for (const at of onScreen(bounces))
      pieces.disc(at, radius, { stroke: colour, width: 1.5, alpha: 0.7 });
    pieces.disc(table.toScreen(path[path.length - 1]), 4, { fill: colour });
    const onward = onScreen(struck);
    pieces.line(onward, { stroke: palette.value.accent, width: 3 });
    if (onward.length > 2)
      pieces.arrow(onward[onward.length - 2], onward[onward.length - 1], {
        stroke: palette.value.accent,
        width: 3,
      });
  }
}
