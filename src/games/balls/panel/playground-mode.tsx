import { numeral, say } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { download } from '../../../platform/files';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Choice, Select, Slider, StepSlider, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { tip, type Notice } from '../../../ui/notice';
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
import { PlaygroundScene } from '../scene/playground-scene';
import { LARGEST_PICTURE, Pictures } from './pictures';
import { PlaygroundSession, TOOLS } from './playground-session';
import { Plots } from './plots';
import { offersTilt } from './tilt';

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

const session = new PlaygroundSession();
const { view } = session;

function status(): Notice {
  const { experiment } = session.playground;
  if (session.tool.value !== 'balls')
    return tip(session.tool.value === 'walls' ? say('balls.tipWalls') : say('balls.tipErase'));
  if (experiment !== 'free') return tip(say(`balls.experimentNote.${experiment}`));
  if (session.slowed.value) return tip(say('balls.slowed'));
  return tip(usingTouch.value ? say('balls.tipBallsTouch') : say('balls.tipBallsMouse'));
}

function Dials() {
  const { world, size, speed, experiment } = session.playground;
  const { gravityY, restitution } = world.laws;
  const setLaws = (laws: Partial<typeof world.laws>) =>
    session.change(() => Object.assign(world.laws, laws));
  const percent = (fraction: number) =>
    say('common.percent', { value: Math.round(100 * fraction) });
  return (
    <Section title={say('common.settings')}>
      <Select
        label={say('balls.experiment')}
        value={experiment}
        options={EXPERIMENTS.map((each) => [each, say(`balls.experiment.${each}`)] as const)}
        onChange={(chosen) => void session.start(chosen)}
      />
      <StepSlider
        label={say('balls.count')}
        steps={COUNTS}
        value={ballsOf(world).length}
        onChange={(count) => session.change((playground) => setCount(playground, count))}
      />
      <Slider
        label={say('balls.size')}
        range={DIALS.size}
        value={size}
        shown={numeral(size, 0)}
        onChange={(chosen) => session.change((playground) => resize(playground, chosen))}
      />
      <Slider
        label={say('common.speed')}
        range={DIALS.speed}
        step={0.5}
        value={speed}
        onChange={(chosen) => session.change((playground) => setSpeed(playground, chosen))}
      />
      {!session.tilts.value && (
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
          value={session.tilts.value}
          onChange={(wanted) => void session.setTilting(wanted)}
        />
      )}
    </Section>
  );
}

function Panel() {
  return (
    <>
      <Dials />
      <Plots session={session} />
      <Section title={say('common.view')}>
        <Choice
          label={say('balls.look')}
          value={view.value.look}
          options={
            [
              ['pictures', say('balls.pictures')],
              ['kind', say('balls.byKind')],
              ['speed', say('common.speed')],
            ] as const
          }
          onChange={(look) => view.patch({ look })}
        />
        <Switch
          label={say('balls.trails')}
          value={view.value.trails}
          onChange={(trails) => view.patch({ trails })}
        />
        <Switch
          label={say('balls.arrows')}
          value={view.value.arrows}
          onChange={(arrows) => view.patch({ arrows })}
        />
      </Section>
      <Pictures />
      <Section title={say('common.files')}>
        <OpenButtons />
        <Button
          label={say('balls.savePlayground')}
          icon="download"
          onClick={() => download('playground.json', playgroundFormat.encode(session.playground))}
        />
      </Section>
    </>
  );
}

export const mode: Mode = {
  scene: () => new PlaygroundScene(session),
  status,
  Score: () => (
    <Stat
      name="balls"
      label={say('balls.balls')}
      value={ballsOf(session.playground.world).length}
    />
  ),
  Actions: () => (
    <>
      <PauseButton paused={view.value.paused} onClick={() => session.togglePause()} />
      <IconButton
        label={say('balls.startOver')}
        icon="again"
        onClick={() => void session.start(session.playground.experiment)}
      />
    </>
  ),
  Dock: () => (
    <div class="dock">
      <Choice
        label={say('balls.tool')}
        value={session.tool.value}
        options={TOOLS.map((tool) => [tool, say(`balls.${tool}`)] as const)}
        onChange={(tool) => (session.tool.value = tool)}
      />
      <IconButton
        label={say('balls.slow')}
        icon="slow"
        pressed={view.value.slow}
        onClick={() => view.patch({ slow: !view.value.slow })}
      />
      <IconButton label={say('balls.oneStep')} icon="step" onClick={() => session.stepOnce()} />
    </div>
  ),
  Panel,
  files: { maxBytes: LARGEST_PICTURE, open: (file) => session.openFile(file) },
  shared: () => ({
    name: 'playground.json',
    content: playgroundFormat.encode(session.playground),
  }),
  help: {
    rules: [say('balls.tipBallsTouch'), say('balls.ruleExact'), say('balls.ruleExperiments')],
    keys: () => [
      ['← → ↑ ↓', say('balls.keyCursor')],
      ['Enter', say('balls.keyUseTool')],
      ['T', say('balls.tool')],
      ['Space', say('common.pause')],
      ['.', say('balls.oneStep')],
      ['S', say('balls.slow')],
    ],
  },
};
