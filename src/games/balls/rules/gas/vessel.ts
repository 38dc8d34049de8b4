// The shape of the box that holds the gas.
import type { Box } from '../../../../core/geometry';
import { NANOMETRE } from './units';

export const HEIGHT = 600;
export const PISTON = { min: 240, max: 1000 };
/** The area of the box without its divider, in nm². */
export const AREA = {
  min: (PISTON.min * HEIGHT) / (NANOMETRE * NANOMETRE),
  max: (PISTON.max * HEIGHT) / (NANOMETRE * NANOMETRE),
};
export const DIVIDER_WIDTH = 8;
/** The piston stays at least this far from the divider. */
const NARROWEST = 120;
export const GAS_EXPERIMENTS = [
  'boyle',
  'charles',
  'gayLussac',
  'law',
  'mix',
  'squeeze',
  'vacuum',
] as const;
export type GasExperiment = (typeof GAS_EXPERIMENTS)[number];

/** What can be held constant. */
export const HOLDS = ['nothing', 'temperature', 'pressure', 'area'] as const;
export type Hold = (typeof HOLDS)[number];

/** Side 0, called A, is the one away from the piston. Without the divider, the sides are the two halves of the box. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

/** The box without its gas: where the piston and the divider stand, and what it holds constant. */
export interface Vessel {
  experiment: GasExperiment;
  piston: number;
  /** The place that the piston is moving to. */
  target: number;
  isSlow: boolean;
  divider?: number;
  hold: Hold;
  /** In mN/m. While the pressure is held, it is undefined only until the gauge has a first reading. */
  heldPressure?: number;
  /** Whether the atoms are smaller than real ones, which makes the gas nearly ideal. */
  hasSmallAtoms: boolean;
}

export const middleOf = ({ divider, piston }: Vessel) => divider ?? piston / 2;

export function roomOf(gas: Vessel, side?: Side): Box {
  const half = gas.divider === undefined ? 0 : DIVIDER_WIDTH / 2;
  const x = side === 1 ? middleOf(gas) + half : 0;
  const right = side === 0 ? middleOf(gas) - half : gas.piston;
  return { x, y: 0, width: right - x, height: HEIGHT };
}

/** The area in nm², of one side or of both. */
export const areaOf = (gas: Vessel, side?: Side): number =>
  side === undefined
    ? areaOf(gas, 0) + areaOf(gas, 1)
    : (roomOf(gas, side).width * HEIGHT) / NANOMETRE ** 2;

/** The side that the pump and the heater act on. It is undefined without the divider, when they act on the whole box. */
export const servedSide = (gas: Vessel, side: Side) =>
  gas.divider === undefined ? undefined : side;

/** The area in which the pump adds its particles. */
export function inletOf(gas: Vessel, side: Side): Box {
  const { x, width } = roomOf(gas, servedSide(gas, side) ?? 0);
  return { x: x + width / 2 - 50, y: 0, width: 100, height: 60 };
}

export const leastPiston = ({ divider }: Vessel) =>
  Math.max(PISTON.min, (divider ?? 0) + NARROWEST);
