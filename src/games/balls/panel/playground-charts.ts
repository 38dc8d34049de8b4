import { say } from '../../../core/language/phrase';
import type { World } from '../../../physics/world';
import { tableOf, type Readings } from '../rules/labs/readings';
import { binsOf } from '../rules/playground/galton';
import { speedHistogram } from '../rules/playground/measures';
import type { Chart } from './chart';

/** Plots over time show this many of the latest samples, which is one minute. */
export const SAMPLES_SHOWN = 240;

export function energyChart(energies: Readings): Chart {
  const withTotal = (rows: Readings) =>
    rows.map(([seconds, kinetic, potential]) => [seconds, kinetic, potential, kinetic + potential]);
  const shown = withTotal(energies.slice(-SAMPLES_SHOWN));
  const column = (index: number) => shown.map((row) => row[index]);
  return {
    title: say('balls.energyPlot'),
    x: { label: say('balls.axis.seconds'), values: column(0) },
    y: say('balls.axis.energy'),
    series: [
      { label: say('balls.total'), look: 'solid', values: column(3) },
      { label: say('balls.kinetic'), look: 'dashed', values: column(1) },
      { label: say('balls.potential'), look: 'dotted', values: column(2) },
    ],
    file: {
      name: 'energy.csv',
      table: () => tableOf('seconds,kinetic_J,potential_J,total_J', withTotal(energies)),
    },
  };
}

export function speedChart(world: World, metreASecond: number): Chart {
  const bins = speedHistogram(world, metreASecond);
  const rows = bins.map(({ from, to, balls, expected }) => [from, to, balls, expected]);
  return {
    title: say('balls.speedPlot'),
    x: { label: say('balls.axis.speed'), values: bins.map(({ from, to }) => (from + to) / 2) },
    y: say('balls.axis.count'),
    series: [
      { label: say('balls.counted'), look: 'bars', values: bins.map(({ balls }) => balls) },
      { label: say('balls.maxwell'), look: 'solid', values: bins.map(({ expected }) => expected) },
    ],
    file: {
      name: 'speeds.csv',
      table: () => tableOf('speed_from_m_per_s,speed_to_m_per_s,balls,maxwell_boltzmann', rows),
    },
  };
}

export function binChart(world: World): Chart {
  const bins = binsOf(world);
  const rows = bins.map(({ balls, expected }, bin) => [bin, balls, expected]);
  return {
    title: say('balls.binPlot'),
    x: { label: say('balls.axis.bin'), values: [...bins.keys()] },
    y: say('balls.axis.count'),
    series: [
      { label: say('balls.counted'), look: 'bars', values: bins.map(({ balls }) => balls) },
      { label: say('balls.binomial'), look: 'solid', values: bins.map(({ expected }) => expected) },
    ],
    file: { name: 'bins.csv', table: () => tableOf('turns_to_the_right,balls,binomial', rows) },
  };
}
