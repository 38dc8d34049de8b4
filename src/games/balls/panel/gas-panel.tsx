import { useComputed } from '@preact/signals';
import { numeral, say, verbatim, type Phrase } from '../../../core/language/phrase';
import { download } from '../../../platform/files';
import { t } from '../../../platform/language';
import { Button, IconButton } from '../../../ui/buttons';
import { BareSelect, Choice, Slider, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Note, Section, Stat } from '../../../ui/layout';
import { tip } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import { SIDE_NAMES, type GasMode } from '../modes/gas';
import { KIND_NAMES, particlesOf, temperatureOf } from '../rules/gas/gas';
import { readGauge } from '../rules/gas/gauge';
import { nkT, pressureOf } from '../rules/gas/step';
import { METRE_A_SECOND, NANOMETRE } from '../rules/gas/units';
import { areaOf, GAS_EXPERIMENTS, leastPiston, PISTON, SIDES } from '../rules/gas/vessel';
import { pressureChart, temperatureChart } from './gas-charts';
import { LAB_KEYS, measured, Pause, SideChoice, SlowAndStep } from './lab-parts';
import { speedChart } from './playground-charts';
import { Plot } from './plot';

interface Props {
  mode: GasMode;
}

/** Formats a measurement, or gives a dash if it cannot be measured yet. */
const reading = (value: number, decimals: number, unit?: string) =>
  Number.isFinite(value)
    ? t(unit ? measured(value, decimals, unit) : numeral(value, decimals))
    : '–';

function Sides({ mode: { gas } }: Props) {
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
                {reading(temperatureOf(gas.world, particlesOf(gas, { side })), 0)}
              </td>
              <td data-stat={`pressure-${name}`}>
                {reading(readGauge(gas.gauge, side).pressure, 2)}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

// The gas changes four times a second. `useComputed` draws a control again only when its own value changes.
const useIsDivided = (mode: GasMode) => useComputed(() => mode.gas.divider !== undefined).value;

function Setup({ mode }: Props) {
  const experiment = useComputed(() => mode.gas.experiment).value;
  const isDivided = useIsDivided(mode);
  return (
    <>
      <SideChoice mode={mode} />
      <div class="dock setup gas-setup">
        <BareSelect
          label={say('balls.experiment')}
          value={experiment}
          options={GAS_EXPERIMENTS.map(
            (each) => [each, say(`balls.gasExperiment.${each}`)] as const,
          )}
          onChange={(chosen) => void mode.start(chosen)}
        />
        {isDivided && (
          <Choice
            label={say('balls.servedSide')}
            value={mode.sideName.value}
            options={SIDE_NAMES.map((name) => [name, verbatim(name)] as const)}
            onChange={(name) => (mode.sideName.value = name)}
          />
        )}
        <SlowAndStep mode={mode} />
      </div>
    </>
  );
}

const Dock = ({ mode }: Props) => (
  <div class="bench">
    <div class="dock gas-controls">
      {KIND_NAMES.map((kind) => (
        <Button
          key={kind}
          label={say(`balls.kind.${kind}`)}
          icon="plus"
          onClick={() => mode.pump(kind)}
        />
      ))}
      <Button label={say('balls.heat')} icon="flame" onClick={() => mode.heat(1)} />
      <Button label={say('balls.cool')} icon="frost" onClick={() => mode.heat(-1)} />
      <Button
        label={say('balls.divider')}
        icon="divider"
        pressed={useIsDivided(mode)}
        onClick={() => mode.toggleDivider()}
      />
    </div>
    <Sides mode={mode} />
  </div>
);

function Law({ mode: { gas } }: Props) {
  const { hits } = readGauge(gas.gauge);
  const area = areaOf(gas);
  return (
    <Section title={say('balls.gasLaw')}>
      <Stat name="area" label={say('balls.area')} value={reading(area, 0, 'nm²')} />
      <Stat
        name="pa"
        label={say('balls.pressureTimesArea')}
        value={reading(pressureOf(gas) * area, 0, 'zJ')}
      />
      <Stat name="nkt" label={verbatim('N·k·T')} value={reading(nkT(gas), 0, 'zJ')} />
      <Note text={say('balls.measuredFrom', { hits })} />
      {gas.divider !== undefined && <Note text={say('balls.dividedPressure')} />}
    </Section>
  );
}

function Piston({ mode }: Props) {
  const least = useComputed(() => leastPiston(mode.gas)).value;
  const place = useComputed(() => mode.gas.piston).value;
  const target = useComputed(() => mode.gas.target).value;
  const isSlow = useComputed(() => mode.gas.isSlow).value;
  return (
    <Section title={say('balls.piston')}>
      <Slider
        label={say('balls.boxLength')}
        range={{ min: Math.ceil(least / NANOMETRE), max: PISTON.max / NANOMETRE }}
        value={target / NANOMETRE}
        shown={measured(place / NANOMETRE, 0, 'nm')}
        onChange={(length) => mode.aimPiston(length * NANOMETRE)}
      />
      <Switch
        label={say('balls.slowPiston')}
        value={isSlow}
        onChange={(isSlow) => mode.setSlowPiston(isSlow)}
      />
      <Button label={say('balls.letOut')} icon="minus" onClick={() => mode.letOut()} />
    </Section>
  );
}

function tipFor({ gas, slowed }: GasMode): Phrase {
  if (slowed.value) return say('balls.slowed');
  if (gas.target < gas.piston && !gas.isSlow) return say('balls.quickPiston');
  return say(`balls.gasNote.${gas.experiment}`);
}

export const gasPanel: Panel<GasMode> = {
  status: (mode) => tip(tipFor(mode)),
  Score: ({ mode: { gas } }) => (
    <>
      <Stat name="particles" label={verbatim('N')} value={gas.world.count} />
      <Stat
        name="temperature"
        label={verbatim('T')}
        value={reading(temperatureOf(gas.world, particlesOf(gas)), 0, 'K')}
      />
      <Stat name="pressure" label={verbatim('p')} value={reading(pressureOf(gas), 2, 'mN/m')} />
    </>
  ),
  Actions: ({ mode }) => (
    <>
      <Pause mode={mode} />
      <IconButton
        label={say('balls.startOver')}
        icon="again"
        onClick={() => void mode.startOver()}
      />
    </>
  ),
  Setup,
  Dock,
  Options: ({ mode }) => (
    <>
      <Law mode={mode} />
      <Piston mode={mode} />
      <Section title={say('balls.plots')}>
        <Plot session={mode.session} chart={() => temperatureChart(mode.gas.readings)} />
        <Plot session={mode.session} chart={() => pressureChart(mode.gas.readings)} />
        <Plot session={mode.session} chart={() => speedChart(mode.gas.world, METRE_A_SECOND)} />
      </Section>
    </>
  ),
  Files: ({ mode }) => (
    <>
      <OpenButtons />
      <Button
        label={say('balls.saveSetUp')}
        icon="download"
        onClick={() => download('gas.json', mode.shared().content)}
      />
    </>
  ),
  help: () => ({
    rules: [
      say('balls.ruleGas'),
      say('balls.ruleGauge'),
      say('balls.ruleGasUnits'),
      say('balls.ruleLinks'),
    ],
    keys: [
      ['← → ↑ ↓', say('balls.piston')],
      ['1 2', say('balls.keyPump')],
      ['H', say('balls.heat')],
      ['C', say('balls.cool')],
      ['D', say('balls.divider')],
      ['A B', say('balls.servedSide')],
      ...LAB_KEYS,
    ],
  }),
};
