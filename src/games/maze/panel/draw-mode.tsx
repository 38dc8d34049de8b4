import { Button } from '../../../ui/buttons';
import { closeDialog, mayReplace } from '../../../ui/dialog';
import { Choice } from '../../../ui/fields';
import { UndoButtons } from '../../../ui/history';
import { Form, Section, Stat } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import type { Mode } from '../../../ui/mode';
import { tip } from '../../../ui/notice';
import type { Maze } from '../rules/maze';
import { LARGEST_FILE } from '../rules/read';
import { noWay } from '../rules/write';
import { DrawScene } from '../scene/draw-scene';
import { blankMaze, DrawSession } from './draw-session';
import { say } from './messages';
import { FilesSection, sharedMaze } from './files';
import { Overlay, SizeStat, VIEW_KEYS } from './frame';
import { onHandover } from './handover';
import { setup, RecipeSize } from './setup';
import { openMaze } from './work';

const session = new DrawSession();
onHandover('draw', (maze) => void takeOver(maze));

async function takeOver(maze: Maze): Promise<void> {
  if (await mayReplace(session.maze.walls.includes(1), say.confirmReplaceDrawing, common.replace))
    session.commit(maze);
}

function startBlank(): void {
  closeDialog();
  session.commit(blankMaze(setup.value.recipe));
}

export const mode: Mode = {
  scene: () => new DrawScene(session),
  status: () =>
    session.way.value === 'none' ? { kind: 'loss', text: noWay(session.maze) } : tip(say.tipDraw),
  Score: () => (
    <>
      <SizeStat maze={session.maze} />
      <Stat
        name="steps"
        label={common.steps}
        value={session.way.value instanceof Int32Array ? session.way.value.length - 1 : '–'}
      />
    </>
  ),
  Actions: () => <UndoButtons history={session.history} />,
  Overlay: () => <Overlay work={session.work} viewport={session.viewport} />,
  Dock: () => (
    <div class="dock">
      <Choice
        label={say.tool}
        value={session.tool.value}
        options={
          [
            ['wall', say.wall],
            ['erase', say.erase],
            ['pan', say.pan],
          ] as const
        }
        onChange={(tool) => (session.tool.value = tool)}
      />
    </div>
  ),
  Panel: () => (
    <>
      <Section title={say.newMaze}>
        <Form onSubmit={startBlank}>
          <RecipeSize />
          <Button label={say.blank} primary />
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
    rules: [say.tipDraw, say.ruleFiles],
    keys: () => [
      ['← → ↑ ↓', say.keyCursor],
      ['Space', say.keyToggle],
      ['S E', say.keyEnds],
      ['Z', common.undo],
      ['Y', common.redo],
      ...VIEW_KEYS,
    ],
  },
};
