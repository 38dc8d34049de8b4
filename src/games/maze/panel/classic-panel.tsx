import { say } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { download } from '../../../platform/files';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Switch } from '../../../ui/fields';
import { SizeFields } from '../../../ui/size-fields';
import { OpenButtons } from '../../../ui/files';
import { Form, Row, Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { ClassicMode } from '../modes/classic';
import { handOut } from '../modes/placeholder';
import { MATRIX_SIDE } from '../rules/formats';
import { MAZE_FILE, SOLUTION_FILE, writeMaze } from '../rules/files/write';
import { noPathText } from '../rules/solving/no-path';
import { CheckButton } from './answers';
import { FileOverlay } from './file-overlay';
import { SizeStat, VIEW_KEYS } from './shared-parts';
import { SpeedSlider } from './playback';

function downloadSolution(mode: ClassicMode): void {
  download(SOLUTION_FILE, writeMaze(handOut(mode.maze), mode.trace.value?.path));
}

function status(mode: ClassicMode): Notice {
  const path = mode.trace.value?.path;
  if (!mode.isOver.value)
    return tip(usingTouch.value ? say('maze.classicTipTouch') : say('maze.classicTipMouse'));
  if (!path) return { kind: 'loss', text: noPathText(mode.maze) };
  return { kind: 'win', text: say('maze.shortestWay', { steps: path.length - 1 }) };
}

function Options({ mode }: { mode: ClassicMode }) {
  const { pureChance, letters } = mode.setup.value;
  return (
    <>
      <Section title={say('maze.newMaze')}>
        <Form onSubmit={() => mode.makeNew()}>
          <Row>
            <SizeFields
              value={mode.setup.value}
              range={MATRIX_SIDE}
              onChange={(size) => mode.setup.patch(size)}
            />
          </Row>
          <Switch
            label={say('maze.pureChance')}
            value={pureChance}
            onChange={(value) => mode.setup.patch({ pureChance: value })}
          />
          <Button label={say('maze.newMaze')} primary />
        </Form>
      </Section>
      <Section title={say('common.view')}>
        <SpeedSlider playback={mode.animation} />
        <Switch
          label={say('maze.letters')}
          value={letters}
          onChange={(value) => mode.setup.patch({ letters: value })}
        />
      </Section>
    </>
  );
}

function Files({ mode }: { mode: ClassicMode }) {
  return (
    <>
      <OpenButtons />
      <Button
        label={say('common.download', { name: MAZE_FILE })}
        icon="download"
        onClick={() => download(MAZE_FILE, writeMaze(handOut(mode.maze)))}
      />
      <Button
        label={say('common.download', { name: SOLUTION_FILE })}
        icon="download"
        disabled={!mode.trace.value?.path}
        onClick={() => downloadSolution(mode)}
      />
      <CheckButton checker={mode.files} />
    </>
  );
}

export const classicPanel: Panel<ClassicMode> = {
  status,
  Score: ({ mode }) => (
    <>
      <SizeStat maze={mode.maze} />
      <Stat name="visited" label={say('maze.visited')} value={mode.moment.value.step} />
      <Stat
        name="steps"
        label={say('common.steps')}
        value={Math.max(0, mode.moment.value.drawn - 1)}
      />
    </>
  ),
  Actions: ({ mode }) => (
    <>
      <PauseButton
        paused={!mode.animation.isMoving || !mode.trace.value}
        onClick={() => mode.togglePlaying()}
      />
      <IconButton label={say('maze.newMaze')} icon="fresh" onClick={() => mode.makeNew()} />
    </>
  ),
  Overlay: FileOverlay,
  Options,
  Files,
  help: () => ({
    rules: [say('maze.ruleMatrix'), say('maze.ruleSearch'), say('maze.ruleFiles')],
    keys: [
      ['Space', say('common.pause')],
      ['N', say('maze.newMaze')],
      ['L', say('maze.letters')],
      ...VIEW_KEYS,
    ],
  }),
};
