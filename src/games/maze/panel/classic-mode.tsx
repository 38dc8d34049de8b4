import { say } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { download } from '../../../platform/files';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { SizeFields, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Form, Row, Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { tip, type Notice } from '../../../ui/notice';
import { MATRIX_SIDE } from '../rules/formats';
import { LARGEST_FILE } from '../rules/read';
import { MAZE_FILE, noWay, SOLUTION_FILE, writeMaze } from '../rules/write';
import { ClassicScene } from '../scene/classic-scene';
import { ClassicSession } from './classic-session';
import { sharedMaze } from './files';
import { Overlay, SizeStat, VIEW_KEYS } from './frame';
import { SpeedSlider } from './playback';

const session = new ClassicSession();
const { setup, playback } = session;

function downloadSolution(): void {
  download(SOLUTION_FILE, writeMaze(session.maze.value, session.trace.value?.path));
}

function status(): Notice {
  const path = session.trace.value?.path;
  if (!session.isOver.value)
    return tip(usingTouch.value ? say('maze.classicTipTouch') : say('maze.classicTipMouse'));
  if (!path) return { kind: 'loss', text: noWay(session.maze.value) };
  return { kind: 'win', text: say('maze.shortestWay', { steps: path.length - 1 }) };
}

function Panel() {
  const { pureChance, letters } = setup.value;
  return (
    <>
      <Section title={say('maze.newMaze')}>
        <Form onSubmit={() => session.makeNew()}>
          <Row>
            <SizeFields
              value={setup.value}
              range={MATRIX_SIDE}
              onChange={(size) => setup.patch(size)}
            />
          </Row>
          <Switch
            label={say('maze.pureChance')}
            value={pureChance}
            onChange={(value) => setup.patch({ pureChance: value })}
          />
          <Button label={say('maze.newMaze')} primary />
        </Form>
      </Section>
      <Section title={say('common.view')}>
        <SpeedSlider playback={playback} />
        <Switch
          label={say('maze.letters')}
          value={letters}
          onChange={(value) => setup.patch({ letters: value })}
        />
      </Section>
      <Section title={say('common.files')}>
        <OpenButtons />
        <Button
          label={say('common.download', { name: MAZE_FILE })}
          icon="download"
          onClick={() => download(MAZE_FILE, writeMaze(session.maze.value))}
        />
        <Button
          label={say('common.download', { name: SOLUTION_FILE })}
          icon="download"
          disabled={!session.trace.value?.path}
          onClick={downloadSolution}
        />
      </Section>
    </>
  );
}

export const mode: Mode = {
  scene: () => new ClassicScene(session),
  status,
  Score: () => (
    <>
      <SizeStat maze={session.maze.value} />
      <Stat name="visited" label={say('maze.visited')} value={session.moment.value.step} />
      <Stat
        name="steps"
        label={say('common.steps')}
        value={Math.max(0, session.moment.value.drawn - 1)}
      />
    </>
  ),
  Actions: () => (
    <>
      <PauseButton
        paused={!playback.isMoving || !session.trace.value}
        onClick={() => session.togglePlaying()}
      />
      <IconButton label={say('maze.newMaze')} icon="fresh" onClick={() => session.makeNew()} />
    </>
  ),
  Overlay: () => <Overlay work={session.work} viewport={session.viewport} />,
  Panel,
  files: { maxBytes: LARGEST_FILE.page, open: (file) => session.openFile(file) },
  shared: () => sharedMaze(session.maze.value),
  help: {
    rules: [say('maze.ruleMatrix'), say('maze.ruleSearch'), say('maze.ruleFiles')],
    keys: () => [
      ['Space', say('common.pause')],
      ['N', say('maze.newMaze')],
      ['L', say('maze.letters')],
      ...VIEW_KEYS,
    ],
  },
};
