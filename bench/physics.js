import { createRequire } from 'node:module';
import RAPIER from '@dimforge/rapier2d-compat';

import { Random } from '../src/core/random';
import { distance } from '../src/core/geometry';
import { setUp } from '../src/games/balls/rules/playground/experiments';
import { setCount } from '../src/games/balls/rules/playground/dials';
import { MOST_BALLS } from '../src/games/balls/rules/playground/playground';
import { World } from '../src/physics/world';
import {
  finish,
  heading,
  mean,
  median,
  ms,
  percentile,
  quick,
  report,
  timed,
  times,
} from './report.js';

// The peer gets its own copy of Matter, without our plugin. Code that saw both kinds of body would be slower for each.
const Matter = createRequire(import.meta.url)('matter-js/build/matter.min.js');

const RADIUS = 10;
const FILL = 0.2;
const SPEED = 3;
const STEPS_A_ROUND = 20;
const STOCK_THRESHOLD = Matter.Resolver._restingThresh;

function matter(side, balls, options, restingThreshold) {
  const engine = Matter.Engine.create({ gravity: { x: 0, y: 0 } });
  const lossless = { restitution: 1, friction: 0, frictionAir: 0, frictionStatic: 0 };
  const bodies = balls.map(({ x, y }) =>
    Matter.Bodies.circle(x, y, RADIUS, { ...lossless, ...options }),
  );
  bodies.forEach((body, index) =>
    Matter.Body.setVelocity(body, { x: balls[index].vx, y: balls[index].vy }),
  );
  const walls = edges(side).map(([x, y, width, height]) =>
    Matter.Bodies.rectangle(x, y, width, height, { ...lossless, isStatic: true }),
  );
  Matter.Composite.add(engine.world, [...bodies, ...walls]);
  return {
    step() {
      Matter.Resolver._restingThresh = restingThreshold;
      Matter.Engine.update(engine, 1000 / 60);
    },
    velocity: (index) => bodies[index].velocity,
  };
}

/** Each engine takes the side of a square field and its balls. Lengths are in units, and speeds in units per step. */
const ENGINES = {
  ours(side, balls) {
    const world = new World({ x: 0, y: 0, width: side, height: side });
    balls.forEach((ball) => world.add({ ...ball, radius: RADIUS }));
    return {
      step: () => world.step(),
      velocity: (index) => ({ x: world.vx(index), y: world.vy(index) }),
    };
  },
  'stock Matter': (side, balls) => matter(side, balls, {}, STOCK_THRESHOLD),
  // Matter loses no energy if the balls cannot spin and no hit is slow enough to count as resting.
  'tuned Matter': (side, balls) => matter(side, balls, { inertia: Infinity }, 0.001),
  Rapier(side, balls) {
    const world = new RAPIER.World({ x: 0, y: 0 });
    world.lengthUnit = 2 * RADIUS;
    const lossless = (collider) => collider.setRestitution(1).setFriction(0);
    const bodies = balls.map(({ x, y, vx, vy }) =>
      world.createRigidBody(
        RAPIER.RigidBodyDesc.dynamic()
          .setTranslation(x, y)
          .setLinvel(60 * vx, 60 * vy)
          .setCanSleep(false),
      ),
    );
    bodies.forEach((body) =>
      world.createCollider(lossless(RAPIER.ColliderDesc.ball(RADIUS)), body),
    );
    for (const [x, y, width, height] of edges(side))
      world.createCollider(
        lossless(RAPIER.ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x, y)),
      );
    return { step: () => world.step(), velocity: (index) => bodies[index].linvel() };
  },
};

/** Four thick walls, each given by its centre and size. */
const edges = (side) =>
  [-100, side + 100].flatMap((at) => [
    [at, side / 2, 200, side + 400],
    [side / 2, at, side + 400, 200],
  ]);

function scene(count) {
  const random = Random.seeded(count);
  const side = Math.sqrt((count * Math.PI * RADIUS ** 2) / FILL);
  const columns = Math.ceil(Math.sqrt(count));
  const place = (slot) => ((slot + 0.5) * side) / columns + random.between(-8, 8);
  // The balls are shuffled, because balls that lie in memory order would make every engine look faster than it is.
  const balls = random.shuffle(
    times(count, (index) => {
      const angle = random.between(0, 2 * Math.PI);
      return {
        x: place(index % columns),
        y: place(Math.floor(index / columns)),
        vx: SPEED * Math.cos(angle),
        vy: SPEED * Math.sin(angle),
      };
    }),
  );
  return { side, balls };
}

function contestant(make, count) {
  const { side, balls } = scene(count);
  const { step, velocity } = make(side, balls);
  const energy = () =>
    mean(times(count, (index) => velocity(index).x ** 2 + velocity(index).y ** 2));
  const before = energy();
  const samples = [];
  return {
    round: () => samples.push(...times(STEPS_A_ROUND, () => timed(step))),
    result: () => ({
      time: median(samples.slice(STEPS_A_ROUND)),
      energyLeft: (100 * energy()) / before,
    }),
  };
}

