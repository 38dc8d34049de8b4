import {
  effect,
  signal,
  untracked,
  useComputed,
  useSignal,
  type ReadonlySignal,
  type Signal,
} from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { say, verbatim } from '../../../core/language/phrase';
import { csvOf } from '../../../core/text/csv';
import { together, type Unbind } from '../../../core/unbind';
import { download } from '../../../platform/files';
import { language, t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import { warn } from '../../../ui/notice';
import { colourOf, outlineOf, type Chart, type Series } from './chart';
import { DASHES, isMarker, MARKERS } from './chart-looks';
import './plot.css';
import { takeTurn } from './take-turns';

export interface PlotProps {
  /** The plot is drawn again whenever a signal that this function reads changes. */
  chart: () => Chart;
  session: { readonly isPaused: boolean; togglePause(): void };
}

/** `labelled` is given the chart whenever more than its numbers has changed. */
async function keepDrawn(
  host: HTMLElement,
  chart: ReadonlySignal<Chart>,
  labelled: Signal<Chart>,
): Promise<Unbind> {
  const { ChartCanvas } = await import(/* webpackChunkName: "plots" */ './chart-canvas');
  const canvas = new ChartCanvas(host);
  const resizes = signal(0);
  const isInSight = signal(false);
  const observers = [
    new ResizeObserver(() => resizes.value++),
    // Drawing a plot costs as much as a frame of physics, so plots that are scrolled out of sight are not drawn.
    new IntersectionObserver((entries) => {
      for (const { isIntersecting } of entries) isInSight.value = isIntersecting;
    }),
  ];
  for (const observer of observers) observer.observe(host);
  let due: { chart: Chart; style: string } | undefined;
  const draw = () => {
    if (!due) return;
    if (outlineOf(due.chart) !== outlineOf(labelled.peek())) labelled.value = due.chart;
    canvas.draw(due.chart, due.style);
  };
  return together(
    effect(() => {
      const style = `${palette.value.ink} ${language.value}`;
      due = resizes.value > 0 && isInSight.value ? { chart: chart.value, style } : undefined;
      if (due) takeTurn(draw);
    }),
    () => (due = undefined),
    () => observers.forEach((observer) => observer.disconnect()),
    () => canvas.destroy(),
  );
}

/** Gives a chart as it is at first, without rendering the component again when the chart changes. */
const useFirst = (chart: () => Chart) => useMemo(() => untracked(chart), []);

function Swatch({ look, colour }: { look: Series['look']; colour: string }) {
  if (look === 'bars' || isMarker(look))
    return (
      <svg viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
        <path
          d={MARKERS[look === 'bars' ? 'square' : look]}
          fill={colour}
          opacity={look === 'bars' ? 0.6 : 1}
        />
      </svg>
    );
  return (
    <svg class="line" viewBox="0 -3 13 6" aria-hidden="true">
      <path
        d="M.5 0h12"
        stroke={colour}
        stroke-dasharray={DASHES[look].join(' ')}
        stroke-linecap="round"
      />
    </svg>
  );
}

/** A chart with its legend. */
export function Drawing({ chart }: Pick<PlotProps, 'chart'>) {
  const host = useRef<HTMLDivElement>(null);
  const shown = useComputed(chart);
  const labelled = useSignal(useFirst(chart));
  useEffect(() => {
    const drawing =
      host.current &&
      keepDrawn(host.current, shown, labelled).catch(() => warn(say('app.loadFailed')));
    return () => void drawing?.then((stop) => stop?.());
  }, []);
  const { x, y, series } = labelled.value;
  return (
    <>
      <div
        class="drawing"
        ref={host}
        role="img"
        aria-label={t(say('balls.plotOf', { y, x: x.label }))}
      />
      <ul class="legend-row">
        {series.map(
          (each, index) =>
            each.label && (
              <li key={index}>
                <Swatch look={each.look} colour={colourOf(each, index, palette.value)} />
                {t(each.label)}
              </li>
            ),
        )}
      </ul>
    </>
  );
}

export function DownloadButton({ chart }: Pick<PlotProps, 'chart'>) {
  const { name } = useFirst(chart).file;
  return (
    <Button
      label={verbatim(name)}
      icon="download"
      onClick={() => download(name, csvOf(chart().file.table(), language.value))}
    />
  );
}

export function FillScreenButton({ chart, session }: PlotProps) {
  const { title } = useFirst(chart);
  const FullPlot = () => (
    <figure class="chart full">
      <Drawing chart={chart} />
      <footer>
        <DownloadButton chart={chart} />
        <PauseButton paused={session.isPaused} onClick={() => session.togglePause()} />
      </footer>
    </figure>
  );
  return (
    <IconButton
      label={say('balls.fillScreen', { title })}
      icon="fit"
      onClick={() => openDialog(title, FullPlot)}
    />
  );
}

/** A plot among the options. */
export const Plot = ({ chart, session }: PlotProps) => (
  <figure class="chart">
    <figcaption>{t(useFirst(chart).title)}</figcaption>
    <Drawing chart={chart} />
    <footer>
      <DownloadButton chart={chart} />
      <FillScreenButton chart={chart} session={session} />
    </footer>
  </figure>
);
