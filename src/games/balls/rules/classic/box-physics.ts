import { clamp, length, overlapOf, type Box, type Point } from '../../../../core/geometry';
import { STEPS_PER_SECOND, type Ball, type Court } from './classic';

/**
 * The parts of Phaser's Arcade physics that are used here. The scene passes them in, because rules may not import
 * Phaser.
 */
export interface ArcadeBody {
  position: Point;
  velocity: Point;
  blocked: { none: boolean };
  setSize(width: number, height: number, centre: boolean): unknown;
  setBounce(x: number, y: number): unknown;
  setCollideWorldBounds(collides: boolean): unknown;
  resetFlags(): void;
}

export interface ArcadeWorld<Body> {
  setBounds(x: number, y: number, width: number, height: number): unknown;
  add(body: Body): unknown;
  remove(body: Body): void;
  step(seconds: number): void;
  collide(a: Body, b: Body): boolean;
}

export type Hit = { kind: 'border'; ball: Ball } | { kind: 'ball'; overlap: Box };

/** Boxes still overlap by a rounding error after Arcade has separated them. */
const EPSILON = 1e-6;

/** A ball can be pushed into a third one that it is not approaching. Arcade ignores such a pair, so this separates it. */
function pushApart(a: Ball, b: Ball, overlap: Box): void {
  const [axis, depth] =
    overlap.width < overlap.height
      ? (['x', overlap.width] as const)
      : (['y', overlap.height] as const);
  const push = (a[axis] < b[axis] ? 1 : -1) * (depth / 2 + EPSILON);
  a[axis] -= push;
  b[axis] += push;
}

/**
 * Moves a court's balls as Arcade box bodies. The bodies are loaded from the court at each step, so the court is the
 * only state.
 */
export class BoxPhysics<Body extends ArcadeBody> {
  private readonly bodies: Body[] = [];

  constructor(
    private readonly world: ArcadeWorld<Body>,
    private readonly newBody: () => Body,
  ) {}

  step(court: Court, speed: number, onHit?: (hit: Hit) => void): void {
    const { balls } = court;
    const hit = (what: Hit) => {
      court.hits++;
      onHit?.(what);
    };
    this.load(court, speed);
    this.world.step(1 / STEPS_PER_SECOND);
    balls.forEach((ball, index) => {
      this.readBack(ball, this.bodies[index], speed);
      if (!this.bodies[index].blocked.none) hit({ kind: 'border', ball });
    });
    for (let a = 0; a < balls.length; a++) {
      for (let b = a + 1; b < balls.length; b++) {
        const overlap = overlapOf(balls[a], balls[b]);
        if (overlap && this.collide(court, a, b, overlap, speed)) hit({ kind: 'ball', overlap });
      }
    }
    for (const ball of balls) {
      ball.x = clamp(ball.x, 0, court.width - ball.width);
      ball.y = clamp(ball.y, 0, court.height - ball.height);
    }
  }

  private collide({ balls }: Court, a: number, b: number, overlap: Box, speed: number): boolean {
    const first = balls[a];
    const second = balls[b];
    const sideways = overlap.width < overlap.height;
    const closing = sideways
      ? (first.dx - second.dx) * (second.x - first.x)
      : (first.dy - second.dy) * (second.y - first.y);
    const collided = closing > 0 && this.world.collide(this.bodies[a], this.bodies[b]);
    if (!collided) pushApart(first, second, overlap);
    for (const index of [a, b]) {
      if (collided) this.readBack(balls[index], this.bodies[index], speed);
      else Object.assign(this.bodies[index].position, { x: balls[index].x, y: balls[index].y });
    }
    return collided;
  }

  private load({ balls, width, height }: Court, speed: number): void {
    this.world.setBounds(0, 0, width, height);
    this.bodies.splice(balls.length).forEach((body) => this.world.remove(body));
    while (this.bodies.length < balls.length) {
      const body = this.newBody();
      body.setBounce(1, 1);
      body.setCollideWorldBounds(true);
      this.world.add(body);
      this.bodies.push(body);
    }
    balls.forEach((ball, index) => {
      const body = this.bodies[index];
      body.resetFlags();
      Object.assign(body.position, { x: ball.x, y: ball.y });
      Object.assign(body.velocity, { x: ball.dx * speed, y: ball.dy * speed });
      body.setSize(ball.width, ball.height, false);
    });
  }

  /** Arcade swaps the two balls' velocity components, which changes speeds. Only the direction is kept. */
  private readBack(ball: Ball, { position, velocity }: Body, speed: number): void {
    const swapped = length(velocity.x, velocity.y);
    const [dx, dy] =
      swapped > EPSILON ? [velocity.x / swapped, velocity.y / swapped] : [-ball.dx, -ball.dy];
    Object.assign(ball, { x: position.x, y: position.y, dx, dy });
    Object.assign(velocity, { x: dx * speed, y: dy * speed });
  }
}
