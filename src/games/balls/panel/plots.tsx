import { say, verbatim } from '../../../core/phrase';
import { download } from '../../../platform/files';
import { Button } from '../../../ui/buttons';
import { Note, Row, Section } from '../../../ui/layout';
import type { PlaygroundMode } from '../modes/playground';
import { tableOf, type Bin, type Energy } from '../rules/measures';

const [WIDTH, HEIGHT] = [260, 80];
const SAMPLES_SHOWN = 240;

const heightOf = (value: number, peak: number) => ((HEIGHT - 10) * value) / (peak || 1);
const pointsOf = (values: number[], peak: number, pitch: number) =>
  values
    .map(
      (value, index) =>
        `${((index + 0.5) * pitch).toFixed(1)},${(HEIGHT - 1 - heightOf(value, peak)).toFixed(1)}`,
    )
    .join(' ');

function EnergyPlot({ energies }: { energies: Energy[] }) {
  const shown = energies.slice(-SAMPLES_SHOWN);
  const totals = shown.map(({ kinetic, potential }) => kinetic + potential);
  const line = (values: number[]) => pointsOf(values, Math.max(...totals), WIDTH / SAMPLES_SHOWN);
  return (
    <svg class="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <polyline points={line(totals)} />
      <polyline
        points={line(shown.map(({ kinetic }) => kinetic))}
        stroke-dasharray="5 4"
        style={{ stroke: 'var(--bad)' }}
      />
    </svg>
  );
}

function SpeedPlot({ bins }: { bins: Bin[] }) {
  const peak = Math.max(...bins.flatMap(({ balls, expected }) => [balls, expected]));
  const pitch = WIDTH / bins.length;
  return (
    <svg class="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {bins.map(({ balls }, index) => (
        <rect
          key={index}
          x={index * pitch + 1}
          y={HEIGHT - heightOf(balls, peak)}
          width={pitch - 2}
          height={heightOf(balls, peak)}
        />
      ))}
      <polyline
        points={pointsOf(
          bins.map(({ expected }) => expected),
          peak,
          pitch,
        )}
      />
    </svg>
  );
}

export function Plots({ mode: { energies, histogram } }: { mode: PlaygroundMode }) {
  const files = {
    'energy.csv': () =>
      tableOf(
        'seconds,kinetic,potential,total',
        energies.value.map(({ seconds, kinetic, potential }) => [
          seconds,
          kinetic,
          potential,
          kinetic + potential,
        ]),
      ),
    'speeds.csv': () =>
      tableOf(
        'speed_from,speed_to,balls,maxwell_boltzmann',
        histogram.value.map(({ from, to, balls, expected }) => [from, to, balls, expected]),
      ),
  };
  return (
    <Section title={say('balls.plots')}>
      <EnergyPlot energies={energies.value} />
      <Note text={say('balls.energyPlot')} />
      <SpeedPlot bins={histogram.value} />
      <Note text={say('balls.speedPlot')} />
      <Row>
        {Object.entries(files).map(([name, text]) => (
          <Button
            key={name}
            label={verbatim(name)}
            icon="download"
            onClick={() => download(name, text())}
          />
        ))}
      </Row>
    </Section>
  );
}
