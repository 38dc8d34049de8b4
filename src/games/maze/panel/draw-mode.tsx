import { say } from '../../../core/phrase';
import { Button } from '../../../ui/buttons';
import { closeDialog, mayReplace } from '../../../ui/dialog';
import { Choice } from '../../../ui/fields';
import { UndoButtons } from '../../../ui/history';
import { Form, Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { tip } from '../../../ui/notice';
import type { Maze } from '../rules/maze';
import { LARGEST_FILE } from '../rules/read';
import { noWay } from '../rules/write';
import { DrawScene } from '../scene/draw-scene';
import { blankMaze, DrawSession } from './draw-session';
import { FilesSection, sharedMaze } from './files';
import { Overlay, SizeStat, VIEW_KEYS } from './frame';
import { onHandover } from './handover';
import { RecipeSize, setup } from './setup';
import { openMaze } from './work';

const session = new DrawSession();
onHandover('draw', (maze) => void takeOver(maze));

async function takeOver(maze: Maze): Promise<void> {
  if (
    await mayReplace(
      session.maze.walls.includes(1),
      say('maze.confirmReplaceDrawing'),
      say('common.replace'),
    )
  )
    session.commit(maze);
}

function startBlank(): void {
  closeDialog();
  session.commit(blankMaze(setup.value.recipe));
}

export const mode: Mode = {
  scene: () => new DrawScene(session),
  status: () =>
    session.way.value === 'none'
      ? { kind: 'loss', text: noWay(session.maze) }
      : tip(say('maze.tipDraw')),
  Score: () => (
    <>
      <SizeStat maze={session.maze} />
      <Stat
        name="steps"
        label={say('common.steps')}
        value={session.way.value instanceof Int32Array ? session.way.value.length - 1 : '–'}
      />
    </>
  ),
  Actions: () => <UndoButtons history={session.history} />,
  Overlay: () => <Overlay work={session.work} viewport={session.viewport} />,
  Dock: () => (
    <div class="dock">
      <Choice
        label={say('maze.tool')}
        value={session.tool.value}
        options={
          [
            ['wall', say('maze.wall')],
            ['erase', say('maze.erase')],
            ['pan', say('maze.pan')],
          ] as const
        }
        onChange={(tool) => (session.tool.value = tool)}
      />
    </div>
  ),
  Panel: () => (
    <>
      <Section title={say('maze.newMaze')}>
        <Form onSubmit={startBlank}>
          <RecipeSize />
          <Button label={say('maze.blank')} primary />
        </Form>
      </Section>
      <FilesSection maze={session.kept.value} opens sendsTo={['solve']} />
    </>
  ),
  files: {
    maxBytes: LARGEST_FILE.page,
    isCareful: true,
    open: (file) => openMaze(session.work, file, takeOver),
  },
  shared: () => sharedMaze(session.maze),
  help: {
    rules: [say('maze.tipDraw'), say('maze.ruleFiles')],
    keys: () => [
      ['← → ↑ ↓', say('maze.keyCursor')],
      ['Space', say('maze.keyToggle')],
      ['S E', say('maze.keyEnds')],
      ['Z', say('common.undo')],
      ['Y', say('common.redo')],
      ...VIEW_KEYS,
    ],
  },
};
