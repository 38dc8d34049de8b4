import { mix, type Point } from '../../../core/geometry';
import type { Hit } from '../../../physics/world';
import { playSound } from '../../../platform/sound';
import { palette } from '../../../platform/theme';
import { comboPitch } from '../../../session/sounds';
import { coloursOf } from '../art/marks';
import { BOING, CHIME, CLACK, CREAK, LATCH, PRICK, SPLASH, TUNNEL } from '../modes/sounds';
import type { Simulation } from '../rules/physics/simulation';
import { circlesOf, shellsTaken } from '../rules/table/layout';
import { TURTLE_RADIUS } from '../rules/table/table';
import type { BilliardsScene } from './billiards-scene';

/** At most this many hits in one step get a sound and sparks. */
const MOST_HITS = 3;
/** A hit at this speed or more, in units a step, plays at full volume. */
const HARD_HIT = 9;
const NOTCHES = 8;
/**
 * The steps between two ripples on the ponds. Water moves only during a shot, so that a still table draws no frames.
 */
const RIPPLE_EVERY = 50;

/** The figure of the score that an event adds to. A sunk turtle adds to its team's figure, in a match. */
const COUNTED_IN: Partial<Record<string, string>> = { shell: 'shells', thorns: 'shots' };

/** The particles, camera shakes and sounds of a shot. */
export class Effects {
  private sunkInShot = 0;
  private notch = 0;

  constructor(private readonly scene: BilliardsScene) {}

  /** Call this after each step. */
  follow(simulation: Simulation): void {
    const { world, events, turtles, steps } = simulation;
    if (steps === 1) this.sunkInShot = 0;
    for (let index = 0; index < Math.min(MOST_HITS, world.hits.count); index++)
      this.knock(simulation, world.hits.at(index));
    for (const { kind, turtle, x, y } of events) {
      const stat = kind === 'sunk' ? turtles[turtle].coat : COUNTED_IN[kind];
      if (stat) this.scene.flyPoints(this.scene.table.toScreen({ x, y }), '+1', stat);
      if (kind === 'sunk') this.splash(turtles[turtle], { x, y });
      else if (kind === 'thorns') this.prick({ x, y });
      else if (kind === 'shell') this.glitter({ x, y }, shellsTaken(turtles).length);
      else if (kind === 'burrow') this.dig({ x, y }, simulation.positions[turtle]);
      else playSound(LATCH, { pitch: simulation.areGatesOpen ? 1.3 : 1 });
    }
    if (steps % RIPPLE_EVERY === 1) this.stirPonds(simulation);
  }

  /**
   * A pull creaks at a higher pitch as it gets stronger, so that a player can hear the power that their finger hides.
   */
  pull(power: number): void {
    const notch = Math.floor(power * NOTCHES);
    if (notch > 0 && notch !== this.notch)
      playSound(CREAK, { volume: 0.4, pitch: comboPitch(notch) });
    this.notch = notch;
  }

  private knock(simulation: Simulation, hit: Hit): void {
    const { scene } = this;
    const { other, otherCentre, speed } = hit;
    const force = Math.min(1, speed / HARD_HIT);
    const manner = { volume: force, pitch: 0.85 + 0.3 * force };
    const bumper = [hit.disc, other].find(
      (disc) => disc !== undefined && simulation.turtleOf(disc) === undefined,
    );
    if (bumper !== undefined) {
      const { world } = simulation;
      playSound(BOING, manner);
      scene.ripples.add(
        { ...world.centre(bumper) },
        coloursOf('bumper')[0],
        2 * world.radius(bumper),
      );
    } else playSound(other === undefined ? 'knock' : CLACK, manner);
    if (force < 0.3) return;
    const { x, y } = otherCentre ?? hit;
    const { crayons, faint } = palette.value;
    scene.sparks.burst(
      { x: mix(hit.x, x, 0.5), y: mix(hit.y, y, 0.5) },
      {
        ...(other === undefined
          ? { shape: 'dot', colours: [faint], size: 6 }
          : { shape: 'star', colours: [crayons[2]], size: 15 }),
        count: Math.round(7 * force),
        speed: 170,
        slowest: 0.6,
        life: 340,
      },
    );
    if (force === 1) scene.shake(2);
  }

  private splash(entry: Point, pond: Point): void {
    const { ripples, sparks } = this.scene;
    const [water, edge] = coloursOf('pond');
    const at = { x: mix(entry.x, pond.x, 0.3), y: mix(entry.y, pond.y, 0.3) };
    ripples.add(at, '#ffffff', 2.6 * TURTLE_RADIUS, 450);
    ripples.add(at, edge, 4 * TURTLE_RADIUS, 700);
    ripples.add(at, water, 6 * TURTLE_RADIUS, 950);
    const drops = {
      shape: 'dot',
      colours: [water, edge, '#ffffff'],
      gravity: 1000,
      slowest: 0.5,
    } as const;
    sparks.burst(at, { ...drops, count: 16, size: 14, speed: 520, fan: 32, life: 850 });
    sparks.burst(at, { ...drops, count: 20, size: 11, speed: 340, fan: 110, life: 600 });
    playSound(SPLASH, { pitch: comboPitch(2 * this.sunkInShot++) });
  }

  private stirPonds({ layout }: Simulation): void {
    for (const pond of circlesOf(layout, 'pond').slice(0, 6))
      this.scene.ripples.add(pond, '#ffffff', 0.9 * pond.radius, 1100);
  }

  private glitter(at: Point, taken: number): void {
    const colours = [coloursOf('shell')[0], palette.value.crayons[2]];
    this.scene.sparks.burst(at, {
      shape: 'star',
      colours,
      count: 9,
      size: 16,
      speed: 170,
      life: 520,
    });
    playSound(CHIME, { pitch: comboPitch(Math.min(8, taken)) });
  }

  private dig(...ends: Point[]): void {
    const colours = [coloursOf('burrow')[0]];
    for (const at of ends)
      this.scene.sparks.burst(at, {
        shape: 'dot',
        colours,
        count: 10,
        size: 9,
        speed: 190,
        life: 420,
      });
    playSound(TUNNEL);
  }

  private prick(at: Point): void {
    const [, thorn] = coloursOf('thorns');
    this.scene.ripples.add(at, thorn, 4 * TURTLE_RADIUS);
    this.scene.sparks.burst(at, {
      shape: 'scrap',
      colours: [thorn],
      count: 12,
      size: 13,
      speed: 200,
      life: 450,
    });
    this.scene.shake(4);
    playSound(PRICK);
  }
}
