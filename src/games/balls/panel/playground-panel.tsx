import { numeral, say } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { download } from '../../../platform/files';
import { allowTilt, offersTilt } from '../../../platform/tilt';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Choice, Select, Slider, StepSlider, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import { TOOLS, type PlaygroundMode } from '../modes/playground';
import { playgroundFormat } from '../rules/formats';
import {
  ballsOf,
  DIALS,
  EXPERIMENTS,
  MOST_BALLS,
  resize,
  setCount,
  setSpeed,
} from '../rules/playground';
import { Pictures } from './pictures';
import { Plots } from './plots';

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
  else mode.lean(undefined);
}

function Dials({ mode }: { mode: PlaygroundMode }) {
  const { world, size, speed, experiment } = mode.playground;
  const { gravityY, restitution } = world.laws;
  const setLaws = (laws: Partial<typeof world.laws>) =>
    mode.change(() => Object.assign(world.laws, laws));
  const percent = (fraction: number) =>
    say('common.percent', { value: Math.round(100 * fraction) });
  return (
    <Section title={say('mode.name.playground')}>
      <Select
        label={say('balls.experiment')}
        value={experiment}
        options={EXPERIMENTS.map((each) => [each, say(`balls.experiment.${each}`)] as const)}
        onChange={(chosen) => void mode.start(chosen)}
      />
      <StepSlider
        label={say('balls.count')}
        steps={COUNTS}
        value={ballsOf(world).length}
        onChange={(count) => mode.change((playground) => setCount(playground, count))}
      />
      <Slider
        label={say('balls.size')}
        range={DIALS.size}
        value={size}
        shown={numeral(size, 0)}
        onChange={(chosen) => mode.change((playground) => resize(playground, chosen))}
      />
      <Slider
        label={say('common.speed')}
        range={DIALS.speed}
        step={0.5}
        value={speed}
        onChange={(chosen) => mode.change((playground) => setSpeed(playground, chosen))}
      />
      {!mode.tilts.value && (
        <Slider
          label={say('balls.gravity')}
          range={DIALS.gravity}
          step={0.02}
          value={gravityY}
          shown={percent(gravityY / DIALS.gravity.max)}
          onChange={(chosen) => setLaws({ gravityX: 0, gravityY: chosen })}
        />
      )}
      <Slider
        label={say('balls.bounce')}
        range={DIALS.bounce}
        step={0.05}
        value={restitution}
        shown={percent(restitution)}
        onChange={(chosen) => setLaws({ restitution: chosen })}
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
      <Pictures album={mode.album} />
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
  Actions: ({ mode }) => (
    <>
      <PauseButton paused={mode.session.isPaused} onClick={() => mode.session.togglePause()} />
      <IconButton
        label={say('balls.startOver')}
        icon="again"
        onClick={() => void mode.start(mode.playground.experiment)}
      />
    </>
  ),
  Dock: ({ mode }) => (
    <div class="dock">
      <Choice
        label={say('balls.tool')}
        value={mode.tool.value}
        options={TOOLS.map((tool) => [tool, say(`balls.${tool}`)] as const)}
        onChange={(tool) => (mode.tool.value = tool)}
      />
      <IconButton
        label={say('balls.slow')}
        icon="slow"
        pressed={mode.view.value.slow}
        onClick={() => mode.view.patch({ slow: !mode.view.value.slow })}
      />
      <IconButton label={say('balls.oneStep')} icon="step" onClick={() => mode.stepOnce()} />
    </div>
  ),
  Options,
  Files,
  help: () => ({
    rules: [say('balls.tipBallsTouch'), say('balls.ruleExact'), say('balls.ruleExperiments')],
    keys: [
      ['← → ↑ ↓', say('balls.keyCursor')],
      ['Enter', say('balls.keyUseTool')],
      ['T', say('balls.tool')],
      ['Space', say('common.pause')],
      ['.', say('balls.oneStep')],
      ['S', say('balls.slow')],
    ],
  }),
};
