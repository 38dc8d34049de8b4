import { useComputed } from '@preact/signals';
import { say, verbatim, type Phrase } from '../../../core/language/phrase';
import { download } from '../../../platform/files';
import { t } from '../../../platform/language';
import { Button, IconButton } from '../../../ui/buttons';
import { BareSelect, Choice, Slider, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Note, Section, Stat } from '../../../ui/layout';
import { tip } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import { figure } from '../art/figure';
import { measured } from '../art/measured';
import { SIDE_NAMES, type GasMode } from '../modes/gas';
import {
  KIND_NAMES,
  particlesAtPiston,
  particlesOf,
  temperatureOf,
  type Gas,
} from '../rules/gas/gas';
import { blockingStop, isPistonFree } from '../rules/gas/hold';
import { hasTooFewHits } from '../rules/gas/points';
import { pressureOf } from '../rules/gas/step';
import { METRE_A_SECOND, NANOMETRE } from '../rules/gas/units';
import {
  GAS_EXPERIMENTS,
  HOLDS,
  leastPiston,
  PISTON,
  type GasExperiment,
  type Hold,
} from '../rules/gas/vessel';
import type { Chart } from './chart';
import { pressureChart, temperatureChart } from './gas-charts';
import { Law, PointTables, Sides } from './gas-tables';
import { LAB_KEYS, Pause, SideChoice, SlowAndStep } from './lab-parts';
import { MainPlot } from './main-plot';
import { speedChart } from './playground-charts';
import { DownloadButton, Plot } from './plot';
import { pointChart, type HeldQuantity } from './point-charts';

/** In mN/m: the range of the slider for the held pressure. */
const HELD_PRESSURE = { min: 0.1, max: 6 };

