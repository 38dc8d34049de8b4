import { say, verbatim } from '../../../core/phrase';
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
import { LONGEST_NAME, tableFormat } from '../rules/formats';
import { BOX_KINDS, ROUND_KINDS, solidsOf } from '../rules/layout';
import { writeObd } from '../rules/obd';
import { puzzlePhase, shotsTaken } from '../rules/round';
import { pullTip, ReplayButton, replayNotice } from './shared';

const TOOLS = (['select', ...BOX_KINDS, ...ROUND_KINDS] as const).map(
  (tool) => [tool, say(`billiards.tool.${tool}`)] as const,
);

function status(mode: EditorMode): Notice {
  const trial = mode.trial.value;
  if (!trial)
    return tip(
      mode.tool.value === 'select' ? say('billiards.tipSelect') : say('billiards.tipDraw'),
    );
  const phase = trial.isRolling.value ? 'playing' : puzzlePhase(trial.round);
  const action = { label: say('billiards.retry'), run: () => mode.startTrial() };
  if (phase === 'playing') return replayNotice(trial) ?? pullTip();
  return phase === 'stuck'
    ? { kind: 'loss', text: say('billiards.stuck'), action }
    : {
        kind: 'win',
        text: say('billiards.trialDone', { shots: shotsTaken(trial.round) }),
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

function Options({ mode }: { mode: EditorMode }) {
  const { tables, current, snaps } = mode.session.state;
  const { name, layout } = mode.table;
  return (
    <>
      <Section title={say('billiards.yourTables')}>
        <Select
          label={say('billiards.table')}
          value={current}
          options={tables.map((table, index) => [index, verbatim(table.name)] as const)}
          onChange={(index) => mode.show(index)}
        />
        <TextField
          label={say('billiards.name')}
          longest={LONGEST_NAME}
          value={name}
          onChange={(typed) => mode.store({ name: typed })}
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
        onClick={() => download(`${name || 'table'}.json`, tableFormat.encode(mode.table))}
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
      <Stat name="items" label={say('billiards.items')} value={mode.layout.length} />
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
    rules: [say('billiards.tipDraw'), say('billiards.tipSelect'), say('billiards.ruleTestPlay')],
    keys: [
      ['Enter', say('billiards.keyAdd')],
      ['Space', say('billiards.keySelect')],
      ['← → ↑ ↓', say('billiards.keyMove')],
      ['Shift', say('billiards.keyResize')],
      ['Delete', say('billiards.removeItem')],
      ['Z', say('common.undo')],
      ['T', say('billiards.testPlay')],
    ],
  }),
};
