import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { t } from '../../../platform/language';
import { FONT, palette } from '../../../platform/theme';
import { colourOf, outlineOf, type Chart, type Series } from './chart';
import { DASHES, isMarker, MARKERS, type Marker } from './chart-looks';

const ticksOf = (_plot: UPlot, values: number[]) =>
  values.map((number) =>
    t({
      number,
      style: { maximumSignificantDigits: 4, notation: number >= 1e6 ? 'scientific' : 'standard' },
    }),
  );

/** Draws a marker at each value, with no line between them. `radius` is in CSS pixels. */
const markersOf =
  (marker: Marker, radius: number): UPlot.Series.PathBuilder =>
  (plot, series) => {
    const shape = new Path2D(MARKERS[marker]);
    const scale = radius * devicePixelRatio;
    const path = new Path2D();
    plot.data[0].forEach((x, index) => {
      const y = plot.data[series][index];
      if (typeof y !== 'number') return;
      const place = [plot.valToPos(x, 'x', true), plot.valToPos(y, 'y', true)];
      path.addPath(shape, new DOMMatrix([scale, 0, 0, scale, ...place]));
    });
    return { stroke: path, fill: path };
  };

function seriesOptions(
  { look }: Series,
  colour: string,
  size: number,
  isSingle: boolean,
): UPlot.Series {
  const points = { show: false };
  if (look === 'bars')
    return {
      stroke: colour,
      fill: `${colour}88`,
      paths: UPlot.paths.bars?.({ size: [0.85] }),
      points,
    };
  if (isMarker(look))
    return { stroke: palette.value.ink, fill: colour, paths: markersOf(look, size / 3), points };
  const width = Math.max(2, size / 8);
  return {
    stroke: colour,
    width,
    dash: DASHES[look].map((part) => part * width * devicePixelRatio),
    cap: 'round',
    points: { show: isSingle, size: 3 * width },
  };
}

/** `size` is that of the text, in CSS pixels. */
function optionsOf(
  { x, y, series }: Chart,
  width: number,
  height: number,
  size: number,
): UPlot.Options {
  const { ink, faint, line } = palette.value;
  const hasBars = series.some(({ look }) => look === 'bars');
  const axis = (label: string): UPlot.Axis => ({
    label,
    stroke: ink,
    font: `${size}px ${FONT}`,
    labelFont: `600 ${size}px ${FONT}`,
    labelSize: 1.3 * size,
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
    padding: [0.7 * size, 1.5 * size, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: {
        time: false,
        range({ data: [places] }, min, max) {
          if (x.range) return x.range;
          const half = hasBars ? (places[1] - places[0]) / 2 : 0;
          return hasBars
            ? [min - half, max + half]
            : [places[0] ?? 0, Math.max(max, (places[0] ?? 0) + 10)];
        },
      },
      y: {
        range: (_plot, min, max) =>
          min || max ? [1.08 * Math.min(0, min), 1.08 * Math.max(0, max)] : [0, 1],
      },
    },
    axes: [
      { ...axis(t(x.label)), size: 1.8 * size, space: 3.1 * size },
      {
        ...axis(t(y)),
        size: (_plot, values) => (0.95 + 0.62 * widest(values)) * size,
        space: 1.8 * size,
      },
    ],
    series: [
      {},
      ...series.map((each, index) =>
        seriesOptions(each, colourOf(each, index, palette.value), size, x.values.length === 1),
      ),
    ],
  };
}

/** Draws charts into an element, at its size of text. The plot is created again when anything other than its numbers changes. */
export class ChartCanvas {
  private plot?: UPlot;
  private look = '';

  constructor(private readonly host: HTMLElement) {}

  /** `style` names the theme and the language. */
  draw(chart: Chart, style: string): void {
    const { clientWidth: width, clientHeight: height } = this.host;
    const { x, series } = chart;
    const data: UPlot.AlignedData = [
      x.values,
      ...series.map(({ values }) => values.map((value) => (Number.isFinite(value) ? value : null))),
    ];
    const size = Math.round(parseFloat(getComputedStyle(this.host).fontSize));
    const look = [width, height, size, style, outlineOf(chart), x.values.length === 1].join();
    if (look === this.look) return this.plot?.setData(data);
    this.destroy();
    this.look = look;
    this.plot = new UPlot(optionsOf(chart, width, height, size), data, this.host);
  }

  destroy(): void {
    this.plot?.destroy();
  }
}