interface Props {
  mode: GasMode;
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

const useHold = (mode: GasMode) => useComputed(() => mode.gas.hold).value;
const useHasPoints = (mode: GasMode) => useComputed(() => mode.gas.points.length > 0).value;

/** These experiments are about the temperature, and the others about the gas laws. */
const isAboutHeat = (experiment: GasExperiment) =>
  experiment === 'mix' || experiment === 'squeeze' || experiment === 'vacuum';

/** The law whose plot suits a hold. With nothing held, it is pressure against area. */
const lawOf = (hold: Hold): HeldQuantity => (hold === 'nothing' ? 'temperature' : hold);

const chartsWithoutPoints = (mode: GasMode): (() => Chart)[] => [
  () => temperatureChart(mode.gas.readings),
  () => pressureChart(mode.gas.readings),
  () => speedChart(mode.gas.world, METRE_A_SECOND),
];

/** The plot begins with the law of the hold, or with the temperatures where the experiment is about those. */
function GasPlot({ mode }: Props) {
  const hold = useHold(mode);
  const beginsWithHeat = useComputed(
    () => mode.gas.hold === 'nothing' && isAboutHeat(mode.gas.experiment),
  ).value;
  const laws = [...new Set([hold, ...HOLDS].map(lawOf))].map(
    (law) => () => pointChart(mode.gas.points, law),
  );
  const others = chartsWithoutPoints(mode);
  return (
    <MainPlot
      key={`${hold} ${beginsWithHeat}`}
      session={mode.session}
      charts={beginsWithHeat ? [...others, ...laws] : [...laws, ...others]}
    >
      <IconButton
        label={say('balls.clearPoints')}
        icon="trash"
        disabled={!useHasPoints(mode)}
        onClick={() => void mode.clearPoints()}
      />
    </MainPlot>
  );
}

const Dock = ({ mode }: Props) => (
  <>
    <GasPlot mode={mode} />
    <div class="bench gas-bench">
      <Sides mode={mode} />
      <div class="dock hold">
        <span aria-hidden="true">{t(say('balls.holdConstant'))}</span>
        <Choice
          label={say('balls.holdConstant')}
          value={useHold(mode)}
          options={HOLDS.map((hold) => [hold, say(`balls.hold.${hold}`)] as const)}
          onChange={(hold) => mode.hold(hold)}
        />
      </div>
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
    </div>
  </>
);

function Points({ mode }: Props) {
  const law = lawOf(useHold(mode));
  const hasPoints = useHasPoints(mode);
  return (
    <Section title={say('balls.points')}>
      <Plot key={law} session={mode.session} chart={() => pointChart(mode.gas.points, law)} />
      {!hasPoints && <Note text={say('balls.rulePoints')} />}
      <PointTables mode={mode} />
      <Button
        label={say('balls.clearPoints')}
        icon="trash"
        disabled={!hasPoints}
        onClick={() => void mode.clearPoints()}
      />
    </Section>
  );
}

function Piston({ mode }: Props) {
  const least = useComputed(() => leastPiston(mode.gas)).value;
  const place = useComputed(() => mode.gas.piston).value;
  const target = useComputed(() => mode.gas.target).value;
  const isSlow = useComputed(() => mode.gas.isSlow).value;
  const hold = useHold(mode);
  const held = useComputed(() => mode.gas.heldPressure).value;
  return (
    <Section title={say('balls.piston')}>
      {hold === 'area' && <Note text={say('balls.pistonLocked')} />}
      {hold === 'pressure' && (
        <Slider
          label={say('balls.heldPressure')}
          range={HELD_PRESSURE}
          step={0.05}
          value={held ?? HELD_PRESSURE.min}
          shown={verbatim(figure(held ?? NaN, 2, 'mN/m'))}
          onChange={(pressure) => mode.setHeldPressure(pressure)}
        />
      )}
      {isPistonFree({ hold }) && (
        <Slider
          label={say('balls.boxLength')}
          range={{ min: Math.ceil(least / NANOMETRE), max: PISTON.max / NANOMETRE }}
          value={target / NANOMETRE}
          shown={measured(place / NANOMETRE, 0, 'nm')}
          onChange={(length) => mode.aimPiston(length * NANOMETRE)}
        />
      )}
      <Switch
        label={say('balls.slowPiston')}
        value={isSlow}
        onChange={(isSlow) => mode.setSlowPiston(isSlow)}
      />
      <Button label={say('balls.letOut')} icon="minus" onClick={() => mode.letOut()} />
    </Section>
  );
}

function tipForHold(gas: Gas, hold: HeldQuantity): Phrase {
  const stop = blockingStop(gas);
  if (gas.world.count === 0 || (hold === 'pressure' && particlesAtPiston(gas).length === 0))
    return say('balls.noGas');
  if (stop) return say(`balls.atStop.${stop}`);
  if (gas.divider !== undefined) return say('balls.noPointsDivided');
  return hasTooFewHits(gas) ? say('balls.tooFewHits') : say(`balls.holdNote.${hold}`);
}

function tipFor({ gas, slowed }: GasMode): Phrase {
  const { hold, experiment } = gas;
  if (slowed.value) return say('balls.slowed');
  if (hold !== 'nothing') return tipForHold(gas, hold);
  if (gas.target < gas.piston && !gas.isSlow) return say('balls.quickPiston');
  return say(`balls.gasNote.${isAboutHeat(experiment) ? experiment : 'law'}`);
}

export const gasPanel: Panel<GasMode> = {
  status: (mode) => tip(tipFor(mode)),
  Score: ({ mode: { gas } }) => (
    <>
      <Stat name="particles" label={verbatim('N')} value={gas.world.count} />
      <Stat
        name="temperature"
        label={verbatim('T')}
        value={figure(temperatureOf(gas.world, particlesOf(gas)), 0, 'K')}
      />
      <Stat name="pressure" label={verbatim('p')} value={figure(pressureOf(gas), 2, 'mN/m')} />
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
      <Points mode={mode} />
      <Section title={say('balls.plots')}>
        {chartsWithoutPoints(mode).map((chart, index) => (
          <Plot key={index} session={mode.session} chart={chart} />
        ))}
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
      <DownloadButton chart={() => pointChart(mode.gas.points, 'temperature')} />
    </>
  ),
  help: () => ({
    rules: [
      say('balls.ruleGas'),
      say('balls.ruleHold'),
      say('balls.ruleGauge'),
      say('balls.rulePoints'),
      say('balls.ruleGasUnits'),
      say('balls.ruleLinks'),
    ],
    keys: [
      ['← → ↑ ↓', say('balls.piston')],
      ['1 2', say('balls.keyPump')],
      ['H', say('balls.heat')],
      ['C', say('balls.cool')],
      ['K', say('balls.holdConstant')],
      ['D', say('balls.divider')],
      ['A B', say('balls.servedSide')],
      ...LAB_KEYS,
    ],
  }),
};
