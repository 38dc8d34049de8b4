import Matter from 'matter-js';

/** Matter counts in milliseconds, and one of our steps is one of its own. */
export const STEP = 1000 / 60;

const NO_PAIRS: Matter.Collision[] = [];

/** The running step's collision phase. Nothing while some other Matter engine steps. */
let collide: (() => void) | undefined;
let hasGravity = false;
let isInstalled = false;

/** Leaves a pass out of our steps. Each walks every body, and would take longer than all our own work. */
function skip(module: object, name: string, unless = () => false): void {
  const passes = module as Record<string, (bodies: Matter.Body[]) => void>;
  const stock = passes[name];
  passes[name] = (bodies) => {
    if (!collide || unless()) stock(bodies);
  };
}

/** Puts our collision phase in place of Matter's. It changes internals, which is why matter-js is pinned. */
const exactCollisions = {
  name: 'exact-collisions',
  version: '1.0.0',
  for: 'matter-js@^0.20.0',
  install({ Common, Constraint, Detector, Engine, Resolver }: typeof Matter): void {
    const stockCollisions = Detector.collisions.bind(Detector);
    Detector.collisions = (detector) => {
      if (!collide) return stockCollisions(detector);
      collide();
      return NO_PAIRS;
    };
    // Matter reads the clock twice a step, only to report how long the step took.
    Common.now = () => 0;
    skip(Constraint, 'preSolveAll');
    skip(Constraint, 'postSolveAll');
    skip(Resolver, 'postSolvePosition');
    skip(Engine, '_bodiesUpdateVelocities');
    skip(Engine, '_bodiesClearForces', () => hasGravity);
  },
};

/** An engine for `stepEngine`. Matter installs the plugin with the first one. */
export function newEngine(): Matter.Engine {
  if (!isInstalled) {
    // Matter would note the installation in the console. Its warnings still show.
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

/** One step of Matter's engine, with our collision phase in place of its own. */
export function stepEngine(engine: Matter.Engine, collisionPhase: () => void): void {
  collide = collisionPhase;
  hasGravity = engine.gravity.x !== 0 || engine.gravity.y !== 0;
  try {
    Matter.Engine.update(engine, STEP);
  } finally {
    collide = undefined;
  }
}

/** Makes Matter read its list of bodies again. */
export function noteNewBodies({ world }: Matter.Engine): void {
  Object.assign(world, {
    isModified: true,
    cache: { allBodies: null, allConstraints: null, allComposites: null },
  });
}

/** A class of its own keeps these fields plain doubles, whatever other `{ x, y }` objects hold. */
class Pair {
  x = 0.5;
  y = 0.5;
}

export type DiscBody = Matter.Body & { positionPrev: Matter.Vector };

/** What every disc's body has in common. It has no outline, so Matter moves its centre and nothing else. */
const COMMON = Object.assign(Matter.Body.create({ frictionAir: 0, inertia: Infinity }), {
  parts: [],
  vertices: [],
  axes: [],
  // Matter writes a body's velocity and reads it straight back, so one does for all.
  velocity: new Pair(),
});

/** Holds only what differs from disc to disc. Thousands of whole bodies would not fit the processor's cache. */
class LeanBody {
  isStatic = false;
  position = new Pair();
  positionPrev = new Pair();
  force = Object.assign(new Pair(), { x: 0, y: 0 });
  mass = 0.5;
  deltaTime = STEP;
  angle = 0;
  anglePrev = 0;
  angularVelocity = 0;
  torque = 0;
}
Object.setPrototypeOf(LeanBody.prototype, COMMON);

export const newDiscBody = () => new LeanBody() as unknown as DiscBody;
