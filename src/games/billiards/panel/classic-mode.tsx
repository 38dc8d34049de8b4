import { usingTouch } from '../../../platform/device';
import { download } from '../../../platform/files';
import { Button, IconButton } from '../../../ui/buttons';
import { NumberField, StepSlider } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Note, Section, Stat } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import type { Mode } from '../../../ui/mode';
import { tip } from '../../../ui/notice';
import { FACTOR } from '../rules/classic';
import { solidsOf, wallsFrom } from '../rules/layout';
import { LARGEST_FILE, writeObd } from '../rules/obd';
import { ClassicScene } from '../scene/classic-scene';
import { BUNDLED_RECTANGLES, ClassicSession } from './classic-session';
import { handOver, onHandover } from './handover';
import { say } from './messages';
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
      <Section title={common.settings}>
        <StepSlider
          label={common.speed}
          steps={SPEEDS}
          value={stepsPerSecond}
          shown={say.perSecond({ steps: stepsPerSecond })}
          onChange={(steps) => session.setup.patch({ stepsPerSecond: steps })}
        />
        <NumberField
          label={say.factor}
          range={FACTOR}
          value={factor}
          onChange={(chosen) => session.setup.patch({ factor: chosen })}
        />
        <Button label={say.resetTurtles} icon="again" onClick={() => session.resetTurtles()} />
      </Section>
      <Section title={say.table}>
        <Note text={say.rectanglesRead({ count: rectangles.length })} />
        <OpenButtons />
        <Button
          label={say.editCopy}
          icon="pencil"
          onClick={() => handOver('editor', wallsFrom(rectangles))}
        />
        <Button
          label={common.download({ name: 'OBD.TXT' })}
          icon="download"
          onClick={() => download('OBD.TXT', writeObd(rectangles))}
        />
        {!isBundled && (
          <Button
            label={say.firstTable}
            onClick={() => session.setRectangles(BUNDLED_RECTANGLES)}
          />
        )}
      </Section>
    </>
  );
}

export const mode: Mode = {
  scene: () => new ClassicScene(session),
  status: () => tip(usingTouch.value ? say.classicTipTouch : say.classicTipMouse),
  Score: () => (
    <>
      <Stat name="turtles" label={say.turtles} value={session.table.value.turtles.length} />
      <Stat name="remaining" label={say.remaining} value={session.remaining.value} />
    </>
  ),
  Actions: () => (
    <>
      <IconButton label={say.addTurtle} icon="plus" onClick={() => session.addAnywhere()} />
      <IconButton
        label={say.stopAll}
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
    rules: [say.rulePull, say.ruleClassicJourney, say.ruleClassicTurn],
    keys: () => [
      ['Space', say.keyPick],
      ['← →', say.keyAim],
      ['↑ ↓', say.keyPower],
      ['Shift', say.keyFine],
      ['Enter', say.keyShoot],
      ['N', say.addTurtle],
      ['S', say.stopAll],
    ],
  },
};
