import { say } from '../../../core/language/phrase';
import { Button } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { UndoButtons } from '../../../ui/history';
import { Form, Section, Stat } from '../../../ui/layout';
import { tip } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import { DRAW_TOOLS, type DrawMode } from '../modes/draw';
import { noPathText } from '../rules/solving/no-path';
import { MazeFiles } from './files';
import { FileOverlay } from './file-overlay';
import { SizeStat, VIEW_KEYS } from './shared-parts';
import { RecipeSize } from './recipe-size';
import { tabsAt } from './tabs';

export const drawPanel: Panel<DrawMode> = {
  status: (mode) =>
    mode.path.value === 'none'
      ? { kind: 'loss', text: noPathText(mode.maze) }
      : tip(say('maze.tipDraw')),
  Score: ({ mode }) => (
    <>
      <SizeStat maze={mode.maze} />
      <Stat
        name="steps"
        label={say('common.steps')}
        value={mode.path.value instanceof Int32Array ? mode.path.value.length - 1 : '–'}
      />
    </>
  ),
  Actions: ({ mode }) => <UndoButtons history={mode.session.history} />,
  Setup: tabsAt('draw'),
  Overlay: FileOverlay,
  Dock: ({ mode }) => (
    <div class="dock">
      <Choice
        label={say('maze.tool')}
        value={mode.tool.value}
        options={DRAW_TOOLS.map((tool) => [tool, say(`maze.${tool}`)] as const)}
        onChange={(tool) => (mode.tool.value = tool)}
      />
    </div>
  ),
  Options: ({ mode }) => (
    <Section title={say('maze.newMaze')}>
      <Form onSubmit={() => void mode.startBlank()}>
        <RecipeSize setup={mode.setup} />
        <Button label={say('maze.blank')} primary />
      </Form>
    </Section>
  ),
  Files: ({ mode }) => <MazeFiles workshop={mode.session} checker={mode.files} />,
  help: () => ({
    rules: [say('maze.tipDraw'), say('maze.ruleFiles')],
    keys: [
      ['← → ↑ ↓', say('maze.keyCursor')],
      ['Space', say('maze.keyToggle')],
      ['S E', say('maze.keyEnds')],
      ['Z', say('common.undo')],
      ['Y', say('common.redo')],
      ...VIEW_KEYS,
    ],
  }),
};
