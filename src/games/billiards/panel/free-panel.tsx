import { say } from '../../../core/language/phrase';
import { paintBox } from '../../../platform/brush';
import { usingTouch } from '../../../platform/device';
import { downloadCanvas } from '../../../platform/files';
import { palette } from '../../../platform/theme';
import { Busy } from '../../../ui/busy';
import { Button, IconButton, OtherModeButton } from '../../../ui/buttons';
import { Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import { tip } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import { paintLayout } from '../art/layout';
import { paintStrokes } from '../art/pen';
import type { FreeMode } from '../modes/free';
import { turtlesLeft } from '../modes/playable';
import { TABLE } from '../rules/table/table';
import { GuideSection, replayNotice, SHOT_KEYS } from './shot-controls';

const PNG_SCALE = 3;

function savePicture(mode: FreeMode): void {
  mode.endLines();
  downloadCanvas(
    'turtle-drawing.png',
    { width: TABLE.width * PNG_SCALE, height: TABLE.height * PNG_SCALE },
    (brush) => {
      brush.setTransform(PNG_SCALE, 0, 0, -PNG_SCALE, -TABLE.x * PNG_SCALE, -TABLE.y * PNG_SCALE);
      paintBox(brush, TABLE, 0, { fill: palette.value.card });
      paintLayout(brush, mode.simulation.layout);
      paintStrokes(brush, mode.session.state.strokes);
    },
  );
}

export const freePanel: Panel<FreeMode> = {
  status: (mode) =>
    replayNotice(mode) ??
    tip(usingTouch.value ? say('billiards.classicTipTouch') : say('billiards.classicTipMouse')),
  Score: ({ mode }) => (
    <Stat name="turtles" label={say('billiards.turtles')} value={turtlesLeft(mode.simulation)} />
  ),
  Overlay: ({ mode }) => <Busy work={mode.work} />,
  Actions: ({ mode }) => (
    <>
      <IconButton
        label={say('billiards.addTurtle')}
        icon="plus"
        onClick={() => mode.addAnywhere()}
      />
      <IconButton
        label={say('billiards.slowReplay')}
        icon="slow"
        disabled={!mode.lastShot.value}
        onClick={() => mode.watchLastShot()}
      />
    </>
  ),
  Options: ({ mode }) => (
    <>
      <Section title={say('billiards.drawing')}>
        <Switch
          label={say('billiards.pen')}
          value={mode.settings.value.pen}
          onChange={(pen) => mode.setPen(pen)}
        />
        <Switch
          label={say('billiards.classicRule')}
          value={mode.simulation.chance !== undefined}
          onChange={(on) => mode.setSchoolRule(on)}
        />

        <Button label={say('billiards.wipe')} icon="trash" onClick={() => void mode.wipe()} />
      </Section>
      <Section title={say('billiards.table')}>
        <Button
          label={say('billiards.clearTable')}
          icon="again"
          onClick={() => void mode.resetTurtles()}
        />
        <OtherModeButton
          label={say('billiards.editCopy')}
          icon="pencil"
          onClick={() => mode.editCopy()}
        />
      </Section>
      <GuideSection play={mode} />
    </>
  ),
  Files: ({ mode }) => (
    <>
      <OpenButtons />
      <Button
        label={say('common.download', { name: 'PNG' })}
        icon="download"
        onClick={() => savePicture(mode)}
      />
    </>
  ),
  help: () => ({
    rules: [
      say('billiards.rulePull'),
      say('billiards.ruleFree'),
      say('billiards.rulePullAnywhere'),
    ],
    keys: [...SHOT_KEYS, ['N', say('billiards.addTurtle')]],
  }),
};
