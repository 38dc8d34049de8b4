import { useComputed, useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { preciseNumeral, say, verbatim } from '../../../core/language/phrase';
import { csvOf } from '../../../core/text/csv';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { download } from '../../../platform/files';
import { language, t } from '../../../platform/language';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Choice, Select, Slider, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Row, Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import { measured } from '../art/measured';
import type { CollisionsMode } from '../modes/collisions';
import { trialFormat } from '../rules/collisions/formats';
import { EXAMPLES, LIMITS, withPlane, type Example } from '../rules/collisions/set-up';
import { askForPrediction, BallFields, ballTitle, showBall } from './collision-forms';
import { BallTable, hitsTable, HitTables } from './collision-tables';
import { LAB_KEYS, SideChoice, SlowAndStep } from './lab-parts';
import { MainPlot } from './main-plot';
import { motionCharts } from './motion-charts';
import { Plot } from './plot';

interface Props {
  mode: CollisionsMode;
}

const EXAMPLE_NAMES = Object.keys(EXAMPLES) as Example[];

const timeOf = ({ step }: CollisionsMode) => measured(step / STEPS_PER_SECOND, 2, 's');

/** The pause button of a plot that fills the screen starts a finished run again, as the one under the table does. */
const playerOf = (mode: CollisionsMode) => ({
  get isPaused() {
    return mode.session.isPaused;
  },
  togglePause: () => mode.togglePlay(),
});

function status(mode: CollisionsMode): Notice {
  const { verdicts } = mode;
  if (verdicts?.every(Boolean)) return { kind: 'win', text: say('balls.predictionHeld') };
  if (verdicts) return { kind: 'info', text: say('balls.predictionFailed') };
  return tip(say(mode.step === 0 ? 'balls.collisionsTip' : 'balls.rewindTip'));
}

function Setup({ mode }: Props) {
  const { setUp } = mode;
  useLayoutEffect(() => {
    mode.onTap = (ball) => showBall(mode, ball);
  }, [mode]);
  return (
    <>
      <SideChoice mode={mode} />
      <div class="dock setup">
        <Choice
          label={say('balls.dimensions')}
          value={setUp.isPlane}
          options={
            [
              [false, say('balls.line')],
              [true, say('balls.plane')],
            ] as const
          }
          onChange={(isPlane) => mode.change(withPlane(setUp, isPlane))}
        />
        <Button
          label={say('balls.predict')}
          icon="hint"
          onClick={() => void askForPrediction(mode)}
        />
      </div>
    </>
  );
}

async function downloadHits(mode: CollisionsMode): Promise<void> {
  if (await mode.runner.complete())
    download('hits.csv', csvOf(hitsTable(mode.run.collisions), language.value));
}

function Transport({ mode }: Props) {
  return (
    <div class="dock transport">
      <IconButton
        label={say('balls.stepBack')}
        icon="stepBack"
        disabled={mode.step === 0}
        onClick={() => mode.seek(mode.step - 1)}
      />
      {mode.session.isPaused && mode.step === 0 ? (
        <IconButton label={say('common.start')} icon="play" onClick={() => mode.togglePlay()} />
      ) : (
        <PauseButton paused={mode.session.isPaused} onClick={() => mode.togglePlay()} />
      )}
      <input
        type="range"
        aria-label={t(say('common.time'))}
        aria-valuetext={t(timeOf(mode))}
        min={0}
        max={mode.lastStep}
        value={mode.step}
        onInput={(event) => mode.seek(event.currentTarget.valueAsNumber)}
      />
      <SlowAndStep mode={mode} />
    </div>
  );
}

/**
 * The two tables stand side by side where there is room. Otherwise one shows at a time, and a hit switches to its
 * table.
 */
function Readouts({ mode }: Props) {
  const hasHit = useComputed(() => mode.collisions.length > 0).value;
  const shown = useSignal<'now' | 'hits'>('now');
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    shown.value = hasHit ? 'hits' : 'now';
    if (!hasHit) box.current?.scrollTo(0, 0);
  }, [hasHit]);
  return (
    <div class="readouts" ref={box} data-shown={shown.value}>
      <Choice
        label={say('balls.tables')}
        value={shown.value}
        options={
          [
            ['now', say('balls.now')],
            ['hits', say('balls.hits')],
          ] as const
        }
        onChange={(chosen) => (shown.value = chosen)}
      />
      <div class="now" tabIndex={0} role="group" aria-label={t(say('balls.now'))}>
        <BallTable mode={mode} />
      </div>
      <div class="hits" tabIndex={0} role="group" aria-label={t(say('balls.hits'))}>
        <HitTables mode={mode} />
      </div>
    </div>
  );
}

