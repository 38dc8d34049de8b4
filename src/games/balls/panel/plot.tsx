import { effect, signal, useComputed, type ReadonlySignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { say, verbatim } from '../../../core/language/phrase';
import { csvOf } from '../../../core/text/csv';
import { together, type Unbind } from '../../../core/unbind';
import { download } from '../../../platform/files';
import { language, t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import { warn } from '../../../ui/notice';
import type { Chart } from './chart';
import { strokeOf } from './chart-colours';
import './lab.css';
import { takeTurn } from './take-turns';

interface Props {
  /** The plot is drawn again whenever a signal that this function reads changes. */
  chart: () => Chart;
  session: { readonly isPaused: boolean; togglePause(): void };
  isFull?: boolean;
}

async function keepDrawn(host: HTMLElement, chart: ReadonlySignal<Chart>): Promise<Unbind> {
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
  const draw = () => due && canvas.draw(due.chart, due.style);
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

export function Plot({ chart, session, isFull }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const shown = useComputed(chart);
  useEffect(() => {
    const drawing =
      host.current && keepDrawn(host.current, shown).catch(() => warn(say('app.loadFailed')));
    return () => void drawing?.then((stop) => stop?.());
  }, []);
  // Only a chart's numbers change, so the labels need not be rendered again for each sample.
  const { title, x, y, series, file } = shown.peek();
  const fillScreen = () => openDialog(title, () => <Plot chart={chart} session={session} isFull />);
  return (
    <figure class={isFull ? 'chart full' : 'chart'}>
      {!isFull && <figcaption>{t(title)}</figcaption>}
      <div ref={host} role="img" aria-label={t(say('balls.plotOf', { y, x: x.label }))} />
      <ul class="legend-row">
        {series.map(({ label, look }, index) => (
          <li key={index}>
            <i class={look} style={{ color: strokeOf(index, palette.value) }} />
            {t(label)}
          </li>
        ))}
      </ul>
      <footer>
        <Button
          label={verbatim(file.name)}
          icon="download"
          onClick={() => download(file.name, csvOf(chart().file.table(), language.value))}
        />
        {isFull ? (
          <PauseButton paused={session.isPaused} onClick={() => session.togglePause()} />
        ) : (
          <IconButton label={say('balls.fillScreen', { title })} icon="fit" onClick={fillScreen} />
        )}
      </footer>
    </figure>
  );
}
