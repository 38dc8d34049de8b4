import { range } from '../../core/geometry';
import * as classic from '../../games/balls/rules/classic/classic';
import { EXAMPLES, LIMITS, withBall, withPlane } from '../../games/balls/rules/collisions/set-up';
import { endlessRecordsFormat, RECORDS_ROW } from '../../games/balls/rules/endless/formats';
import { heat, letOut, pump, setDivider } from '../../games/balls/rules/gas/controls';
import { KIND_NAMES } from '../../games/balls/rules/gas/gas';
import { setHold } from '../../games/balls/rules/gas/hold';
import { aimPiston } from '../../games/balls/rules/gas/piston';
import { experimentSetUp, gasFrom, setUpOf } from '../../games/balls/rules/gas/set-ups';
import { step as stepGas } from '../../games/balls/rules/gas/step';
import { GAS_EXPERIMENTS, HOLDS } from '../../games/balls/rules/gas/vessel';
import { progressFormat } from '../../games/balls/rules/levels/formats';
import { MOST_PICTURES } from '../../games/balls/rules/pictures/pictures';
import { addBall, pull, resize } from '../../games/balls/rules/playground/balls';
import { setCount, setDial } from '../../games/balls/rules/playground/dials';
import { drawWall, erase } from '../../games/balls/rules/playground/drawing';
import { buildFromRecipe } from '../../games/balls/rules/playground/experiments';
import { ballsOf } from '../../games/balls/rules/playground/measures';
import { DIALS, EXPERIMENTS } from '../../games/balls/rules/playground/playground';
import { step } from '../../games/balls/rules/playground/step';
import { arcade } from '../arcade-physics';
import { anyName, form, numberIn, oneOf, onOrOff, within } from './play';

const anyPlace = ({ width, height }, random) => ({
  x: random.between(-20, width + 20),
  y: random.between(-20, height + 20),
});
const anyStroke = ({ bounds }, random) => [anyPlace(bounds, random), anyPlace(bounds, random)];
const withSnapshot = (state) => ({ ...state, world: state.world.save() });

const startPlayground = (random) =>
  buildFromRecipe(random.pick([...EXPERIMENTS, 'galton']), {
    aspect: random.between(0.4, 2.5),
    seed: random.below(1e9),
    dials: [],
  });

const run = (playground, random) => range(random.below(30)).forEach(() => step(playground));

function drag(playground, random) {
  const { world } = playground;
  const ball = ballsOf(world).at(0);
  const hand = anyPlace(world.bounds, random);
  for (let steps = 0; steps < 10 && ball !== undefined; steps++) {
    pull(world, ball, hand);
    step(playground);
  }
}

function addCourtBall(court, random) {
  const look = { picture: anyName(random), aspect: random.pick([1 / 192, 1, 192]) };
  if (court.balls.length < classic.BALL_COUNT.max)
    classic.addBall(court, look, anyPlace(court, random));
}

function runCourt(court, random) {
  const physics = arcade();
  const speed = within(random, classic.SPEED);
  range(random.below(200)).forEach(() => physics.step(court, speed));
}

const addPicture = (pictures, random) =>
  [
    ...pictures,
    {
      id: `own-${random.below(1e9)}`,
      name: anyName(random),
      aspect: random.pick([1 / 192, 192]),
      url: 'data:image/png;base64,AAAA',
    },
  ].slice(0, MOST_PICTURES);

const oftenAtLimit = (random, { min, max }) => random.pick([min, max, random.between(min, max)]);

function changeBall({ setUp }, random) {
  const ball = random.below(Math.min(LIMITS.balls.max, setUp.balls.length + 1));
  const [mass, x, y, vx, vy] = ['mass', 'x', 'y', 'velocity', 'velocity'].map((name) =>
    oftenAtLimit(random, LIMITS[name]),
  );
  return { setUp: withBall(setUp, ball, { mass, x, y, vx, vy }), step: 0 };
}

function startGas(random) {
  const start = experimentSetUp(random.pick(GAS_EXPERIMENTS), random.below(1e9));
  return { ...gasFrom(start), start };
}