function Options({ mode }: Props) {
  const { setUp } = mode;
  const example = EXAMPLE_NAMES.find(
    (name) => JSON.stringify(EXAMPLES[name]) === JSON.stringify(setUp),
  );
  return (
    <>
      <Section title={say('balls.setUp')}>
        <Select
          label={say('balls.experiment')}
          value={example}
          options={[
            ...(example ? [] : [[undefined, say('balls.ownSetUp')] as const]),
            ...EXAMPLE_NAMES.map((name) => [name, say(`balls.example.${name}`)] as const),
          ]}
          onChange={(chosen) => chosen && void mode.start(chosen)}
        />
        <Slider
          label={say('balls.elasticity')}
          range={LIMITS.elasticity}
          step={0.05}
          value={setUp.elasticity}
          shown={preciseNumeral(setUp.elasticity)}
          onChange={(elasticity) => mode.change({ ...setUp, elasticity })}
        />
        <Switch
          label={say('balls.walls')}
          value={setUp.hasWalls}
          onChange={(hasWalls) => mode.change({ ...setUp, hasWalls })}
        />
      </Section>
      {setUp.balls.map((_, index) => (
        <Section key={index} title={ballTitle(index)}>
          <BallFields mode={mode} index={index} />
        </Section>
      ))}
      <Row>
        <Button
          label={say('balls.addBall')}
          icon="plus"
          disabled={setUp.balls.length >= LIMITS.balls.max}
          onClick={() => mode.addBall()}
        />
        <Button
          label={say('balls.removeBall')}
          icon="minus"
          disabled={setUp.balls.length <= LIMITS.balls.min}
          onClick={() => mode.removeBall()}
        />
      </Row>
      <Section title={say('balls.plots')}>
        {motionCharts(mode).map((chart, index) => (
          <Plot key={`${setUp.isPlane} ${index}`} session={playerOf(mode)} chart={chart} />
        ))}
      </Section>
    </>
  );
}

export const collisionsPanel: Panel<CollisionsMode> = {
  status,
  Score: ({ mode }) => (
    <>
      <Stat name="time" label={say('common.time')} value={t(timeOf(mode))} />
      <Stat name="hits" label={say('balls.hits')} value={mode.collisions.length} />
      <Stat
        name="elasticity"
        label={say('balls.elasticity')}
        value={t(preciseNumeral(mode.setUp.elasticity))}
      />
    </>
  ),
  Actions: ({ mode }) => (
    <>
      <IconButton
        label={say('common.undo')}
        icon="undo"
        disabled={!mode.history.canUndo}
        onClick={() => mode.history.undo()}
      />
      <IconButton
        label={say('balls.rewind')}
        icon="rewind"
        disabled={mode.step === 0}
        onClick={() => mode.seek(0)}
      />
    </>
  ),
  Setup,
  Dock: ({ mode }) => (
    <>
      <MainPlot key={mode.setUp.isPlane} session={playerOf(mode)} charts={motionCharts(mode)} />
      <div class="bench collisions-bench">
        <Transport mode={mode} />
        <Readouts mode={mode} />
      </div>
    </>
  ),
  Options,
  Files: ({ mode }) => (
    <>
      <OpenButtons />
      <Button
        label={say('balls.saveSetUp')}
        icon="download"
        onClick={() =>
          download('collisions.json', trialFormat.encode({ setUp: mode.setUp, step: 0 }))
        }
      />
      <Button
        label={verbatim('hits.csv')}
        icon="download"
        onClick={() => void downloadHits(mode)}
      />
    </>
  ),
  shortcuts: (mode) => ({ p: () => void askForPrediction(mode) }),
  help: () => ({
    rules: [
      say('balls.collisionsTip'),
      say('balls.ruleSymbols'),
      say('balls.ruleElasticity'),
      say('balls.ruleLinks'),
    ],
    keys: [
      ...LAB_KEYS,
      [',', say('balls.stepBack')],
      ['R', say('balls.rewind')],
      ['A B C D E', say('balls.keyChoose')],
      ['← → ↑ ↓', say('balls.keyVelocity')],
      ['Shift ← → ↑ ↓', say('balls.keyPlace')],
      ['P', say('balls.predict')],
      ['Z', say('common.undo')],
    ],
  }),
};
