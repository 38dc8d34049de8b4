import { numeral, say, type Phrase } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import { Scrubber } from '../../../ui/replay';
import type { ModernMode } from '../modes/modern';
import { recordingFormat } from '../rules/formats';
import type { Rules } from '../rules/modes';
import { isSprint, paceOf } from '../rules/records';
import { SMALLEST_PATCH } from '../rules/scoring';
import type { Game } from '../rules/state';
import { Actions, Cards, statusOf } from './cards';
import { Buttons, HandlingSection } from './handling';
import { keyHelp, KeySettings, namesOf } from './key-settings';
import { RecordsSection, ReplaysSection } from './replay-panel';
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
  const action = {
    label: say('tetris.raceThis'),
    run: () => void mode.race(recordingFormat.encode(recording)),
  };
  return { ...tip(say('common.watching')), action: mode.canRace(recording) ? action : undefined };
}

function Overlay({ mode }: { mode: ModernMode }) {
  const { session, rules } = mode;
  if (session.replay.value) return null;
  const { last } = mode.replays.value;
  return (
    <Cards mode={mode} goal={goalOf(rules)}>
      {session.isOver && (
        <>
          <Stat
            name="final-time"
            label={say('common.time')}
            value={clockText(session.state.time, isSprint({ rules }) ? 2 : 0)}
          />
          <Stat
            name="pace"
            label={say('tetris.pace')}
            value={t(numeral(paceOf(session.state), 2))}
          />
          {last && (
            <Button
              label={say('common.watch')}
              disabled={session.isSettling.value}
              onClick={() => mode.watch(last)}
            />
          )}
        </>
      )}
    </Cards>
  );
}

export const modernPanel: Panel<ModernMode> = {
  status,
  Score: ({ mode }) => <Figures game={mode.watched() ?? mode.session.state} />,
  Actions,
  Overlay,
  Dock({ mode }) {
    const replay = mode.session.replay.value;
    return replay ? (
      <Scrubber replay={replay} onClose={() => mode.session.stopWatching()} />
    ) : (
      <Buttons mode={mode} />
    );
  },
  Options: ({ mode }) => (
    <>
      <RecordsSection mode={mode} />
      <ReplaysSection mode={mode} />
      <HandlingSection mode={mode} />
      <KeySettings bindings={mode.bindings} />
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
