import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { t } from '../../../platform/language';
import { FONT, palette } from '../../../platform/theme';
import type { Chart } from './chart';
import { strokeOf } from './chart-colours';

const DASHES = { solid: [], bars: [], dashed: [4, 3], dotted: [0.5, 2] };

const ticksOf = (_plot: UPlot, values: number[]) =>
  values.map((number) =>
    t({
      number,
      style: { maximumSignificantDigits: 4, notation: number >= 1e6 ? 'scientific' : 'standard' },
    }),
  );

function optionsOf({ x, y, series }: Chart, width: number, height: number): UPlot.Options {
  const { ink, faint, line } = palette.value;
  // The text grows with the plot, from 12 px in the panel to a size that the back of a classroom can read.
  const size = Math.max(12, Math.round(Math.min(width, 1.6 * height) / 45));
  const thickness = size / 6;
  const hasBars = series.some(({ look }) => look === 'bars');
  const axis = (label: string): UPlot.Axis => ({
    label,
    stroke: ink,
    font: `${size}px ${FONT}`,
    labelFont: `600 ${size}px ${FONT}`,
    labelSize: 1.5 * size,
    gap: size / 4,
    values: ticksOf,
    grid: { stroke: `${line}66`, width: 1 },
    ticks: { stroke: faint, width: 1, size: size / 3 },
    border: { show: true, stroke: faint, width: 1 },
  });
  const widest = (values: string[] | null) =>
    Math.max(1, ...(values ?? []).map(({ length }) => length));
  return {
    width,
    height,
    padding: [0.7 * size, 1.7 * size, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: {
        time: false,
        range({ data: [places] }, min, max) {
          const half = hasBars ? (places[1] - places[0]) / 2 : 0;
          return hasBars
            ? [min - half, max + half]
            : [places[0] ?? 0, Math.max(max, (places[0] ?? 0) + 10)];
        },
      },
      y: { range: (_plot, _min, max) => [0, 1.08 * max || 1] },
    },
    axes: [
      { ...axis(t(x.label)), size: 1.9 * size, space: 3.6 * size },
      {
        ...axis(t(y)),
        size: (_plot, values) => (1 + 0.62 * widest(values)) * size,
        space: 2.2 * size,
      },
    ],
    series: [
      {},
      ...series.map(({ look }, index) => ({
        stroke: strokeOf(index, palette.value),
        width: look === 'bars' ? 1 : thickness,
        dash: DASHES[look].map((part) => part * thickness * devicePixelRatio),
        cap: 'round' as const,
        points: { show: !hasBars && x.values.length === 1, size: 3 * thickness },
        ...(look === 'bars' && {
          fill: `${strokeOf(index, palette.value)}88`,
          paths: UPlot.paths.bars?.({ size: [0.85] }),
        }),
      })),
    ],
  };
}

/** Draws charts into an element. The plot is created again when anything other than its numbers changes. */
export class ChartCanvas {
  private plot?: UPlot;
  private look = '';

  constructor(private readonly host: HTMLElement) {}

  /** `style` names the theme and the language. */
  draw(chart: Chart, style: string): void {
    const { clientWidth: width, clientHeight: height } = this.host;
    const { x, y, series } = chart;
    const data: UPlot.AlignedData = [
      x.values,
      ...series.map(({ values }) => values.map((value) => (Number.isFinite(value) ? value : null))),
    ];
    const look = [width, height, style, t(x.label), t(y), x.values.length === 1].join();
    if (look === this.look) return this.plot?.setData(data);
    this.destroy();
    this.look = look;
    this.plot = new UPlot(optionsOf(chart, width, height), data, this.host);
  }

  destroy(): void {
    this.plot?.destroy();
  }
}
