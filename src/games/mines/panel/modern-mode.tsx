import { say } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { usingTouch } from '../../../platform/device';
import { Busy } from '../../../ui/busy';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Choice, Switch } from '../../../ui/fields';
import { UndoButtons } from '../../../ui/history';
import { Card, Stat } from '../../../ui/layout';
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
        label={say('mines.mines')}
        value={field.board.mineCount === 0 ? session.game.value.setup.mines : minesLeft(field)}
      />
      <Stat name="time" label={say('common.time')} value={clockText(time)} />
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
          label={say('common.watch')}
          icon="play"
          onClick={() => session.watch(session.game.value)}
        />
      ) : usingTouch.value && !session.setup.value.typing ? (
        <Choice
          label={say('mines.tapDoes')}
          value={session.flagsOnTap.value}
          options={[
            [false, say('mines.dig')],
            [true, say('mines.flag')],
          ]}
          onChange={(flags) => (session.flagsOnTap.value = flags)}
        />
      ) : (
        <CommandLine
          run={(line) => session.slots.type(line)}
          example={say('mines.modernExample')}
        />
      )}
      <IconButton
        label={say('mines.odds')}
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
        label={say('common.hint')}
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
      <IconButton
        label={say('common.newGame')}
        icon="again"
        onClick={() => void session.startAgain()}
      />
    </>
  ),
  Overlay: () => (
    <>
      <Busy work={session.dealer} />
      <FitButton viewport={session.viewport} />
      {session.paused.value && !session.replay.value && (
        <Card title={say('common.paused')}>
          <Button
            label={say('common.resume')}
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
          label={say('mines.typeCommands')}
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
    rules: [say('mines.ruleNumbers'), say('mines.ruleChord'), say('mines.ruleHints')],
    keys: () => [
      ['← → ↑ ↓', say('mines.keyCursor')],
      ['Space Enter', say('mines.keyOpenOrChord')],
      ['F', say('mines.keyFlag')],
      ['A', say('mines.keyAround')],
      ['H', say('common.hint')],
      ['O', say('mines.odds')],
      ['Z', say('common.undo')],
      ['Y', say('common.redo')],
      ['P', say('common.pause')],
      ['N', say('common.newGame')],
      ['T', say('mines.typeCommands')],
      ['+ − 0', say('common.zoomKeys')],
    ],
  },
};
