import { effect } from '@preact/signals';
import { range } from '../../../core/geometry';
import { StepClock } from '../../../engine/step-clock';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { onShortcuts, type Shortcuts } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import { onDrags } from '../../../stage/pointers';
import { STROKE_FRAMES, TUCKED } from '../art/turtle';
import type { Playable } from '../modes/playable';
import { GUIDE_LENGTHS } from '../rules/physics/guide';
import type { Simulation } from '../rules/physics/simulation';
import type { Positions } from '../rules/table/layout';
import { TURTLE_RADIUS } from '../rules/table/table';
import { drawGuide, drawPower, drawShownShot } from './aim-marks';
import { Aiming, shotOf, type Aim } from './aiming';
import type { BilliardsScene } from './billiards-scene';
import { Effects } from './effects';
import { drawMovables } from './movables';
import { Swimmers } from './swimmers';
import { Tracks } from './tracks';

/** Below this speed, in units a step, a turtle puts its flippers out and paddles to a stop. */
const PADDLING_SPEED = 1.4;
/** The milliseconds that a gate takes to open. */
const GATE_OPENING_TIME = 160;
/** The most milliseconds that a frame spends on steps. A table that needs more runs slowly, and the page still answers. */
const STEPPING_TIME = 30;

/** In golf, all the players' turtles share the ponds. This returns them all, and the index of the one being played. */
export type PondTurtles = (simulation: Simulation) => { turtles: Positions; first: number };

const OWN_TURTLES: PondTurtles = ({ turtles }) => ({ turtles, first: 0 });

/** Runs the simulation, and draws all that moves on a table: the turtles, the aim and its guide. */
export class Shooting {
  readonly aiming: Aiming;
  private readonly clock = new StepClock();
  private readonly headings: Partial<Record<number, number>> = {};
  private readonly effects = new Effects(this.scene);
  private readonly swimmers = new Swimmers(this.scene);
  private readonly tracks = new Tracks(this.scene);

  private gateOpening?: number;

  constructor(
    private readonly scene: BilliardsScene,
    private readonly play: () => Playable,
    private readonly pondTurtles = OWN_TURTLES,
  ) {
    this.aiming = new Aiming(play, scene.table, scene.canvas);
  }

  /** Binds the pointer and the keys. A mode's own shortcuts win over those for aiming. */
  bind(shortcuts: () => Shortcuts): void {
    onDrags(this.scene, (pointer) => this.aiming.begin(pointer));
    this.scene.own(effect(() => onShortcuts({ ...this.aiming.shortcuts, ...shortcuts() })));
  }

  /** Runs the steps that are due, and returns the table on the screen. */
  private advance(elapsed: number): Simulation {
    const play = this.play();
    const replay = play.session.replay.value;
    const simulation = play.shown;
    const held = this.aiming.aim.value;
    if (simulation.isMoving) this.scene.redraw();
    const deadline = performance.now() + STEPPING_TIME;
    let due = this.clock.due(elapsed * (replay?.speed ?? 1), STEPS_PER_SECOND);
    while (due-- > 0 && simulation.isMoving && performance.now() < deadline) {
      play.step();
      this.react(simulation);
      if (held && !replay && play.canShoot(held.turtle))
        simulation.shoot({ turtle: held.turtle, vx: 0, vy: 0 });
    }
    if (replay && !simulation.isMoving) {
      play.continueReplay(elapsed);
      this.scene.redraw();
    }
    return simulation;
  }

  draw(elapsed: number): void {
    const simulation = this.advance(elapsed);
    const play = this.play();
    const held = this.aiming.aim.value;
    const aim = held && play.canShoot(held.turtle) ? held : undefined;
    const shown = play.session.replay.value ? undefined : play.shownShot?.value;
    if (shown) drawShownShot(this.scene, simulation, shown);
    if (aim?.power)
      drawGuide(this.scene, simulation, shotOf(aim), {
        reach: GUIDE_LENGTHS[play.settings.value.guide],
        colour: palette.value.ink,
      });
    this.tracks.draw(simulation, elapsed);
    drawMovables(
      this.scene,
      simulation.layout,
      simulation.turtles,
      this.animateGates(simulation, elapsed),
    );
    const fraction = simulation.isMoving ? this.clock.fraction : 1;
    for (const disc of range(simulation.world.count))
      this.drawTurtle(simulation, disc, fraction, aim);
    this.swimmers.draw({ layout: simulation.layout, ...this.pondTurtlesOf(simulation) });
    this.effects.pull(aim?.power ?? 0);
    this.scene.ripples.draw(this.scene.marks);
  }

  private react(simulation: Simulation): void {
    this.effects.follow(simulation);
    this.tracks.follow(simulation);
    for (const { kind, turtle } of simulation.events) {
      if (kind !== 'sunk') continue;
      const { turtles, first } = this.pondTurtlesOf(simulation);
      this.swimmers.startSwim(
        { layout: simulation.layout, turtles },
        first + turtle,
        this.headings[turtle] ?? 0,
      );
    }
  }

  private pondTurtlesOf(simulation: Simulation) {
    return (this.play().session.replay.value ? OWN_TURTLES : this.pondTurtles)(simulation);
  }

  /** Gates open gradually but shut at once, because a turtle may bounce off them in the very next step. */
  private animateGates({ areGatesOpen }: Simulation, elapsed: number): number {
    this.gateOpening = areGatesOpen
      ? Math.min(1, (this.gateOpening ?? 1) + elapsed / GATE_OPENING_TIME)
      : 0;
    if (areGatesOpen && this.gateOpening < 1) this.scene.redraw();
    return this.gateOpening;
  }

  private drawTurtle(simulation: Simulation, disc: number, fraction: number, aim?: Aim): void {
    const { world } = simulation;
    const index = simulation.turtleOf(disc);
    if (index === undefined || simulation.turtles[index].sunk) return;
    const { coat } = simulation.turtles[index];
    const at = world.between(disc, fraction);
    const speed = world.speed(disc);
    const isHeld = aim?.turtle === index;
    if (speed > 0) this.headings[index] = Math.atan2(world.vy(disc), world.vx(disc));
    if (isHeld && aim.power > 0) this.headings[index] = aim.heading;
    const paddling = speed > 0 ? Math.floor(performance.now() / 50) % STROKE_FRAMES : 0;
    this.scene.table.drawTurtle(
      this.scene.pieces,
      at,
      this.headings[index] ?? 0,
      coat,
      speed > PADDLING_SPEED || coat === 'sleepy' ? TUCKED : paddling,
      { isHeld },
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
    if (isHeld) drawPower(this.scene, middle, aim);
  }
}