/** The mean angle, in degrees, between a struck ball's path and the closed-form one. */
function angleError(make) {
  return mean(
    times(19, (index) => {
      const offset = (index - 9) / 10;
      const { step, velocity } = make(1000, [
        { x: 400 + index / 7, y: 500 + 2 * RADIUS * offset, vx: SPEED, vy: 0 },
        { x: 450, y: 500, vx: 0, vy: 0 },
      ]);
      times(25, step);
      return (
        Math.abs(Math.atan2(velocity(1).y, velocity(1).x) + Math.asin(offset)) * (180 / Math.PI)
      );
    }),
  );
}

await RAPIER.init();
const rounds = quick ? 6 : 30;
for (const make of Object.values(ENGINES)) times(10, contestant(make, 1000).round);

// The engines take turns, so that a busy moment on the machine slows all of them equally.
const COUNTS = [1000, 3000, 10_000];
const field = COUNTS.map((count) => Object.values(ENGINES).map((make) => contestant(make, count)));
times(rounds, () => field.flat().forEach(({ round }) => round()));

const results = new Map();
for (const [index, count] of COUNTS.entries()) {
  heading(
    `${count} balls: median time a step, and energy left after ${rounds * STEPS_A_ROUND} steps`,
  );
  const [ours, , tuned, rapier] = Object.keys(ENGINES).map((name, engine) => {
    const { time, energyLeft } = field[index][engine].result();
    report(name, `${ms(time)}, ${energyLeft.toFixed(2)}%`);
    return time;
  });
  results.set(count, ours);
  const speedUp = `${(tuned / ours).toFixed(1)} times tuned Matter, ${(rapier / ours).toFixed(1)} times Rapier`;
  report(
    `speed at ${count}`,
    speedUp,
    '5 times tuned Matter',
    count === 1000 ? undefined : tuned / ours >= 5,
  );
}

heading('Growth');
const growth = results.get(10_000) / results.get(1000);
report(
  '10,000 balls against 1,000',
  `${growth.toFixed(1)} times the time`,
  'at most 15',
  growth <= 15,
);

/** In radii, for balls of one size. */
function deepestOverlap(places, radius) {
  const sorted = places.toSorted((a, b) => a.x - b.x);
  let deepest = 0;
  sorted.forEach((place, index) => {
    for (let other = index + 1; sorted[other]?.x < place.x + 2 * radius; other++)
      deepest = Math.max(deepest, 2 - distance(place, sorted[other]) / radius);
  });
  return deepest;
}

/**
 * A pile as the playground's sliders make it: 5,000 balls all over the field, then gravity of 9.8 m/s² and half the
 * bounce.
 */
function heap(seed) {
  const playground = setUp('free', 1.5, Random.seeded(seed));
  const { world } = playground;
  setCount(playground, MOST_BALLS);
  times(60, () => world.step());
  Object.assign(world.laws, { gravityY: 0.2725, restitution: 0.5 });
  const settling = [];
  while (!world.isAtRest && settling.length < 3600) settling.push(timed(() => world.step()));
  const before = times(world.count, (ball) => ({ ...world.centre(ball) }));
  const resting = times(world.isAtRest ? 3600 : 60, () => timed(() => world.step()));
  const creep = Math.max(...before.map((place, ball) => distance(place, world.centre(ball))));
  return { settling, resting, creep, overlap: deepestOverlap(before, world.radius(0)) };
}

heap('warming up');
const heaps = times(quick ? 2 : 7, heap);
heading(`A heap of 5,000 under gravity, ${heaps.length} times`);
const [settling, resting] = ['settling', 'resting'].map((phase) =>
  heaps.flatMap((each) => each[phase]),
);
const slowestSecond = median(
  heaps.map((each) =>
    Math.max(
      ...each.settling.slice(60).map((_, from) => mean(each.settling.slice(from, from + 60))),
    ),
  ),
);
report('a step while it settles, mean', ms(mean(settling)), 'under 4 ms', mean(settling) < 4);
report('in its slowest second', ms(slowestSecond), 'under 4 ms', slowestSecond < 4);
report('99th percentile', ms(percentile(settling, 0.99)));
report(
  'at rest after',
  `${heaps.map((each) => (each.settling.length / 60).toFixed(1)).join(', ')} s`,
);
report('a step at rest, mean', ms(mean(resting)), 'under 1 ms', mean(resting) < 1);
const overlap = Math.max(...heaps.map((each) => each.overlap));
report('deepest overlap at rest', `${overlap.toFixed(3)} radii`, 'under 0.05', overlap < 0.05);
const creep = Math.max(...heaps.map((each) => each.creep));
report('creep in a minute at rest', `${creep} units`, 'none', creep === 0);

heading('Mean angle error of a struck ball');
for (const [name, make] of Object.entries(ENGINES)) {
  const error = angleError(make);
  report(
    name,
    `${error.toPrecision(2)}°`,
    'within 0.01°',
    name === 'ours' ? error <= 0.01 : undefined,
  );
}
finish('physics');
