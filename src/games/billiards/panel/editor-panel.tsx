import { useSignal } from '@preact/signals';
import { say, verbatim, type Phrase } from '../../../core/language/phrase';
import { download } from '../../../platform/files';
import { handOver } from '../../../platform/handover';
import { Button, IconButton } from '../../../ui/buttons';
import { BareSelect, Select, Switch, TextField } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { UndoButtons } from '../../../ui/history';
import { Row, Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { EditorMode } from '../modes/editor';
import { canTurn } from '../rules/editor/editing';
import { tableFormat } from '../rules/formats';
import { BOX_KINDS, ROUND_KINDS, SCENERIES, solidsOf } from '../rules/table/layout';
import { writeObd } from '../rules/classic/obd';
import { IDEAS } from '../rules/puzzles/puzzle-tables';
import { puzzlePhase, scoreOf, shotsTaken } from '../rules/physics/round';
import { LONGEST_NAME } from '../rules/table/schemas';
import { pullTip, ReplayButton, replayNotice, THINGS } from './shared';

const TOOLS = (['select', ...BOX_KINDS, ...ROUND_KINDS] as const).map(
  (tool) => [tool, say(`billiards.tool.${tool}`)] as const,
);

function toolTip({ tool: { value: tool } }: EditorMode): Phrase {
  if (tool === 'select') return say('billiards.tipSelect');
  const idea = IDEAS.find(
    (each) => each === (tool === 'switch' ? 'gate' : tool === 'sleeper' ? 'knock' : tool),
  );
  return idea && idea !== 'pull' ? say(`billiards.idea.${idea}`) : say('billiards.tipDraw');
}

/** What a new tool does, what stands in the way of playing the table, or else what the solver makes of it. */
function editingStatus(mode: EditorMode): Notice {
  const verdict = mode.check.verdict.value;
  const fault = mode.fault.value;
  const usedTool = mode.usedTool.value;
  if (fault && (!usedTool || usedTool === mode.tool.value))
    return { kind: 'info', text: fault.text };
  if (!verdict || usedTool !== mode.tool.value) return tip(toolTip(mode));
  const has = (kind: string) => mode.layout.some((item) => item.kind === kind);
  if (!verdict.plan)
    return {
      kind: 'info',
      text: say(
        has('gate') && !has('switch') ? 'billiards.gateNeedsSwitch' : 'billiards.noWayFound',
      ),
    };
  return {
    kind: 'info',
    text: say('billiards.canBeDone', { par: verdict.plan.score }),
    action: { label: say('billiards.showHow'), run: () => mode.showSolution() },
  };
}

function parText({ check, fault }: EditorMode) {
  const verdict = check.verdict.value;
  if (fault.value) return '–';
  return verdict ? (verdict.plan?.score ?? '?') : '…';
}

function status(mode: EditorMode): Notice {
  const trial = mode.trial.value;
  if (!trial) return editingStatus(mode);
  const phase = trial.isRolling.value ? 'playing' : puzzlePhase(trial.round);
  const action = { label: say('billiards.retry'), run: () => mode.startTrial() };
  if (phase === 'playing') return replayNotice(trial) ?? pullTip();
  return phase === 'stuck'
    ? { kind: 'loss', text: say('billiards.stuck'), action }
    : {
        kind: 'win',
        text: say('billiards.trialDone', { shots: scoreOf(trial.round) }),
        action,
      };
}

function Dock({ mode }: { mode: EditorMode }) {
  const trial = mode.trial.value;
  return trial ? (
    <div class="dock">
      <ReplayButton play={trial} />
      <IconButton label={say('billiards.retry')} icon="again" onClick={() => mode.startTrial()} />
      <Button
        label={say('billiards.backToEditing')}
        icon="pencil"
        onClick={() => (mode.trial.value = undefined)}
      />
    </div>
  ) : (
    <div class="dock">
      <div class="field">
        <BareSelect
          label={say('billiards.tool')}
          value={mode.tool.value}
          options={TOOLS}
          onChange={(tool) => (mode.tool.value = tool)}
        />
      </div>
      {mode.selection && canTurn(mode.selection) && (
        <IconButton
          label={say('billiards.turnItem')}
          icon="half"
          onClick={() => mode.turnSelected()}
        />
      )}
      <UndoButtons history={mode.history} />
      <IconButton
        label={say('billiards.removeItem')}
        icon="trash"
        disabled={mode.selected.value < 0}
        onClick={() => mode.removeSelected()}
      />
    </div>
  );
}

/** It shows what is being typed, while the table has the nearest name that is neither empty nor taken. */
function NameField({ mode }: { mode: EditorMode }) {
  const editing = useSignal<{ typed: string; former: string } | undefined>();
  const rename = (typed: string) => {
    editing.value = { typed, former: editing.value?.former ?? mode.table.name };
    mode.rename(typed, editing.value.former);
  };
  return (
    <TextField
      label={say('billiards.name')}
      longest={LONGEST_NAME}
      value={editing.value?.typed ?? mode.table.name}
      onChange={rename}
      onBlur={() => (editing.value = undefined)}
    />
  );
}

function Options({ mode }: { mode: EditorMode }) {
  const { tables, current, snaps } = mode.session.state;
  const { name, layout, scenery = 'garden' } = mode.table;
  return (
    <>
      <Section title={say('billiards.yourTables')}>
        <Select
          label={say('billiards.table')}
          value={current}
          options={tables.map((table, index) => [index, verbatim(table.name)] as const)}
          onChange={(index) => mode.show(index)}
        />
        <NameField key={current} mode={mode} />
        <Select
          label={say('billiards.scenery')}
          value={scenery}
          options={SCENERIES.map((each) => [each, say(`billiards.course.${each}`)] as const)}
          onChange={(chosen) => mode.store({ scenery: chosen })}
        />
        <Row>
          <Button label={say('billiards.newTable')} icon="plus" onClick={() => mode.addTable()} />
          <IconButton
            label={say('common.remove', { name })}
            icon="trash"
            disabled={tables.length === 1}
            onClick={() => void mode.removeTable()}
          />
        </Row>
        <Switch
          label={say('billiards.snap')}
          value={snaps}
          onChange={(on) => mode.setSnapping(on)}
        />
        <Button
          label={say('billiards.toPuzzles')}
          icon="star"
          onClick={() => mode.playAsPuzzle()}
        />
        <Button
          label={say('billiards.toFree')}
          onClick={() => handOver('billiards', 'free', layout)}
        />
        <Button
          label={say('billiards.toClassic')}
          onClick={() => handOver('billiards', 'classic', layout)}
        />
      </Section>
    </>
  );
}

function Files({ mode }: { mode: EditorMode }) {
  const { name, layout } = mode.table;
  return (
    <>
      <OpenButtons />
      <Button
        label={say('billiards.downloadTable')}
        icon="download"
        onClick={() => download(`${name}.json`, tableFormat.encode(mode.table))}
      />
      <Button
        label={say('common.download', { name: 'OBD.TXT' })}
        icon="download"
        onClick={() => download('OBD.TXT', writeObd(solidsOf(layout)))}
      />
    </>
  );
}

export const editorPanel: Panel<EditorMode> = {
  status,
  Score: ({ mode }) =>
    mode.trial.value ? (
      <Stat
        name="shots"
        label={say('billiards.shots')}
        value={shotsTaken(mode.trial.value.round)}
      />
    ) : (
      <>
        <Stat name="items" label={say('billiards.items')} value={mode.layout.length} />
        <Stat name="par" label={say('billiards.par')} value={parText(mode)} />
      </>
    ),
  Actions: ({ mode }) => (
    <IconButton
      label={say('billiards.testPlay')}
      icon="play"
      pressed={mode.trial.value !== undefined}
      onClick={() => (mode.trial.value ? (mode.trial.value = undefined) : mode.startTrial())}
    />
  ),
  Dock,
  Options,
  Files,
  help: () => ({
    rules: [
      say('billiards.tipDraw'),
      say('billiards.tipSelect'),
      say('billiards.ruleTestPlay'),
      say('billiards.ruleTurning'),
      ...THINGS,
    ],
    keys: [
      ['Enter', say('billiards.keyAdd')],
      ['Space', say('billiards.keySelect')],
      ['← → ↑ ↓', say('billiards.keyMove')],
      ['Shift', say('billiards.keyResize')],
      ['Delete', say('billiards.removeItem')],
      ['R', say('billiards.turnItem')],
      ['Z', say('common.undo')],
      ['T', say('billiards.testPlay')],
      ['Esc', say('billiards.backToEditing')],
    ],
  }),
};
