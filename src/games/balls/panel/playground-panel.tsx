import { useComputed } from '@preact/signals';
import { clamp } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { download } from '../../../platform/files';
import { allowTilt, offersTilt } from '../../../platform/tilt';
import { Button, IconButton } from '../../../ui/buttons';
import { BareSelect, Choice, Slider, StepSlider, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import { measured } from '../art/measured';
import { TOOLS, type PlaygroundMode } from '../modes/playground';
import { METRE, METRE_A_SECOND, METRE_A_SECOND_SQUARED } from '../rules/labs/units';
import { playgroundFormat } from '../rules/playground/formats';
import { ballsOf } from '../rules/playground/measures';
import { DIALS, EXPERIMENTS, MOST_BALLS, type Experiment } from '../rules/playground/playground';
import type { Chart } from './chart';
import { LAB_KEYS, Pause, SideChoice, SlowAndStep } from './lab-parts';
import { MainPlot } from './main-plot';
import { Pictures } from './pictures';
import { binChart, energyChart, speedChart } from './playground-charts';
import { Plot } from './plot';

const COUNTS = [
  0,
  1,
  2,
  3,
  5,
  8,
  12,
  16,
  24,
  35,
  50,
  75,
  100,
  150,
  200,
  300,
  500,
  750,
  1000,
  1500,
  2000,
  3000,
  4000,
  MOST_BALLS,
];

/**
 * The sliders that have a unit. `size` is that unit in the world's units, and `step` is the slider's step in that
 * unit.
 */
const SCALES = {
  size: { label: say('balls.size'), unit: 'm', size: METRE, step: 0.01, decimals: 2 },
  speed: { label: say('common.speed'), unit: 'm/s', size: METRE_A_SECOND, step: 0.1, decimals: 1 },
  gravity: {
    label: say('balls.gravity'),
    unit: 'm/s²',
    size: METRE_A_SECOND_SQUARED,
    step: 0.2,
    decimals: 1,
  },
};

function status(mode: PlaygroundMode): Notice {
  const { experiment } = mode.playground;
  if (mode.tool.value !== 'balls')
    return tip(mode.tool.value === 'walls' ? say('balls.tipWalls') : say('balls.tipErase'));
  if (experiment !== 'free') return tip(say(`balls.experimentNote.${experiment}`));
  if (mode.slowed.value) return tip(say('balls.slowed'));
  return tip(usingTouch.value ? say('balls.tipBallsTouch') : say('balls.tipBallsMouse'));
}

async function setTilting(mode: PlaygroundMode, isWanted: boolean): Promise<void> {
  if (!isWanted || (await allowTilt())) mode.setTilting(isWanted);
  else mode.tilt(undefined);
}

function Dials({ mode }: { mode: PlaygroundMode }) {
  const { world, size, speed } = mode.playground;
  const { gravityY, restitution } = world.laws;
  const dial = (name: keyof typeof SCALES, value: number) => {
    const { label, unit, size: one, step, decimals } = SCALES[name];
    const { min, max } = DIALS[name];
    const inUnits = (amount: number) => Number((amount / one).toFixed(decimals));
    return (
      <Slider
        label={label}
        range={{ min: inUnits(min), max: inUnits(max) }}
        step={step}
        value={value / one}
        shown={measured(value / one, decimals, unit)}
        onChange={(chosen) => mode.setDial(name, clamp(chosen * one, min, max))}
      />
    );
  };
  return (
    <Section title={say('mode.name.playground')}>
      <StepSlider
        label={say('balls.count')}
        steps={COUNTS}
        value={ballsOf(world).length}
        onChange={(count) => mode.setDial('count', count)}
      />
      {dial('size', size)}
      {dial('speed', speed)}
      {!mode.tilts.value && dial('gravity', gravityY)}
      <Slider
        label={say('balls.bounce')}
        range={DIALS.bounce}
        step={0.05}
        value={restitution}
        shown={say('common.percent', { value: Math.round(100 * restitution) })}
        onChange={(chosen) => mode.setDial('bounce', chosen)}
      />
      {offersTilt && usingTouch.value && (
        <Switch
          label={say('balls.tilt')}
          value={mode.tilts.value}
          onChange={(wanted) => void setTilting(mode, wanted)}
        />
      )}
    </Section>
  );
}

/** The chart that says most about the experiment comes first. */
function chartsOf(mode: PlaygroundMode, experiment: Experiment): (() => Chart)[] {
  const energy = () => energyChart(mode.sampledPlayground.energies);
  const speeds = () => speedChart(mode.sampledPlayground.world, METRE_A_SECOND);
  if (experiment === 'galton')
    return [() => binChart(mode.sampledPlayground.world), energy, speeds];
  return experiment === 'gases' || experiment === 'brownian' ? [speeds, energy] : [energy, speeds];
}

const useExperiment = (mode: PlaygroundMode) => useComputed(() => mode.playground.experiment).value;

function Plots({ mode }: { mode: PlaygroundMode }) {
  const experiment = useExperiment(mode);
  return (
    <Section title={say('balls.plots')}>
      {chartsOf(mode, experiment).map((chart, index) => (
        <Plot key={`${experiment} ${index}`} session={mode.session} chart={chart} />
      ))}
    </Section>
  );
}

/** Free play keeps the whole screen for its field. */
function ExperimentPlot({ mode }: { mode: PlaygroundMode }) {
  const experiment = useExperiment(mode);
  if (experiment === 'free') return null;
  return <MainPlot key={experiment} session={mode.session} charts={chartsOf(mode, experiment)} />;
}

function Options({ mode }: { mode: PlaygroundMode }) {
  return (
    <>
      <Dials mode={mode} />
      <Plots mode={mode} />
      <Section title={say('common.view')}>
        <Choice
          label={say('balls.look')}
          value={mode.view.value.look}
          options={
            [
              ['pictures', say('balls.pictures')],
              ['kind', say('balls.byKind')],
              ['speed', say('common.speed')],
            ] as const
          }
          onChange={(look) => mode.view.patch({ look })}
        />
        <Switch
          label={say('balls.trails')}
          value={mode.view.value.trails}
          onChange={(trails) => mode.view.patch({ trails })}
        />
        <Switch
          label={say('balls.arrows')}
          value={mode.view.value.arrows}
          onChange={(arrows) => mode.view.patch({ arrows })}
        />
      </Section>
      <Pictures library={mode.pictures} />
    </>
  );
}

function Files({ mode }: { mode: PlaygroundMode }) {
  return (
    <>
      <OpenButtons />
      <Button
        label={say('balls.savePlayground')}
        icon="download"
        onClick={() => download('playground.json', playgroundFormat.encode(mode.playground))}
      />
    </>
  );
}

export const playgroundPanel: Panel<PlaygroundMode> = {
  status,
  Score: ({ mode }) => (
    <Stat name="balls" label={say('balls.balls')} value={ballsOf(mode.playground.world).length} />
  ),
  Setup: ({ mode }) => (
    <>
      <SideChoice mode={mode} />
      <div class="dock setup">
        <BareSelect
          label={say('balls.experiment')}
          value={mode.playground.experiment}
          options={EXPERIMENTS.map((each) => [each, say(`balls.experiment.${each}`)] as const)}
          onChange={(chosen) => void mode.start(chosen)}
        />
      </div>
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
  Dock: ({ mode }) => (
    <>
      <ExperimentPlot mode={mode} />
      <div class="dock">
        <Choice
          label={say('balls.tool')}
          value={mode.tool.value}
          options={TOOLS.map((tool) => [tool, say(`balls.${tool}`)] as const)}
          onChange={(tool) => (mode.tool.value = tool)}
        />
        <SlowAndStep mode={mode} />
      </div>
    </>
  ),
  Options,
  Files,
  help: () => ({
    rules: [
      say('balls.tipBallsTouch'),
      say('balls.ruleExact'),
      say('balls.ruleExperiments'),
      say('balls.ruleLinks'),
    ],
    keys: [
      ['← → ↑ ↓', say('balls.keyCursor')],
      ['Enter', say('balls.keyUseTool')],
      ['T', say('balls.tool')],
      ...LAB_KEYS,
    ],
  }),
};
