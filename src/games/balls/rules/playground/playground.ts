// The state of the playground, and its limits.
import type { Random } from '../../../../core/random';
import { STEPS_PER_SECOND, type World } from '../../../../physics/world';
import { addReading, type Readings } from '../labs/readings';
import type { HitTests } from './hit-tests';
import { energyOf } from './measures';
import type { Recipe } from './recipe';

export const EXPERIMENTS = [
  'free',
  'cradle',
  'break',
  'gases',
  'brownian',
  'galton',
  'boxes',
] as const;
export type Experiment = (typeof EXPERIMENTS)[number];

export const MOST_BALLS = 5000;
export const MOST_PEGS = 600;
export const MOST_WALLS = 3000;
export const BRICK = 20;
/** The range of each slider, in the world's units. */
export const DIALS = {
  count: { min: 0, max: MOST_BALLS },
  size: { min: 3, max: 60 },
  speed: { min: 0, max: 15 },
  gravity: { min: 0, max: 0.6 },
  bounce: { min: 0, max: 1 },
};

export interface Playground {
  world: World;
  experiment: Experiment;
  /** The radius and speed of new balls. */
  size: number;
  speed: number;
  steps: number;
  /** How many balls are still to be dropped in at the top, for the Galton board. */
  toPour: number;
  random: Random;
  /** Each row has the time in seconds, and then the kinetic and the potential energy in joules. */
  energies: Readings;
  /** It is dropped as soon as the player changes something by hand. */
  recipe?: Recipe;
  /** Only the experiment that compares boxes with circles has this. */
  hitTests?: HitTests;
}

export function recordEnergy({ world, steps, energies }: Playground): void {
  const { kinetic, potential } = energyOf(world);
  addReading(energies, [steps / STEPS_PER_SECOND, kinetic, potential]);
}
