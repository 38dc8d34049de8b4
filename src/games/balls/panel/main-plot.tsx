import { untracked, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { say } from '../../../core/language/phrase';
import { BareSelect } from '../../../ui/fields';
import type { Chart } from './chart';
import { Drawing, FillScreenButton, type PlotProps } from './plot';

interface Props extends Pick<PlotProps, 'session'> {
  /** The first one is shown until the student chooses another. A different list needs a different `key`. */
  charts: (() => Chart)[];
  /** More buttons for the heading. */
  children?: ComponentChildren;
}

/** The plot that stands beside the field, where the screen has room for it. */
export function MainPlot({ charts, session, children }: Props) {
  const chosen = useSignal(0);
  const titles = useMemo(() => charts.map((chart) => untracked(chart).title), []);
  const chart = charts[chosen.value];
  return (
    <div class="chart main-plot">
      <header>
        <BareSelect
          label={say('balls.plotShown')}
          value={chosen.value}
          options={titles.map((title, index) => [index, title] as const)}
          onChange={(index) => (chosen.value = index)}
        />
        {children}
        <FillScreenButton key={`button ${chosen.value}`} chart={chart} session={session} />
      </header>
      <Drawing key={chosen.value} chart={chart} />
    </div>
  );
}
