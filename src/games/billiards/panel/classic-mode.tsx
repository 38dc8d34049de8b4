import { say } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { download } from '../../../platform/files';
import { Button, IconButton } from '../../../ui/buttons';
import { NumberField, StepSlider } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Note, Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { tip } from '../../../ui/notice';
import { FACTOR } from '../rules/classic';
import { solidsOf, wallsFrom } from '../rules/layout';
import { LARGEST_FILE, writeObd } from '../rules/obd';
import { ClassicScene } from '../scene/classic-scene';
import { BUNDLED_RECTANGLES, ClassicSession } from './classic-session';
import { handOver, onHandover } from './handover';
import { openObd } from './open-obd';

const SPEEDS = [60, 150, 300, 600, 1200, 2400, 6000, 12_000];

const session = new ClassicSession();
onHandover('classic', (layout) =>
  session.setRectangles(
    solidsOf(layout).map(({ x, y, width, height }) => ({ x, y, width, height })),
  ),
);

function Panel() {
  const { factor, stepsPerSecond } = session.setup.value;
  const { rectangles } = session.table.value.obstacles;
  const isBundled = writeObd(rectangles) === writeObd(BUNDLED_RECTANGLES);
  return (
    <>
      <Section title={say('common.settings')}>
        <StepSlider
          label={say('common.speed')}
          steps={SPEEDS}
          value={stepsPerSecond}
          shown={say('billiards.perSecond', { steps: stepsPerSecond })}
          onChange={(steps) => session.setup.patch({ stepsPerSecond: steps })}
        />
        <NumberField
          label={say('billiards.factor')}
          range={FACTOR}
          value={factor}
          onChange={(chosen) => session.setup.patch({ factor: chosen })}
        />
        <Button
          label={say('billiards.resetTurtles')}
          icon="again"
          onClick={() => session.resetTurtles()}
        />
      </Section>
      <Section title={say('billiards.table')}>
        <Note text={say('billiards.rectanglesRead', { count: rectangles.length })} />
        <OpenButtons />
        <Button
          label={say('billiards.editCopy')}
          icon="pencil"
          onClick={() => handOver('editor', wallsFrom(rectangles))}
        />
        <Button
          label={say('common.download', { name: 'OBD.TXT' })}
          icon="download"
          onClick={() => download('OBD.TXT', writeObd(rectangles))}
        />
        {!isBundled && (
          <Button
            label={say('billiards.firstTable')}
            onClick={() => session.setRectangles(BUNDLED_RECTANGLES)}
          />
        )}
      </Section>
    </>
  );
}

export const mode: Mode = {
  scene: () => new ClassicScene(session),
  status: () =>
    tip(usingTouch.value ? say('billiards.classicTipTouch') : say('billiards.classicTipMouse')),
  Score: () => (
    <>
      <Stat
        name="turtles"
        label={say('billiards.turtles')}
        value={session.table.value.turtles.length}
      />
      <Stat name="remaining" label={say('billiards.remaining')} value={session.remaining.value} />
    </>
  ),
  Actions: () => (
    <>
      <IconButton
        label={say('billiards.addTurtle')}
        icon="plus"
        onClick={() => session.addAnywhere()}
      />
      <IconButton
        label={say('billiards.stopAll')}
        icon="stop"
        disabled={session.remaining.value === 0}
        onClick={() => session.stopAll()}
      />
    </>
  ),
  Panel,
  files: {
    maxBytes: LARGEST_FILE,
    open: (file) => openObd(file.text(), (rectangles) => session.setRectangles(rectangles)),
  },
  shared: () => ({
    name: 'OBD.TXT',
    content: writeObd(session.table.value.obstacles.rectangles),
  }),
  help: {
    rules: [
      say('billiards.rulePull'),
      say('billiards.ruleClassicJourney'),
      say('billiards.ruleClassicTurn'),
    ],
    keys: () => [
      ['Space', say('billiards.keyPick')],
      ['← →', say('billiards.keyAim')],
      ['↑ ↓', say('billiards.keyPower')],
      ['Shift', say('billiards.keyFine')],
      ['Enter', say('billiards.keyShoot')],
      ['N', say('billiards.addTurtle')],
      ['S', say('billiards.stopAll')],
    ],
  },
};
