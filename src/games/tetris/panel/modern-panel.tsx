import { say, type Phrase } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { usingTouch } from '../../../platform/device';
import { Button } from '../../../ui/buttons';
import { openDialog } from '../../../ui/dialog';
import { Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { ModernMode } from '../modes/modern';
import { recordingFormat } from '../rules/formats';
import type { Rules } from '../rules/modes';
import { SMALLEST_PATCH } from '../rules/scoring';
import type { Game } from '../rules/state';
import { Actions, Cards, resultOf, statusOf } from './cards';
import { Buttons, HandlingSection } from './handling';
import { keyHelp, KeySettings, namesOf } from './key-settings';
import { RecordsSection, ReplayFiles, ReplaysSection } from './replay-panel';
import './tetris.css';

function goalOf({ goal, rubble }: Rules): Phrase {
  if (goal)
    return 'rows' in goal
      ? say('tetris.goalSprint', { rows: goal.rows })
      : say('tetris.goalAttack');
  return rubble ? say('tetris.goalMarathon') : say('tetris.goalTetromino');
}

function controlsTip({ handling, bindings }: ModernMode): Phrase {
  if (usingTouch.value)
    return handling.value.buttons === 'none'
      ? say('tetris.tipGestures')
      : say('tetris.classicTipTouch');
  const [left, right, turn, drop, hold] = (['left', 'right', 'turn', 'drop', 'hold'] as const).map(
    (action) => namesOf(bindings, action).split(' ')[0],
  );
  return say('tetris.tipKeys', { left, right, turn, drop, hold });
}

function Figures({ game }: { game: Game }) {
  const { goal } = game.rules;
  if (goal && 'rows' in goal) {
    return (
      <>
        <Stat
          name="time"
          label={say('common.time')}
          value={clockText(game.time, game.phase === 'playing' ? 1 : 2)}
        />
        <Stat name="rows" label={say('tetris.rows')} value={`${game.rows}/${goal.rows}`} />
      </>
    );
  }
  return (
    <>
      <Stat name="score" label={say('common.score')} value={game.score} />
      <Stat name="rows" label={say('tetris.rows')} value={game.rows} />
      {goal ? (
        <Stat
          name="time"
          label={say('common.time')}
          value={clockText(goal.time - game.time + 999)}
        />
      ) : (
        <Stat name="level" label={say('common.level')} value={game.level} />
      )}
    </>
  );
}

function status(mode: ModernMode): Notice {
  const recording = mode.session.replay.value?.subject;
  if (!recording) return statusOf(mode, controlsTip(mode));
  const action = mode.canRace(recording)
    ? {
        label: say('tetris.raceThis'),
        run: () => void mode.race(recordingFormat.encode(recording)),
      }
    : { label: say('tetris.playThesePieces'), run: mode.playWatched };
  return { ...tip(say('common.watching')), action: mode.fits(recording) ? action : undefined };
}

const showControls = (mode: ModernMode) =>
  openDialog(say('tetris.controls'), () => (
    <>
      <HandlingSection mode={mode} />
      <KeySettings bindings={mode.bindings} />
    </>
  ));

export const modernPanel: Panel<ModernMode> = {
  status,
  Score: ({ mode }) => <Figures game={mode.watched() ?? mode.session.state} />,
  Actions,
  result: resultOf,
  Overlay: ({ mode }) => <Cards mode={mode} goal={goalOf(mode.rules)} />,
  Dock: Buttons,
  Files: ReplayFiles,
  Options: ({ mode }) => (
    <>
      <Button label={say('tetris.controls')} icon="panel" onClick={() => showControls(mode)} />
      <RecordsSection mode={mode} />
      <ReplaysSection mode={mode} />
    </>
  ),
  help: ({ rules, bindings }) => ({
    rules: [
      say('tetris.ruleRows'),
      goalOf(rules),
      rules.scoring === 'colours'
        ? say('tetris.ruleColours', { cells: SMALLEST_PATCH })
        : say('tetris.ruleSpins'),
      ...(rules.rubble ? [say('tetris.ruleRubble')] : []),
      say('tetris.tipGestures'),
    ],
    keys: keyHelp(bindings),
  }),
};
