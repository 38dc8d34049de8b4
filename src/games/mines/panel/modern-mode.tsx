import { clockText } from '../../../core/text';
import { usingTouch } from '../../../platform/device';
import { Busy } from '../../../ui/busy';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Choice, Switch } from '../../../ui/fields';
import { UndoButtons } from '../../../ui/history';
import { Card, Stat } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import type { Mode } from '../../../ui/mode';
import { Scrubber } from '../../../ui/replay';
import { FitButton } from '../../../ui/zoom';
import { LARGEST_FILE } from '../rules/board-text';
import { minesLeft } from '../rules/field';
import { bestText } from '../rules/menu-records';
import { ModernScene } from '../scene/modern-scene';
import { BoardFiles, openBoardFile, sharedOf } from './board-files';
import { CommandLine } from './command-line';
import { dailyOf } from './daily';
import { say } from './messages';
import { Records } from './records';
import { Session } from './session';
import { SetupForm } from './setup-form';
import { statusOf } from './status';

const session = new Session();

function Score() {
  const { field } = session.shown.value;
  const time = session.replay.value?.time.value ?? session.stopwatch.seconds.value * 1000;
  return (
    <>
      <Stat
        name="mines"
        label={say.mines}
        value={field.board.mineCount === 0 ? session.game.value.setup.mines : minesLeft(field)}
      />
      <Stat name="time" label={common.time} value={clockText(time)} />
    </>
  );
}

function Dock() {
  const replay = session.replay.value;
  if (replay)
    return <Scrubber replay={replay} onClose={() => (session.replay.value = undefined)} />;
  const isOver = session.field.value.phase !== 'playing';
  return (
    <div class="dock">
      <UndoButtons history={session} />
      {isOver ? (
        <Button
          label={common.watch}
          icon="play"
          onClick={() => session.watch(session.game.value)}
        />
      ) : usingTouch.value && !session.setup.value.typing ? (
        <Choice
          label={say.tapDoes}
          value={session.flagsOnTap.value}
          options={[
            [false, say.dig],
            [true, say.flag],
          ]}
          onChange={(flags) => (session.flagsOnTap.value = flags)}
        />
      ) : (
        <CommandLine run={(line) => session.slots.type(line)} example={say.modernExample} />
      )}
      <IconButton
        label={say.odds}
        icon="percent"
        pressed={session.showsOdds.value}
        disabled={!session.isUnderWay.value}
        onClick={() => session.toggleOdds()}
      />
    </div>
  );
}

export const mode: Mode = {
  scene: () => new ModernScene(session),
  status: () => statusOf(session),
  Score,
  Actions: () => (
    <>
      <IconButton
        label={common.hint}
        icon="hint"
        disabled={!session.takesMoves}
        onClick={() => void session.hint()}
      />
      {session.isUnderWay.value && (
        <PauseButton
          paused={session.paused.value}
          onClick={() => session.setPaused(!session.paused.value)}
        />
      )}
      <IconButton label={common.newGame} icon="again" onClick={() => void session.startAgain()} />
    </>
  ),
  Overlay: () => (
    <>
      <Busy work={session.dealer} />
      <FitButton viewport={session.viewport} />
      {session.paused.value && !session.replay.value && (
        <Card title={common.paused}>
          <Button
            label={common.resume}
            icon="play"
            primary
            onClick={() => session.setPaused(false)}
          />
        </Card>
      )}
    </>
  ),
  Dock,
  Panel: () => (
    <>
      <SetupForm session={session} />
      <Records session={session} />
      <BoardFiles session={session} />
      {usingTouch.value && (
        <Switch
          label={say.typeCommands}
          value={session.setup.value.typing}
          onChange={(typing) => session.setup.patch({ typing })}
        />
      )}
    </>
  ),
  files: { maxBytes: LARGEST_FILE, isCareful: true, open: (file) => openBoardFile(session, file) },
  canShare: () => Boolean(session.replay.value ?? session.game.value.board),
  shared: () => sharedOf(session),
  daily: dailyOf(session),
  standing: () => ({
    underWay: session.isUnderWay.value,
    best: bestText(session.ledger.of(session.game.value.setup)),
  }),
  help: {
    rules: [say.ruleNumbers, say.ruleChord, say.ruleHints],
    keys: () => [
      ['← → ↑ ↓', say.keyCursor],
      ['Space Enter', say.keyOpenOrChord],
      ['F', say.keyFlag],
      ['A', say.keyAround],
      ['H', common.hint],
      ['O', say.odds],
      ['Z', common.undo],
      ['Y', common.redo],
      ['P', common.pause],
      ['N', common.newGame],
      ['T', say.typeCommands],
      ['+ − 0', common.zoomKeys],
    ],
  },
};
