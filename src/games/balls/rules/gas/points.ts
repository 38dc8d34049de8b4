// The points that the laboratory collects for the gas laws: one for each state in which the gauge has settled.
import { particlesOf, temperatureOf, type Gas, type MeasuredPoint } from './gas';
import { readGauge, SAMPLES, stillSamples, uncertaintyOf } from './gauge';
import { pressureRatio } from './hold';
import { areaOf } from './vessel';

export const MOST_POINTS = 100;
/** A point needs this many samples with the piston at rest, and a pressure that is no more uncertain than this. */
const SETTLED = { samples: 16, uncertainty: 0.015 };

/** How near the gauge is to giving a point, from 0 to 1. A divided box gives none, because it holds two gases. */
export function settlingOf(gas: Gas): number {
  if (gas.divider !== undefined || gas.target !== gas.piston || pressureRatio(gas) !== 1) return 0;
  const samples = stillSamples(gas.gauge);
  const uncertainty = uncertaintyOf(readGauge(samples).hits, gas.world.count);
  return Math.min(1, samples.length / SETTLED.samples, SETTLED.uncertainty / uncertainty);
}

/** Whether even the gauge's longest average has too few hits for a point. */
export const hasTooFewHits = ({ gauge, world }: Gas) =>
  gauge.length === SAMPLES.max &&
  uncertaintyOf(readGauge(gauge).hits, world.count) > SETTLED.uncertainty;

/** The value at which a point's quantity was held. It is undefined if nothing was held. */
export const heldValueOf = ({ hold, temperature, heldPressure, area }: MeasuredPoint) =>
  ({ nothing: undefined, temperature, pressure: heldPressure, area })[hold];

const seriesKeyOf = (point: MeasuredPoint) =>
  `${point.hold} ${heldValueOf(point)} ${point.particles}`;

/** Groups the points that share their amount of gas and their held value, in the order in which the groups began. */
export function seriesOf(points: MeasuredPoint[]): MeasuredPoint[][] {
  const keys = [...new Set(points.map(seriesKeyOf))];
  return keys.map((key) => points.filter((point) => seriesKeyOf(point) === key));
}

/** At a held pressure the area is a result, which the regulator may still correct. */
const isSameState = (one: MeasuredPoint, other: MeasuredPoint) =>
  seriesKeyOf(one) === seriesKeyOf(other) &&
  one.temperature === other.temperature &&
  (one.hold === 'pressure' || one.area === other.area);

/** Adds a point if the gauge has settled, or improves the point of this state. Returns the point if it is new. */
export function collectPoint(gas: Gas): MeasuredPoint | undefined {
  if (settlingOf(gas) < 1) return undefined;
  const { hold, heldPressure, world, points } = gas;
  const { pressure, hits } = readGauge(stillSamples(gas.gauge));
  const point = {
    hold,
    heldPressure,
    particles: world.count,
    temperature: Math.round(temperatureOf(world, particlesOf(gas))),
    area: Math.round(areaOf(gas)),
    pressure: Number(pressure.toPrecision(4)),
    hits,
  };
  const known = points.findIndex((each) => isSameState(each, point));
  gas.points =
    known < 0
      ? [...points, point].slice(-MOST_POINTS)
      : points.map((each, index) => (index === known ? point : each));
  return known < 0 ? point : undefined;
}