const GAS_ACTIONS = [
  (state, random) => range(random.below(60)).forEach(() => stepGas(state)),
  (state, random) =>
    range(random.pick([1, 70])).forEach(() =>
      pump(state, random.below(2), random.pick(KIND_NAMES)),
    ),
  (state, random) => range(40).forEach(() => heat(state, 1, random.pick([1, 1, 1, -1]))),
  (state, random) => letOut(state, random.below(2)),
  (state, random) => aimPiston(state, random.pick([0, 600, 2000])),
  (state, random) => setHold(state, random.pick(HOLDS)),
  (state) => setDivider(state, state.divider ? undefined : state.piston / 2),
];

/** Opens a set-up, acts on its gas, and turns the result into a set-up again. */
const onSetUp = (act) => (setUp, random) => {
  const state = gasFrom(setUp);
  act(state, random);
  return setUpOf(state, setUp.seed);
};

export const players = {
  'balls-level-progress': {
    start: () => ({}),
    actions: [
      (progress, random) =>
        progressFormat.merge(progress, {
          [1 + random.below(30)]: { stars: 1 + random.below(3), score: random.below(4000) },
        }),
    ],
  },
  'balls-collisions': {
    start: (random) => ({ setUp: random.pick(Object.values(EXAMPLES)), step: 0 }),
    actions: [
      changeBall,
      changeBall,
      ({ setUp }) => ({ setUp: withPlane(setUp, !setUp.isPlane), step: 0 }),
      (trial, random) => ({
        ...trial,
        step: random.below(1201),
        guesses: [{ vx: oftenAtLimit(random, LIMITS.guess), vy: 0 }],
      }),
    ],
  },
  'balls-gas': { start: startGas, actions: GAS_ACTIONS, view: withSnapshot },
  'balls-gas-set-up': {
    start: (random) => startGas(random).start,
    actions: GAS_ACTIONS.map(onSetUp),
  },
  'balls-pace': form({ slow: onOrOff, paused: onOrOff }),
  'balls-sides': form({
    'balls-gas': oneOf('own', 'link'),
    'balls-playground': oneOf('own', 'link'),
  }),
  'balls-playground': {
    start: startPlayground,
    actions: [
      run,
      run,
      drag,
      (state, random) => resize(state, within(random, DIALS.size)),
      (state, random) => setDial(state, 'speed', within(random, DIALS.speed)),
      (state, random) => setCount(state, random.pick([0, 1, 30, 300, 300, 1000])),
      (state, random) => void addBall(state, anyPlace(state.world.bounds, random)),
      ({ world }, random) => void drawWall(world, ...anyStroke(world, random)),
      ({ world }, random) => void erase(world, ...anyStroke(world, random)),
      ({ world }, random) =>
        void Object.assign(world.laws, {
          gravityX: random.pick([0, 0, -0.3]),
          gravityY: random.pick([0, 0.2, DIALS.gravity.max]),
          restitution: random.pick([0, 0.5, 1]),
        }),
    ],
    view: withSnapshot,
  },
  'balls-classic': {
    start: classic.newCourt,
    actions: [
      addCourtBall,
      runCourt,
      (court, random) => classic.reshape(court, random.between(0.1, 8)),
    ],
  },
  'balls-pictures': {
    start: () => [],
    actions: [addPicture, addPicture, addPicture, (all) => all.slice(1)],
  },
  'balls-fence-records': {
    start: () => ({}),
    actions: [
      (records, random) =>
        endlessRecordsFormat.merge(records, {
          [RECORDS_ROW]: { score: random.below(1e6), level: random.below(40) },
        }),
    ],
  },
  'balls-experiment': form({
    playground: anyName,
    slow: onOrOff,
    look: oneOf('pictures', 'kind', 'speed'),
    trails: onOrOff,
    arrows: onOrOff,
  }),
  'balls-view': form({
    look: oneOf('pictures', 'kind', 'speed'),
    trails: onOrOff,
    arrows: onOrOff,
    slow: onOrOff,
    paused: onOrOff,
  }),
  'balls-classic-setup': form({
    speed: numberIn(classic.SPEED),
    showBoxes: onOrOff,
    paused: onOrOff,
  }),
};
