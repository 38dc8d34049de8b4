import { range } from '../../../core/geometry';
import { numeral, say, sentences } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import { usingTouch } from '../../../platform/device';
import { verdictOf } from '../../../session/records/verdicts';
import { backToMap, BackToMap, mapKeyHelp } from '../../../ui/back-to-map';
import { IconButton } from '../../../ui/buttons';
import { dailyLabel } from '../../../ui/daily-label';
import { BareSelect, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Stat } from '../../../ui/layout';
import { howTo, tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import { RecordsTable } from '../../../ui/records';
import type { WalkMode } from '../modes/walk';
import { highestLevel } from '../rules/walk/formats';
import { stepsOf } from '../rules/walk/rules';
import { FileOverlay } from './file-overlay';
import { VIEW_KEYS } from './shared-parts';

const LEVELS_OFFERED = 30;

/** A bot's replay is on a maze of its own, which is not the player's level. */
const levelShown = ({ level, session, shown }: WalkMode) =>
  shown.value.maze === session.state.maze ? (level ?? dailyLabel(session.attempt)) : '–';

function status({ session, shortest }: WalkMode): Notice {
  if (session.replay.value) return tip(say('common.watching'));
  const { state, time } = session.game;
  if (!session.result)
    return usingTouch.value
      ? howTo('maze.swipe', say('maze.tipWalkTouch'), stepsOf(state) > 0)
      : howTo('maze.walk', say('maze.tipWalkKeys'), stepsOf(state) > 0);
  const figures = {
    time: clockText(time, 2),
    steps: stepsOf(state),
    shortest: shortest.value.length - 1,
  };
  return {
    kind: 'win',
    text: sentences(say('maze.arrived', figures), ...verdictOf(session.result)),
    action: { label: say('common.nextLevel'), run: () => session.next() },
  };
}

function LevelChoice({ mode }: { mode: WalkMode }) {
  const { session, level = 0 } = mode;
  const levels = range(Math.max(LEVELS_OFFERED, session.ownLevel)).map(
    (index) => [index + 1, say('maze.levelNumber', { level: index + 1 })] as const,
  );
  return (
    <div class="dock setup">
      <BackToMap game="maze" campaignMode="journey" />
      <BareSelect
        label={say('common.level')}
        value={level}
        options={level ? levels : [[0, say('maze.chooseLevel')], ...levels]}
        onChange={(chosen) => void session.beginFresh({}, chosen)}
      />
      <Switch
        label={say('maze.fog')}
        value={mode.setup.value.fog}
        onChange={(fog) => mode.setFog(fog)}
      />
    </div>
  );
}

function Records({ mode: { levelRecord, records } }: { mode: WalkMode }) {
  return (
    <RecordsTable
      rows={[
        ['best-time', say('common.bestTime'), levelRecord && clockText(levelRecord.time, 2)],
        ['best-detour', say('maze.fewestExtra'), levelRecord?.detour],
        ['best-level', say('maze.highestLevel'), highestLevel(records.all)],
      ]}
    />
  );
}

export const walkPanel: Panel<WalkMode> = {
  status,
  result({ session, shortest }) {
    const steps = stepsOf(session.state);
    const fewest = shortest.value.length - 1;
    return {
      title: say('maze.out'),
      remarks: [
        steps === fewest ? say('maze.noDetour') : say('maze.detour', { count: steps - fewest }),
      ],
      figures: [
        ['final-steps', say('common.steps'), numeral(steps)],
        ['shortest', say('maze.shortest'), numeral(fewest)],
      ],
    };
  },
  shortcuts: () => ({ m: () => backToMap('maze', 'journey') }),
  Setup: LevelChoice,
  Files: () => <OpenButtons />,
  Score: ({ mode }) => (
    <>
      <Stat name="level" label={say('common.level')} value={levelShown(mode)} />
      <Stat
        name="steps"
        label={say('common.steps')}
        value={`${stepsOf(mode.shown.value)}/${mode.shortest.value.length - 1}`}
      />
      <Stat
        name="time"
        label={say('common.time')}
        value={clockText(
          mode.session.replay.value?.time ?? 1000 * mode.session.stopwatch.seconds.value,
        )}
      />
    </>
  ),
  Actions: ({ mode }) => (
    <>
      <IconButton
        label={say('common.hint')}
        icon="hint"
        disabled={mode.session.isOver}
        onClick={() => mode.showHint()}
      />
      <IconButton
        label={say('maze.newMaze')}
        icon="fresh"
        onClick={() => void mode.session.beginFresh()}
      />
    </>
  ),
  Overlay: FileOverlay,
  Options: Records,
  help: () => ({
    rules: [say('maze.ruleWalk'), say('maze.tipWalkTouch'), say('maze.ruleWalkRecords')],
    keys: [
      ['← → ↑ ↓', say('maze.keyWalk')],
      ['H', say('common.hint')],
      ['Space', say('maze.keyWhere')],
      ['Enter', say('common.nextLevel')],
      ['N', say('maze.newMaze')],
      ...mapKeyHelp(),
      ...VIEW_KEYS,
    ],
  }),
};
