import { useComputed } from '@preact/signals';
import { say, verbatim, type Phrase } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { Note, Section, Stat } from '../../../ui/layout';
import { figure } from '../art/figure';
import { SIDE_NAMES, type GasMode } from '../modes/gas';
import { KIND_NAMES, particlesOf, temperatureOf, type MeasuredPoint } from '../rules/gas/gas';
import { readGauge } from '../rules/gas/gauge';
import { seriesOf } from '../rules/gas/points';
import { nkT, pressureOf } from '../rules/gas/step';
import { areaOf, SIDES } from '../rules/gas/vessel';
import { seriesName } from './point-charts';

interface Props {
  mode: GasMode;
}

export function Sides({ mode: { gas, hasSides } }: Props) {
  if (!hasSides) return null;
  const head = (label: Phrase) => <th scope="col">{t(label)}</th>;
  return (
    <table class="readings sides">
      <thead>
        <tr>
          <td />
          {KIND_NAMES.map((kind) => head(say(`balls.kind.${kind}`)))}
          {head(verbatim('T (K)'))}
          {head(verbatim('p (mN/m)'))}
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => {
          const name = SIDE_NAMES[side].toLowerCase();
          return (
            <tr key={side}>
              <th scope="row">{SIDE_NAMES[side]}</th>
              {KIND_NAMES.map((kind) => (
                <td key={kind} data-stat={`${kind}-${name}`}>
                  {particlesOf(gas, { side, kind }).length}
                </td>
              ))}
              <td data-stat={`temperature-${name}`}>
                {figure(temperatureOf(gas.world, particlesOf(gas, { side })), 0)}
              </td>
              <td data-stat={`pressure-${name}`}>
                {figure(readGauge(gas.gauge, side).pressure, 2)}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Law({ mode: { gas } }: Props) {
  const { hits } = readGauge(gas.gauge);
  const area = areaOf(gas);
  return (
    <Section title={say('balls.gasLaw')}>
      <Stat name="area" label={say('balls.area')} value={figure(area, 0, 'nm²')} />
      <Stat
        name="pa"
        label={say('balls.pressureTimesArea')}
        value={figure(pressureOf(gas) * area, 0, 'zJ')}
      />
      <Stat name="nkt" label={verbatim('N·k·T')} value={figure(nkT(gas), 0, 'zJ')} />
      <Note text={say('balls.measuredFrom', { hits })} />
      {gas.divider !== undefined && <Note text={say('balls.dividedPressure')} />}
    </Section>
  );
}

/** For each hold, the figure that its law keeps constant: its symbol, its unit, and how it is written for a point. */
function constantOf({
  hold,
  pressure,
  area,
  temperature,
}: MeasuredPoint): [string, string, string] {
  if (hold === 'pressure') return ['A/T', 'nm²/K', figure(area / temperature, 2)];
  if (hold === 'area') return ['p/T', 'µN/m/K', figure((1000 * pressure) / temperature, 2)];
  return ['p·A', 'zJ', figure(pressure * area, 0)];
}

/** One table for each series of points, the latest first. */
export function PointTables({ mode }: Props) {
  const points = useComputed(() => mode.gas.points).value;
  const tables = seriesOf(points).map((series, index) => (
    <table key={index} class="readings" data-table="points">
      <caption>{t(seriesName(series[0], true))}</caption>
      <thead>
        <tr>
          {[['T', 'K'], ['A', 'nm²'], ['p', 'mN/m'], constantOf(series[0])].map(
            ([symbol, unit]) => (
              <th key={symbol} scope="col">
                <i>{symbol}</i>
                <small>{unit}</small>
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {series.map((point, row) => (
          <tr key={row}>
            <td>{figure(point.temperature, 0)}</td>
            <td>{figure(point.area, 0)}</td>
            <td>{figure(point.pressure, 2)}</td>
            <td>{constantOf(point)[2]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  ));
  return <>{tables.reverse()}</>;
}
