// The plots of the gas laws. Their points are measured, and the dashed lines beside them come from the ideal gas law.
import { range } from '../../../core/geometry';
import { joined, numeral, say, type Phrase } from '../../../core/language/phrase';
import type { Palette } from '../../../platform/theme';
import { measured } from '../art/measured';
import type { MeasuredPoint } from '../rules/gas/gas';
import { heldValueOf, seriesOf } from '../rules/gas/points';
import { BOLTZMANN } from '../rules/gas/units';
import { AREA, type Hold } from '../rules/gas/vessel';
import { tableOf } from '../rules/labs/readings';
import type { Chart, Series } from './chart';
import { MARKERS, type Marker } from './chart-looks';

const SHAPES = Object.keys(MARKERS) as Marker[];
const CRAYONS = [4, 0, 3, 1, 5];
const LINE_PIECES = 60;
/** In kelvin. The axis of temperature begins at absolute zero, and grows in steps of this size. */
const TEMPERATURE_STEP = 350;

const AXES = {
  area: say('balls.axis.area'),
  pressure: say('balls.axis.pressure'),
  temperature: say('balls.axis.temperature'),
};

interface Law {
  title: Phrase;
  x: keyof typeof AXES;
  y: keyof typeof AXES;
  /** What an ideal gas would give at `x`, with the amount and the held value of a point. */
  ideal: (point: MeasuredPoint, x: number) => number;
}

const LAWS: Record<Exclude<Hold, 'nothing'>, Law> = {
  temperature: {
    title: say('balls.pressureAgainstArea'),
    x: 'area',
    y: 'pressure',
    ideal: ({ particles, temperature }, area) =>
      area < AREA.min ? NaN : (particles * BOLTZMANN * temperature) / area,
  },
  pressure: {
    title: say('balls.areaAgainstTemperature'),
    x: 'temperature',
    y: 'area',
    ideal: ({ particles, heldPressure = NaN }, temperature) =>
      (particles * BOLTZMANN * temperature) / heldPressure,
  },
  area: {
    title: say('balls.pressureAgainstTemperature'),
    x: 'temperature',
    y: 'pressure',
    ideal: ({ particles, area }, temperature) => (particles * BOLTZMANN * temperature) / area,
  },
};

export type HeldQuantity = keyof typeof LAWS;

/** Names a point's series by its held value, such as "300 K", and by its amount of gas if asked to. */
export function seriesName(point: MeasuredPoint, hasAmount: boolean): Phrase {
  const value = heldValueOf(point) ?? NaN;
  const held = {
    nothing: say('balls.nothingHeld'),
    temperature: measured(value, 0, 'K'),
    pressure: measured(value, 2, 'mN/m'),
    area: measured(value, 0, 'nm²'),
  }[point.hold];
  return hasAmount ? joined([held, numeral(point.particles)], ', N\u00a0=\u00a0') : held;
}

/** Keeps the series that were added to most recently, as many as there are shapes to tell them apart. */
function latestSeries(points: MeasuredPoint[]): MeasuredPoint[][] {
  const all = seriesOf(points);
  const ageOf = (series: MeasuredPoint[]) => points.indexOf(series[series.length - 1]);
  const latest = [...all].sort((a, b) => ageOf(a) - ageOf(b)).slice(-SHAPES.length);
  return all.filter((series) => latest.includes(series));
}

const pointsTable = (points: MeasuredPoint[]) =>
  tableOf(
    'series,held,particles,temperature_K,area_nm2,measured_pressure_mN_per_m,wall_hits,pressure_times_area_zJ,NkT_zJ',
    seriesOf(points).flatMap((series, index) =>
      series.map(({ hold, particles, temperature, area, pressure, hits }) => [
        index + 1,
        hold,
        particles,
        temperature,
        area,
        pressure,
        hits,
        pressure * area,
        particles * BOLTZMANN * temperature,
      ]),
    ),
  );

/** Pressure against area shows every point. The other two plots show only those measured under their own hold. */
export function pointChart(points: MeasuredPoint[], held: HeldQuantity): Chart {
  const { title, x, y, ideal } = LAWS[held];
  const groups = latestSeries(points.filter(({ hold }) => x === 'area' || hold === held));
  const shown = groups.flat();
  const hottest = Math.max(TEMPERATURE_STEP, ...shown.map(({ temperature }) => temperature));
  const end =
    x === 'area'
      ? 1.05 * AREA.max
      : TEMPERATURE_STEP * (1 + Math.floor(hottest / TEMPERATURE_STEP));
  const rows: { at: number; point?: MeasuredPoint }[] = [
    ...range(LINE_PIECES + 1).map((piece) => ({ at: (piece * end) / LINE_PIECES })),
    ...shown.map((point) => ({ at: point[x], point })),
  ].sort((a, b) => a.at - b.at);
  const lines = groups
    .filter(([{ hold }]) => hold === held)
    .map(([first], index): Series => ({
      label: index === 0 ? say('balls.idealGas') : undefined,
      look: 'dashed',
      colour: ({ line }: Palette) => line,
      values: rows.map(({ at }) => ideal(first, at)),
    }));
  const hasAmount = shown.some(({ particles }) => particles !== shown[0].particles);
  const marks = groups.map((group, index): Series => ({
    label: seriesName(group[0], hasAmount),
    look: SHAPES[index],
    colour: ({ crayons }: Palette) => crayons[CRAYONS[index]],
    values: rows.map(({ point }) => (point && group.includes(point) ? point[y] : NaN)),
  }));
  // A plot without any series would have no axes.
  const blank: Series = { look: 'solid', values: rows.map(() => NaN) };
  return {
    title,
    x: { label: AXES[x], values: rows.map(({ at }) => at), range: [0, end] },
    y: AXES[y],
    series: marks.length > 0 ? [...lines, ...marks] : [blank],
    file: { name: 'points.csv', table: () => pointsTable(points) },
  };
}
