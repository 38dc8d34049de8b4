import { useSignal } from '@preact/signals';
import { say, verbatim, type Phrase } from '../../../core/language/phrase';
import { download } from '../../../platform/files';
import { Button, IconButton, OtherModeButton } from '../../../ui/buttons';
import { BareSelect, Select, Switch, TextField } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { UndoButtons } from '../../../ui/history';
import { Row, Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { EditorMode } from '../modes/editor';
import { writeObd } from '../rules/classic/obd';
import { canTurn } from '../rules/editor/editing';
import { tableFormat } from '../rules/editor/formats';
import { IDEAS } from '../rules/puzzles/world';
import { phaseOf, scoreOf, shotsTaken } from '../rules/round/round';
import { BOX_KINDS, CIRCLE_KINDS, SCENERIES, solidsOf } from '../rules/table/layout';
import { LONGEST_NAME } from '../rules/table/schemas';
import { ITEM_RULES, pullAdvice, ReplayButton, replayNotice } from './shot-controls';

const TOOLS = (['select', ...BOX_KINDS, ...CIRCLE_KINDS] as const).map(
  (tool) => [tool, say(`billiards.tool.${tool}`)] as const,
);

function toolTip({ tool: { value: tool } }: EditorMode): Phrase {
  if (tool === 'select') return say('billiards.tipSelect');
  const idea = IDEAS.find(
    (each) => each === (tool === 'switch' ? 'gate' : tool === 'sleeper' ? 'knock' : tool),
  );
  return idea && idea !== 'pull' ? say(`billiards.idea.${idea}`) : say('billiards.tipDraw');
}

/** Shows the tip for a newly chosen tool, or else the table's fault, or else the solver's verdict. */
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
  const play = mode.testPlay.value?.play;
  if (!play) return editingStatus(mode);
  const phase = play.isRolling.value ? 'playing' : phaseOf(play.round);
  const action = { label: say('billiards.retry'), run: () => mode.startTestPlay() };
  if (phase === 'playing') return replayNotice(play) ?? tip(pullAdvice());
  return phase === 'stuck'
    ? { kind: 'loss', text: say('billiards.stuck'), action }
    : {
        kind: 'win',
        text: say('billiards.trialDone', { shots: scoreOf(play.round) }),
        action,
      };
}

function Dock({ mode }: { mode: EditorMode }) {
  const play = mode.testPlay.value?.play;
  return play ? (
    <div class="dock">
      <ReplayButton play={play} />
      <IconButton
        label={say('billiards.retry')}
        icon="again"
        onClick={() => mode.startTestPlay()}
      />
      <Button
        label={say('billiards.backToEditing')}
        icon="pencil"
        onClick={() => mode.endTestPlay()}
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

/** The field shows exactly what is typed. The table gets the closest name that is neither empty nor taken. */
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
  const { name, scenery = 'garden' } = mode.table;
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
        <OtherModeButton
          label={say('billiards.toPuzzles')}
          icon="star"
          onClick={() => mode.playAsPuzzle()}
        />
        <OtherModeButton label={say('billiards.toFree')} onClick={() => mode.sendTo('free')} />
        <OtherModeButton
          label={say('billiards.toClassic')}
          onClick={() => mode.sendTo('classic')}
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
    mode.testPlay.value ? (
      <Stat
        name="shots"
        label={say('billiards.shots')}
        value={shotsTaken(mode.testPlay.value.game.state)}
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
      pressed={mode.testPlay.value !== undefined}
      onClick={() => (mode.testPlay.value ? mode.endTestPlay() : mode.startTestPlay())}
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
      ...ITEM_RULES,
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
