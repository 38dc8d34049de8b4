import { say } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { download } from '../../../platform/files';
import { t } from '../../../platform/language';
import { Button, IconButton, OtherModeButton } from '../../../ui/buttons';
import { StepSlider } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Note, Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import { NumberField } from '../../../ui/number-field';
import type { Panel } from '../../../ui/panel';
import type { ClassicMode } from '../modes/classic';
import { BUNDLED_RECTANGLES } from '../modes/sandbox';
import { FACTOR } from '../rules/classic/classic';
import { writeObd } from '../rules/classic/obd';

const SPEEDS = [60, 150, 300, 600, 1200, 2400, 6000, 12_000];

const isEmpty = ({ session }: ClassicMode) => session.state.turtles.length === 0;

const howToMakeTurtle = () =>
  say(usingTouch.value ? 'billiards.classicFirstTouch' : 'billiards.classicFirstMouse');

function status(mode: ClassicMode): Notice {
  if (isEmpty(mode)) return tip(say('billiards.classicEmpty'));
  return tip(say(usingTouch.value ? 'billiards.classicTipTouch' : 'billiards.classicTipMouse'));
}

function Options({ mode }: { mode: ClassicMode }) {
  const { factor, stepsPerSecond } = mode.setup.value;
  const { rectangles } = mode.session.state.obstacles;
  const isBundled = writeObd(rectangles) === writeObd(BUNDLED_RECTANGLES);
  return (
    <>
      <Section title={say('billiards.turtles')}>
        <StepSlider
          label={say('common.speed')}
          steps={SPEEDS}
          value={stepsPerSecond}
          shown={say('billiards.perSecond', { steps: stepsPerSecond })}
          onChange={(steps) => mode.setup.patch({ stepsPerSecond: steps })}
        />
        <NumberField
          label={say('billiards.factor')}
          range={FACTOR}
          value={factor}
          onChange={(chosen) => mode.setup.patch({ factor: chosen })}
        />
        <Button
          label={say('billiards.resetTurtles')}
          icon="again"
          disabled={isEmpty(mode)}
          onClick={() => void mode.resetTurtles()}
        />
      </Section>
      <Section title={say('billiards.table')}>
        <Note text={say('billiards.rectanglesRead', { count: rectangles.length })} />

        <OtherModeButton
          label={say('billiards.editCopy')}
          icon="pencil"
          onClick={() => mode.editCopy()}
        />

        {!isBundled && (
          <Button
            label={say('billiards.firstTable')}
            onClick={() => void mode.setRectangles(BUNDLED_RECTANGLES, { kind: 'fresh' })}
          />
        )}
      </Section>
    </>
  );
}

export const classicPanel: Panel<ClassicMode> = {
  status,
  Overlay: ({ mode }) => (isEmpty(mode) ? <p class="field-hint">{t(howToMakeTurtle())}</p> : null),
  Score: ({ mode }) => (
    <>
      <Stat
        name="turtles"
        label={say('billiards.turtles')}
        value={mode.session.state.turtles.length}
      />
      <Stat name="remaining" label={say('billiards.remaining')} value={mode.remaining.value} />
    </>
  ),
  Actions: ({ mode }) => (
    <>
      <IconButton
        label={say('billiards.addTurtle')}
        icon="plus"
        onClick={() => mode.addAnywhere()}
      />
      <IconButton
        label={say('billiards.stopAll')}
        icon="stop"
        disabled={mode.remaining.value === 0}
        onClick={() => mode.stopAll()}
      />
    </>
  ),
  Options,
  Files: ({ mode }) => (
    <>
      <OpenButtons />
      <Button
        label={say('common.download', { name: 'OBD.TXT' })}
        icon="download"
        onClick={() => download('OBD.TXT', writeObd(mode.session.state.obstacles.rectangles))}
      />
    </>
  ),
  help: () => ({
    rules: [
      say('billiards.rulePull'),
      say('billiards.ruleClassicJourney'),
      say('billiards.ruleClassicTurn'),
    ],
    keys: [
      ['Space', say('billiards.keyPick')],
      ['← →', say('billiards.keyAim')],
      ['↑ ↓', say('billiards.keyPower')],
      ['Shift', say('billiards.keyFine')],
      ['Enter', say('billiards.keyShoot')],
      ['N', say('billiards.addTurtle')],
      ['S', say('billiards.stopAll')],
    ],
  }),
};
