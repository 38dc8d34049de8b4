import { say, type Phrase } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { usingTouch } from '../../../platform/device';
import { Busy } from '../../../ui/busy';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { UndoButtons } from '../../../ui/history';
import { Card, Stat } from '../../../ui/layout';
import type { Panel } from '../../../ui/panel';
import type { ModernMode } from '../modes/modern';
import { minesLeft } from '../rules/field';
import { BoardFiles } from './board-files';
import { CommandLine } from './command-line';
import { Records } from './records';
import { BoardOptions, Difficulty } from './setup';
import { resultOf, statusOf } from './status';

function Score({ mode }: { mode: ModernMode }) {
  const { field } = mode.shown.value;
  const time = mode.session.replay.value?.time ?? mode.session.stopwatch.seconds.value * 1000;
  return (
    <>
      <Stat
        name="mines"
        label={say('mines.mines')}
        value={field.board.mineCount === 0 ? mode.session.state.setup.mines : minesLeft(field)}
      />
      <Stat name="time" label={say('common.time')} value={clockText(time)} />
    </>
  );
}

function Dock({ mode }: { mode: ModernMode }) {
  const isTyped = mode.showsNotation() && (!usingTouch.value || mode.setup.value.typing);
  return (
    <div class="dock">
      {!mode.session.isPaused && <UndoButtons history={mode.session.history} />}
      {!isTyped ? (
        <Choice
          label={say('mines.tapDoes')}
          value={mode.tool.value}
          options={
            [
              ['dig', say('mines.dig')],
              ['flag', say('mines.flag')],
            ] as const
          }
          onChange={(tool) => (mode.tool.value = tool)}
        />
      ) : (
        <CommandLine run={(line) => mode.slots.type(line)} example={say('mines.modernExample')} />
      )}
      <IconButton
        label={say('mines.odds')}
        icon="percent"
        pressed={mode.showsOdds.value}
        disabled={!mode.isInPlay()}
        onClick={() => mode.toggleOdds()}
      />
    </div>
  );
}

const TYPING_KEY: [string, Phrase] = ['T', say('mines.typeCommands')];

export const modernPanel: Panel<ModernMode> = {
  status: statusOf,
  result: resultOf,
  Setup: Difficulty,
  Score,
  Actions: ({ mode }) => (
    <>
      <IconButton
        label={say('common.hint')}
        icon="hint"
        disabled={!mode.takesMoves()}
        onClick={() => void mode.hint()}
      />
      {mode.isInPlay() && (
        <PauseButton paused={mode.session.isPaused} onClick={() => mode.session.togglePause()} />
      )}
      <IconButton
        label={say('common.newGame')}
        icon="again"
        onClick={() => void mode.startAgain()}
      />
    </>
  ),
  Overlay: ({ mode }) => (
    <>
      <Busy work={mode.dealer} />

      {mode.session.isPaused && !mode.session.replay.value && (
        <Card title={say('common.paused')}>
          <Button
            label={say('common.resume')}
            icon="play"
            primary
            onClick={() => mode.session.resume()}
          />
        </Card>
      )}
    </>
  ),
  Dock,
  Options: ({ mode }) => (
    <>
      <BoardOptions mode={mode} />
      <Records mode={mode} />
    </>
  ),
  Files: BoardFiles,
  shortcuts: () => ({ t: () => document.getElementById('command')?.focus() }),
  help: (mode) => ({
    rules: [say('mines.ruleNumbers'), say('mines.ruleChord'), say('mines.ruleHints')],
    keys: [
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
      ...(mode.showsNotation() ? [TYPING_KEY] : []),
      ['+ − 0', say('common.zoomKeys')],
    ],
  }),
};
