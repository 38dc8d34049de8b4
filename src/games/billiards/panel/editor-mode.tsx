import { looksLikeSave } from '../../../core/format';
import { say, verbatim } from '../../../core/phrase';
import { download, type OpenedFile } from '../../../platform/files';
import { t } from '../../../platform/language';
import { Button, IconButton } from '../../../ui/buttons';
import { BareSelect, Select, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { UndoButtons } from '../../../ui/history';
import { Row, Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { tip, type Notice } from '../../../ui/notice';
import { LONGEST_NAME, tableFormat } from '../rules/formats';
import { BOX_KINDS, ROUND_KINDS, solidsOf, wallsFrom } from '../rules/layout';
import { LARGEST_FILE, writeObd } from '../rules/obd';
import { puzzlePhase, shotsTaken } from '../rules/round';
import { EditorScene } from '../scene/editor-scene';
import { EditorSession } from './editor-session';
import { handOver, onHandover } from './handover';
import { openObd } from './open-obd';
import { pullTip, ReplayButton, replayNotice } from './shared';

const TOOLS = (['select', ...BOX_KINDS, ...ROUND_KINDS] as const).map(
  (tool) => [tool, say(`billiards.tool.${tool}`)] as const,
);

const session = new EditorSession();
const { shelf } = session;
onHandover('editor', (layout) => session.addTable(layout));

function status(): Notice {
  const trial = session.trial.value;
  if (!trial)
    return tip(
      session.tool.value === 'select' ? say('billiards.tipSelect') : say('billiards.tipDraw'),
    );
  const phase = trial.isRolling.value ? 'playing' : puzzlePhase(trial.game.value);
  const action = { label: say('billiards.retry'), run: () => session.startTrial() };
  if (phase === 'playing') return replayNotice(trial) ?? pullTip();
  return phase === 'stuck'
    ? { kind: 'loss', text: say('billiards.stuck'), action }
    : {
        kind: 'win',
        text: say('billiards.trialDone', { shots: shotsTaken(trial.game.value) }),
        action,
      };
}

function openFile(file: OpenedFile): Promise<void> | undefined {
  const text = file.text();
  if (!looksLikeSave(text))
    return openObd(text, (rectangles) =>
      session.addTable(wallsFrom(rectangles), file.name.slice(0, LONGEST_NAME)),
    );
  const { layout, name } = tableFormat.decode(text);
  session.addTable(layout, name);
  return undefined;
}

function Dock() {
  const trial = session.trial.value;
  return trial ? (
    <div class="dock">
      <ReplayButton play={trial} />
      <IconButton
        label={say('billiards.retry')}
        icon="again"
        onClick={() => session.startTrial()}
      />
      <Button
        label={say('billiards.backToEditing')}
        icon="pencil"
        onClick={() => (session.trial.value = undefined)}
      />
    </div>
  ) : (
    <div class="dock">
      <div class="field">
        <BareSelect
          label={say('billiards.tool')}
          value={session.tool.value}
          options={TOOLS}
          onChange={(tool) => (session.tool.value = tool)}
        />
      </div>
      <UndoButtons history={session.history} />
      <IconButton
        label={say('billiards.removeItem')}
        icon="trash"
        disabled={session.selected.value < 0}
        onClick={() => session.removeSelected()}
      />
    </div>
  );
}

function Panel() {
  const { tables, current, snaps } = shelf.value;
  const { name, layout } = session.table;
  return (
    <>
      <Section title={say('billiards.yourTables')}>
        <Select
          label={say('billiards.table')}
          value={current}
          options={tables.map((table, index) => [index, verbatim(table.name)] as const)}
          onChange={(index) => session.show(index)}
        />
        <label class="field">
          <span>{t(say('billiards.name'))}</span>
          <input
            type="text"
            maxLength={LONGEST_NAME}
            value={name}
            onInput={(event) => session.store({ name: event.currentTarget.value })}
          />
        </label>
        <Row>
          <Button
            label={say('billiards.newTable')}
            icon="plus"
            onClick={() => session.addTable()}
          />
          <IconButton
            label={say('common.remove', { name })}
            icon="trash"
            disabled={tables.length === 1}
            onClick={() => void session.removeTable()}
          />
        </Row>
        <Switch
          label={say('billiards.snap')}
          value={snaps}
          onChange={(on) => shelf.patch({ snaps: on })}
        />
        <Button label={say('billiards.toFree')} onClick={() => handOver('free', layout)} />
        <Button label={say('billiards.toClassic')} onClick={() => handOver('classic', layout)} />
      </Section>
      <Section title={say('common.files')}>
        <OpenButtons />
        <Button
          label={say('billiards.downloadTable')}
          icon="download"
          onClick={() => download(`${name || 'table'}.json`, tableFormat.encode(session.table))}
        />
        <Button
          label={say('common.download', { name: 'OBD.TXT' })}
          icon="download"
          onClick={() => download('OBD.TXT', writeObd(solidsOf(layout)))}
        />
      </Section>
    </>
  );
}

export const mode: Mode = {
  scene: () => new EditorScene(session),
  status,
  Score: () =>
    session.trial.value ? (
      <Stat
        name="shots"
        label={say('billiards.shots')}
        value={shotsTaken(session.trial.value.game.value)}
      />
    ) : (
      <Stat name="items" label={say('billiards.items')} value={session.layout.length} />
    ),
  Actions: () => (
    <IconButton
      label={say('billiards.testPlay')}
      icon="play"
      pressed={session.trial.value !== undefined}
      onClick={() =>
        session.trial.value ? (session.trial.value = undefined) : session.startTrial()
      }
    />
  ),
  Dock,
  Panel,
  files: { maxBytes: LARGEST_FILE, isCareful: true, open: openFile },
  shared: () => ({ name: 'table.json', content: tableFormat.encode(session.table) }),
  help: {
    rules: [say('billiards.tipDraw'), say('billiards.tipSelect'), say('billiards.ruleTestPlay')],
    keys: () => [
      ['Enter', say('billiards.keyAdd')],
      ['Space', say('billiards.keySelect')],
      ['← → ↑ ↓', say('billiards.keyMove')],
      ['Shift', say('billiards.keyResize')],
      ['Delete', say('billiards.removeItem')],
      ['Z', say('common.undo')],
      ['T', say('billiards.testPlay')],
    ],
  },
};
