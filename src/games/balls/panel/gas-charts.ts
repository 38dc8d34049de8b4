import { say } from '../../../core/language/phrase';
import { tableOf, type Readings } from '../rules/labs/readings';
import type { Chart } from './chart';
import { SAMPLES_SHOWN } from './playground-charts';

function overTime(readings: Readings) {
  const column = (index: number) => readings.slice(-SAMPLES_SHOWN).map((row) => row[index]);
  const header = 'time_ps,light_K,heavy_K,measured_pressure_mN_per_m,NkT_over_area_mN_per_m';
  const file = { name: 'gas.csv', table: () => tableOf(header, readings) };
  return { column, x: { label: say('balls.axis.picoseconds'), values: column(0) }, file };
}

export function temperatureChart(readings: Readings): Chart {
  const { column, ...rest } = overTime(readings);
  return {
    ...rest,
    title: say('balls.temperature'),
    y: say('balls.axis.temperature'),
    series: [
      { label: say('balls.kind.light'), look: 'solid', values: column(1) },
      { label: say('balls.kind.heavy'), look: 'dashed', values: column(2) },
    ],
  };
}

export function pressureChart(readings: Readings): Chart {
  const { column, ...rest } = overTime(readings);
  return {
    ...rest,
    title: say('balls.pressure'),
    y: say('balls.axis.pressure'),
    series: [
      { label: say('balls.measured'), look: 'solid', values: column(3) },
      { label: say('balls.byTheLaw'), look: 'dashed', values: column(4) },
    ],
  };
}
