import { say, type Phrase } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import { media, usingTouch } from '../../../platform/device';
import { Busy } from '../../../ui/busy';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { UndoButtons } from '../../../ui/history';
import { Card, Stat } from '../../../ui/layout';
import type { Panel } from '../../../ui/panel';
import type { ModernMode } from '../modes/modern';
import { minesLeft } from '../rules/board/field';
import { CommandLine } from './command-line';
import { ControlOptions, CURSOR_KEYS, ToolChoice, VIEW_KEYS } from './controls';
import { BoardFiles } from './modern-files';
import { Records } from './modern-records';
import { BoardOptions, Difficulty } from './modern-setup';
import { resultOf, statusOf } from './modern-status';
import { ReviewDock } from './review';

function Score({ mode }: { mode: ModernMode }) {
  const { field } = mode.shown.value;
  const replay = mode.session.replay.value;
  const guess = mode.review.guess.value;
  const watched = guess ? replay?.subject.log.moves[guess.movesBefore].time : replay?.time;
  const time = watched ?? mode.session.stopwatch.seconds.value * 1000;
  return (
    <>
      <Stat name="mines" label={say('mines.mines')} value={minesLeft(field)} />
      <Stat name="time" label={say('common.time')} value={clockText(time)} />
    </>
  );
}

const roomInBar = media('(min-width: 700px)');

/** A mouse needs no switch between digging and flagging. Its few buttons go into the bar, and the field gets the row. */
const hasDock = (mode: ModernMode) => usingTouch.value || mode.showsNotation || !roomInBar.value;

const History = ({ mode }: { mode: ModernMode }) =>
  mode.session.isPaused ? null : <UndoButtons history={mode.session.history} />;

const OddsButton = ({ mode }: { mode: ModernMode }) => (
  <IconButton
    label={say('mines.odds')}
    icon="percent"
    pressed={mode.showsOdds.value}
    disabled={!mode.isInPlay}
    onClick={() => mode.toggleOdds()}
  />
);

function Dock({ mode }: { mode: ModernMode }) {
  if (mode.review.guess.value) return <ReviewDock review={mode.review} />;
  if (!hasDock(mode)) return null;
  const isTyped = mode.showsNotation && (!usingTouch.value || mode.settings.value.typing);
  return (
    <div class="dock">
      <History mode={mode} />
      {isTyped && (
        <CommandLine run={(line) => mode.type(line)} example={say('mines.modernExample')} />
      )}
      {!isTyped && usingTouch.value && <ToolChoice controls={mode.controls} />}
      <OddsButton mode={mode} />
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
      {!hasDock(mode) && mode.session.game.setup.board && (
        <>
          <History mode={mode} />
          <OddsButton mode={mode} />
        </>
      )}
      <IconButton
        label={say('common.hint')}
        icon="hint"
        disabled={!mode.takesMoves}
        onClick={() => void mode.hint()}
      />
      {mode.isInPlay && (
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
      {[mode.dealWork, mode.files.startWork, mode.review.work].map((work, index) => (
        <Busy key={index} work={work} />
      ))}
      {!mode.session.isOver && <Busy work={mode.adviser.hintWork} />}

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
      <ControlOptions controls={mode.controls} hasMarks />
    </>
  ),
  Files: BoardFiles,
  shortcuts: () => ({ t: () => document.getElementById('command')?.focus() }),
  help: (mode) => ({
    rules: [say('mines.ruleNumbers'), say('mines.ruleChord'), say('mines.ruleHints')],
    keys: [
      ...CURSOR_KEYS,
      ['O', say('mines.odds')],
      ['Z', say('common.undo')],
      ['Y', say('common.redo')],
      ['P', say('common.pause')],
      ['N', say('common.newGame')],
      ['R', say('mines.review.open')],
      ...(mode.showsNotation ? [TYPING_KEY] : []),
      ...VIEW_KEYS,
    ],
  }),
};
