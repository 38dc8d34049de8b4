import { say, sentences, verbatim, type Phrase } from '../../../core/language/phrase';
import { download } from '../../../platform/files';
import { Busy } from '../../../ui/busy';
import { Button, IconButton } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import { Choice } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { UndoButtons } from '../../../ui/history';
import { Note, Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import { NumberField } from '../../../ui/number-field';
import type { Panel } from '../../../ui/panel';
import { TOOLS, type AnalyseMode } from '../modes/analyse';
import { CLOSED, FLAG } from '../rules/board/position';
import { stepsOf } from '../rules/hints/hint-steps';
import { clashText } from '../rules/solver/clash';
import './analyse.css';
import { VIEW_KEYS } from './controls';
import { SizeForm } from './size-form';
import { noticeOf } from './walkthrough';

const TOOL_NAMES: Partial<Record<string, Phrase>> = {
  ask: say('mines.analyse.why'),
  [CLOSED]: say('mines.analyse.closed'),
  [FLAG]: say('mines.flag'),
};

function status(mode: AnalyseMode): Notice {
  const reason = noticeOf(mode.walkthrough);
  const { analysed } = mode;
  if (reason) return reason;
  if (mode.isStopped.value)
    return {
      ...tip(say('mines.analyse.stopped')),
      action: { label: say('common.retry'), run: () => void mode.analyse() },
    };
  if (!analysed) return tip(say('common.working'));
  const { position, analysis } = analysed;
  if ('clash' in analysis) {
    const mines = analysis.clash.nearestCount;
    return {
      kind: 'error',
      text: clashText(position, analysis.clash),
      action:
        mines === undefined
          ? undefined
          : {
              label: say('mines.analyse.useCount', { mines }),
              run: () => mode.setMineCount(mines),
            },
    };
  }
  const { safe, mines, guess, odds } = analysis;
  if (guess) return { kind: 'info', text: stepsOf(position, guess, true)[0].text };
  if (safe.length + mines.length === 0) return tip(say('mines.analyse.solved'));
  const wrongFlags = position.flags.filter((cell) => odds.chances[cell] === 0).length;
  return {
    kind: 'info',
    text: sentences(
      say('mines.analyse.found', { safe: safe.length, mines: mines.length }),
      ...(wrongFlags > 0 ? [say('mines.analyse.wrongFlags', { count: wrongFlags })] : []),
      say(odds.exact ? 'mines.analyse.figures' : 'mines.oddsEstimated'),
    ),
    action: { label: say('mines.analyse.explain'), run: () => mode.explain() },
  };
}

function MineCount({ mode }: { mode: AnalyseMode }) {
  const { mineCount, clues } = mode.session.state;
  return (
    <div class="dock setup mine-count">
      <NumberField
        label={say('mines.analyse.allMines')}
        range={{ min: 0, max: clues.length }}
        value={mineCount}
        subject={mode.session.state}
        checkpoint={() => mode.history.checkpoint()}
        onChange={(mines) => mode.setMineCount(mines)}
      />
      <IconButton
        label={say('mines.analyse.fewer')}
        icon="minus"
        onClick={() => mode.setMineCount(mineCount - 1)}
      />
      <IconButton
        label={say('mines.analyse.more')}
        icon="plus"
        onClick={() => mode.setMineCount(mineCount + 1)}
      />
    </div>
  );
}

function askForSize(mode: AnalyseMode): void {
  const { width, height, mineCount } = mode.session.state;
  const first = {
    width: Math.max(2, width),
    height: Math.max(2, height),
    mines: Math.max(1, mineCount),
  };
  openDialog(say('mines.analyse.blank'), () => (
    <SizeForm first={first} onStart={(size) => mode.startBlank(size, size.mines)} />
  ));
}

export const analysePanel: Panel<AnalyseMode> = {
  status,
  Setup: MineCount,
  Score({ mode }) {
    const analysis = mode.analysed?.analysis;
    const found = analysis && 'odds' in analysis ? analysis : undefined;
    return (
      <>
        <Stat
          name="safe"
          label={say('mines.analyse.safeCells')}
          value={found?.safe.length ?? '–'}
        />
        <Stat
          name="certain"
          label={say('mines.analyse.newMines')}
          value={found?.mines.length ?? '–'}
        />
      </>
    );
  },
  Actions: ({ mode }) => (
    <>
      <UndoButtons history={mode.history} />
      <IconButton
        label={say('mines.analyse.blank')}
        icon="fresh"
        onClick={() => askForSize(mode)}
      />
    </>
  ),
  Overlay: ({ mode }) => <Busy work={mode.work} />,
  Dock: ({ mode }) => (
    <div class="dock paints">
      <Choice
        label={say('mines.tapDoes')}
        value={mode.tool.value}
        options={TOOLS.map((tool) => [tool, TOOL_NAMES[tool] ?? verbatim(tool)] as const)}
        onChange={(tool) => (mode.tool.value = tool)}
      />
    </div>
  ),
  Options: () => (
    <Section title={say('mines.analyse.yourOwn')}>
      <Note text={say('mines.analyse.ruleFiles')} />
      <OpenButtons />
    </Section>
  ),
  Files: ({ mode }) => (
    <>
      <OpenButtons />
      <Button
        label={say('common.download', { name: mode.shared().name })}
        icon="download"
        onClick={() => download(mode.shared().name, mode.shared().content)}
      />
    </>
  ),
  help: () => ({
    rules: [
      say('mines.analyse.rulePaint'),
      say('mines.analyse.ruleMarks'),
      say('mines.analyse.ruleFiles'),
    ],
    keys: [
      ['← → ↑ ↓', say('mines.keyCursor')],
      ['0–8', say('mines.analyse.keyNumber')],
      ['X', say('mines.analyse.keyClose')],
      ['F', say('mines.keyFlag')],
      ['Space Enter', say('mines.analyse.keyTool')],
      ['H', say('mines.analyse.explain')],
      ['A', say('mines.keyAround')],
      ['Z', say('common.undo')],
      ['Y', say('common.redo')],
      ...VIEW_KEYS,
    ],
  }),
};
