import Matter from 'matter-js';

/** The milliseconds of one step. Matter counts in milliseconds, and takes one step for each of ours. */
export const STEP = 1000 / 60;

const NO_PAIRS: Matter.Collision[] = [];

/** The collision phase of the step that is running. It is undefined while any other Matter engine takes a step. */
let collide: (() => void) | undefined;
let appliesGravity = false;
let isInstalled = false;

/**
 * Skips one of Matter's passes during our steps. Each pass visits every body, and would take longer than all our own
 * work.
 */
function skip(module: object, name: string, unless = () => false): void {
  const passes = module as Record<string, (bodies: Matter.Body[], more?: object) => void>;
  const original = passes[name];
  passes[name] = (bodies, more) => {
    if (!collide || unless()) original(bodies, more);
  };
}

/** Puts our collision phase in place of Matter's. It changes Matter's internals, which is why the version is pinned. */
const exactCollisions = {
  name: 'exact-collisions',
  version: '1.0.0',
  for: 'matter-js@^0.20.0',
  install({ Common, Constraint, Detector, Engine, Resolver }: typeof Matter): void {
    const originalCollisions = Detector.collisions.bind(Detector);
    Detector.collisions = (detector) => {
      if (!collide) return originalCollisions(detector);
      collide();
      return NO_PAIRS;
    };
    // Matter reads the clock twice a step, only to report how long the step took.
    Common.now = () => 0;
    skip(Constraint, 'preSolveAll');
    skip(Constraint, 'postSolveAll');
    skip(Resolver, 'postSolvePosition');
    skip(Engine, '_bodiesUpdateVelocities');
    skip(Engine, '_bodiesClearForces');
    skip(Engine, '_bodiesApplyGravity', () => appliesGravity);
  },
};

/** Creates an engine for `stepEngine`. The first call installs the plugin. */
export function newEngine(): Matter.Engine {
  if (!isInstalled) {
    // This keeps Matter from logging the installation to the console. Its warnings still show.
    Object.assign(Matter.Common, { logLevel: 3 });
    Matter.use(exactCollisions as unknown as Matter.Plugin);
    isInstalled = true;
  }
  return Matter.Engine.create({
    positionIterations: 0,
    velocityIterations: 0,
    constraintIterations: 0,
  });
}

/**
 * One step of Matter's engine, with our collision phase in place of its own. A body keeps its weight as a force from
 * step to step, so pass `renewsForces` when gravity or a mass has changed.
 */
export function stepEngine(
  engine: Matter.Engine,
  collisionPhase: () => void,
  renewsForces: boolean,
): void {
  collide = collisionPhase;
  appliesGravity = renewsForces;
  if (renewsForces) for (const { force } of engine.world.bodies) force.x = force.y = 0;
  try {
    Matter.Engine.update(engine, STEP);
  } finally {
    collide = undefined;
  }
}

/** Makes Matter read its list of bodies again. */
export function refreshBodyList({ world }: Matter.Engine): void {
  Object.assign(world, {
    isModified: true,
    cache: { allBodies: null, allConstraints: null, allComposites: null },
  });
}

/** With a class of its own, these fields stay unboxed doubles, whatever other `{ x, y }` objects hold. */
class Vector {
  x = 0.5;
  y = 0.5;
}

export type DiscBody = Matter.Body & { positionPrev: Matter.Vector };

/** The prototype of every disc's body. It has no vertices, so Matter moves only its centre. */
const COMMON = Object.assign(Matter.Body.create({ frictionAir: 0, inertia: Infinity }), {
  parts: [],
  vertices: [],
  axes: [],
  // Matter writes a body's velocity and reads it straight back, so all bodies can share one vector.
  velocity: new Vector(),
});

/** Holds only what differs between discs. Thousands of full Matter bodies would not fit in the processor's cache. */
class LightBody {
  isStatic = false;
  position = new Vector();
  positionPrev = new Vector();
  force = Object.assign(new Vector(), { x: 0, y: 0 });
  mass = 0.5;
  deltaTime = STEP;
  angle = 0;
  anglePrev = 0;
  angularVelocity = 0;
  torque = 0;
}
Object.setPrototypeOf(LightBody.prototype, COMMON);

export const newDiscBody = () => new LightBody() as unknown as DiscBody;
