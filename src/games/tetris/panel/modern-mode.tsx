import { MEGABYTE } from '../../../core/limits';
import { numeral, say, type Phrase } from '../../../core/phrase';
import { Random } from '../../../core/random';
import { clockText } from '../../../core/text';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { tip, type Notice } from '../../../ui/notice';
import { Scrubber } from '../../../ui/replay';
import { newDeal, pieceAt, type Deal } from '../rules/deal';
import { recordingFormat } from '../rules/formats';
import { MODES, type ModeId, type Rules } from '../rules/modes';
import { isSprint, paceOf } from '../rules/records';
import { SMALLEST_PATCH } from '../rules/scoring';
import type { Game } from '../rules/state';
import { ModernScene } from '../scene/modern-scene';
import { Actions, Cards, standingOf, statusOf } from './cards';
import { bindings, Buttons, handling, HandlingSection } from './handling';
import { keyHelp, KeySettings } from './key-settings';
import { race, RecordsSection, ReplaysSection } from './replay-panel';
import { Replays } from './replays';
import { Session } from './session';
import './tetris.css';

function goalOf({ goal, rubble }: Rules): Phrase {
  if (goal)
    return 'rows' in goal
      ? say('tetris.goalSprint', { rows: goal.rows })
      : say('tetris.goalAttack');
  return rubble ? say('tetris.goalMarathon') : say('tetris.goalTetromino');
}

function controlsTip(): Phrase {
  if (usingTouch.value)
    return handling.value.buttons === 'none'
      ? say('tetris.tipGestures')
      : say('tetris.classicTipTouch');
  const [left, right, turn, drop, hold] = (['left', 'right', 'turn', 'drop', 'hold'] as const).map(
    (action) => bindings.namesOf(action).split(' ')[0],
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

function makeMode(id: ModeId): Mode {
  const rules: Rules = MODES[id];
  const replays = new Replays(id, rules);
  const dailyDeals: Deal[] = [];
  const session = new Session({
    id,
    rules: () => rules,
    bindings,
    handling: () => handling.value,
    deal: () => dailyDeals.pop() ?? replays.rivalDeal(),
    onEnd: (game, isBest) => replays.keep(game, isBest),
    onProceed: () => (replays.watching.value = undefined),
  });
  const both = { session, replays };

  function isDaily(day: string): boolean {
    const deal = newDeal(Random.seeded(day));
    return session.game.deal.pieces.every(
      (piece, index) =>
        piece.shape === pieceAt(deal, rules, index).shape &&
        piece.colour === deal.pieces[index].colour,
    );
  }

  function status(): Notice {
    const recording = replays.watching.value?.subject;
    if (!recording) return statusOf(session, controlsTip());
    const action = {
      label: say('tetris.raceThis'),
      run: () => race(both, recordingFormat.encode(recording)),
    };
    return {
      ...tip(say('common.watching')),
      action: replays.canRace(recording) ? action : undefined,
    };
  }

  function Overlay() {
    if (replays.watching.value) return null;
    const { last } = replays.kept.value;
    return (
      <Cards session={session} goal={goalOf(rules)}>
        {session.phase.value === 'over' && (
          <>
            <Stat
              name="final-time"
              label={say('common.time')}
              value={clockText(session.game.time, isSprint({ rules }) ? 2 : 0)}
            />
            <Stat
              name="pace"
              label={say('tetris.pace')}
              value={t(numeral(paceOf(session.game), 2))}
            />
            {last && <Button label={say('common.watch')} onClick={() => replays.watch(last)} />}
          </>
        )}
      </Cards>
    );
  }

  return {
    scene: () => new ModernScene(session, replays),
    status,
    Score: () => <Figures game={replays.watched() ?? session.game} />,
    Actions: () => <Actions session={session} />,
    Overlay,
    Dock: () => {
      const replay = replays.watching.value;
      return replay ? (
        <Scrubber replay={replay} onClose={() => (replays.watching.value = undefined)} />
      ) : (
        <Buttons session={session} />
      );
    },
    Panel: () => (
      <>
        <RecordsSection {...both} />
        <ReplaysSection {...both} />
        <HandlingSection />
        <KeySettings bindings={bindings} />
      </>
    ),
    files: { maxBytes: 20 * MEGABYTE, isCareful: true, open: (file) => replays.watch(file.text()) },
    canShare: () => replays.kept.value.last !== undefined,
    shared: () => ({
      name: `${id}-replay.json`,
      content: replays.kept.value.last ?? '',
      about: say('common.linkToReplay'),
    }),
    standing: () => standingOf(session),
    daily: {
      begin: (day) => session.startAgain(() => dailyDeals.push(newDeal(Random.seeded(day)))),
      isInPlay: (day) => session.phase.value !== 'ready' && isDaily(day),
      result: () => (session.phase.value === 'over' ? String(session.game.score) : undefined),
    },
    help: {
      rules: [
        say('tetris.ruleRows'),
        goalOf(rules),
        rules.scoring === 'colours'
          ? say('tetris.ruleColours', { cells: SMALLEST_PATCH })
          : say('tetris.ruleSpins'),
        ...(rules.rubble ? [say('tetris.ruleRubble')] : []),
        say('tetris.tipGestures'),
      ],
      keys: () => keyHelp(bindings),
    },
  };
}

const made = new Map<ModeId, Mode>();

export function modeFor(id: ModeId): { mode: Mode } {
  const mode = made.get(id) ?? makeMode(id);
  made.set(id, mode);
  return { mode };
}
