import { clamp, distance, mix, type Point } from '../../../core/geometry';
import { arch, part } from '../../../stage/curves';
import type { Motion } from '../../../stage/scene';
import { STROKE_FRAMES } from '../art/turtle';
import { isCircle, type CircleItem, type Layout, type Positions } from '../rules/table/layout';
import { TABLE, TURTLE_RADIUS } from '../rules/table/table';
import type { BilliardsScene } from './billiards-scene';

/** The milliseconds of a swim. It has an end, so that a still table draws no frames. */
const SWIM_TIME = 4200;
const STROKES = 9;
/** The fraction of a swim in which the turtle dives in and turns on to its circle. */
const DIVE = 0.14;
const FULL_TURN = 2 * Math.PI;
/** With more turtles than this in a pond, their wakes would hide the water. */
const MOST_WAKES = 6;

/** A turtle's place in a pond, as an angle and a distance from the centre. */
interface Pose {
  angle: number;
  reach: number;
  heading: number;
  size: number;
}

interface Table {
  layout: Layout;
  turtles: Positions;
}

interface RestingPose extends Pose {
  water: CircleItem;
  crowd: number;
}

/** Reduces an angle to the range from -π to π. */
const shortest = (turn: number) => turn - FULL_TURN * Math.round(turn / FULL_TURN);

/** Some ponds reach past the table's edge. This returns a circle of water that lies wholly on the table. */
function openWaterOf(pond: CircleItem): CircleItem {
  const right = -TABLE.x;
  const top = -TABLE.y;
  const cut = pond.radius + Math.max(Math.abs(pond.x) - right, Math.abs(pond.y) - top);
  const radius = Math.max(1, pond.radius - 0.55 * Math.max(0, cut));
  const x = clamp(pond.x, radius - right, right - radius);
  const y = clamp(pond.y, radius - top, top - radius);
  return { ...pond, x, y, radius };
}

/** Where each sunk turtle comes to rest. They spread evenly around their pond, and shrink if there are many. */
function restingPosesOf({ layout, turtles }: Table): Map<number, RestingPose> {
  const restingPoses = new Map<number, RestingPose>();
  const sunk = [...turtles.keys()].filter((turtle) => turtles[turtle].sunk);
  for (const pond of sunk.length > 0 ? layout.filter(isCircle) : []) {
    if (pond.kind !== 'pond') continue;
    const own = sunk.filter(
      (turtle) => !restingPoses.has(turtle) && distance(pond, turtles[turtle]) <= pond.radius,
    );
    const crowd = own.length;
    const water = openWaterOf(pond);
    const size = clamp(water.radius / TURTLE_RADIUS / (2.2 + 0.4 * crowd), 0.3, 1);
    const reach = water.radius * Math.min(0.6, 0.3 + 0.08 * crowd);
    own.forEach((turtle, rank) => {
      const angle = FULL_TURN * (0.6 + rank / crowd);
      restingPoses.set(turtle, {
        water,
        crowd,
        angle,
        reach,
        size,
        heading: angle + FULL_TURN / 4,
      });
    });
  }
  return restingPoses;
}

/**
 * Draws the sunk turtles in their ponds. Their resting places follow from the state, so only the swims are kept here.
 */
export class Swimmers {
  private readonly swims = new Map<number, { from: Pose; motion: Motion; isDive: boolean }>();
  private restingPoses = new Map<number, RestingPose>();

  constructor(private readonly scene: BilliardsScene) {}

  /** Starts the swim of a turtle that has just sunk. Those already in the pond swim too, to make room for it. */
  startSwim(shown: Table, turtle: number, heading: number): void {
    const water = restingPosesOf(shown).get(turtle)?.water;
    if (!water) return;
    const motion = this.scene.tween(SWIM_TIME);
    for (const [other, resting] of this.restingPoses)
      if (distance(resting.water, water) === 0)
        this.swims.set(other, { from: this.poseOf(other, resting), motion, isDive: false });
    const at = shown.turtles[turtle];
    const angle = Math.atan2(at.y - water.y, at.x - water.x);
    const from = { angle, reach: distance(at, water), heading, size: 1 };
    this.swims.set(turtle, { from, motion, isDive: true });
  }

  draw(shown: Table): void {
    const { table, pieces } = this.scene;
    this.restingPoses = restingPosesOf(shown);
    for (const turtle of this.swims.keys())
      if (!this.restingPoses.has(turtle)) this.swims.delete(turtle);
    for (const [turtle, resting] of this.restingPoses) {
      const { angle, reach, heading, size } = this.poseOf(turtle, resting);
      const { x, y } = resting.water;
      const at = { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
      const { motion, isDive = false } = this.swims.get(turtle) ?? {};
      const swum = motion?.value ?? 1;
      const stroke = (STROKES * (1 - (1 - swum) ** 1.5)) % 1;
      const depth = isDive ? arch(part(swum, 0, DIVE)) : 0;
      const coat = shown.turtles[turtle].coat;
      const frame = Math.floor(stroke * STROKE_FRAMES);
      table
        .drawTurtle(pieces, at, heading, coat, frame, { size: size * (1 - 0.35 * depth) })
        .setAlpha(1 - 0.65 * depth);
      if (resting.crowd <= MOST_WAKES) this.drawWake(at, size, stroke);
    }
  }

  /** A pale patch shows that a turtle is afloat, and each stroke sends out a ring. */
  private drawWake(at: Point, size: number, stroke: number): void {
    const { table, pieces } = this.scene;
    const middle = table.toScreen(at);
    const radius = 1.4 * TURTLE_RADIUS * size * table.scale;
    pieces.disc(middle, radius, { fill: '#ffffff', alpha: 0.4 });
    pieces.disc(middle, radius * (1 + 0.5 * stroke), {
      stroke: '#ffffff',
      width: 1.5,
      alpha: 0.7 * arch(stroke),
    });
  }

  private poseOf(turtle: number, resting: RestingPose): Pose {
    const swim = this.swims.get(turtle);
    if (!swim || swim.motion.value === 1) return resting;
    const { from, motion } = swim;
    const lap = FULL_TURN + shortest(resting.angle - from.angle);
    const angle = from.angle + lap * (1 - (1 - motion.value) ** 2);
    const outside = (1 - part(motion.value, 0, DIVE)) ** 2;
    return {
      angle,
      reach: mix(resting.reach, from.reach, outside),
      size: mix(resting.size, from.size, outside),
      heading:
        angle + FULL_TURN / 4 + outside * shortest(from.heading - from.angle - FULL_TURN / 4),
    };
  }
}
