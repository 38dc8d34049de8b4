import { range } from '../../../core/geometry';
import { numeral, say, sentences, verbatim } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { usingTouch } from '../../../platform/device';
import { verdictOf } from '../../../session/results';
import { Busy } from '../../../ui/busy';
import { IconButton } from '../../../ui/buttons';
import { dailyLabel } from '../../../ui/daily-label';
import { Select, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { WalkMode } from '../modes/walk';
import { highestLevel } from '../rules/menu-records';
import { VIEW_KEYS } from './frame';

const LEVELS_OFFERED = 30;

function levelShown({ session }: WalkMode): number | string {
  const { origin } = session.attempt;
  if (origin.kind === 'level') return origin.level;
  return dailyLabel(session.attempt);
}

function status({ session, shortest }: WalkMode): Notice {
  const { trail, time } = session.state;
  if (!session.result)
    return tip(usingTouch.value ? say('maze.tipWalkTouch') : say('maze.tipWalkKeys'));
  const figures = {
    time: clockText(time, 1),
    steps: trail.length - 1,
    shortest: shortest.value.length - 1,
  };
  return {
    kind: 'win',
    text: sentences(say('maze.arrived', figures), ...verdictOf(session.result)),
    action: { label: say('common.nextLevel'), run: () => session.next() },
  };
}

function Options({ mode }: { mode: WalkMode }) {
  const { kind } = mode.session.attempt.origin;
  const level = mode.session.ownLevel;
  const record = kind === 'level' ? mode.records.value[level] : undefined;
  const levels = range(Math.max(LEVELS_OFFERED, level)).map(
    (index) => [index + 1, numeral(index + 1)] as const,
  );
  return (
    <>
      <Section title={say('common.settings')}>
        <Select
          label={say('common.level')}
          value={kind === 'level' ? level : 0}
          options={kind === 'level' ? levels : [[0, verbatim(String(levelShown(mode)))], ...levels]}
          onChange={(chosen) => void mode.session.beginFresh({}, chosen)}
        />
        <Switch
          label={say('maze.fog')}
          value={mode.setup.value.fog}
          onChange={(fog) => mode.setup.patch({ fog })}
        />
      </Section>
      <Section title={say('common.records')}>
        <Stat
          name="best-time"
          label={say('common.bestTime')}
          value={record ? clockText(record.time, 1) : '–'}
        />
        <Stat name="best-detour" label={say('maze.fewestExtra')} value={record?.detour ?? '–'} />
        <Stat
          name="best-level"
          label={say('maze.highestLevel')}
          value={highestLevel(mode.records.value)}
        />
      </Section>
      <Section title={say('common.files')}>
        <OpenButtons />
      </Section>
    </>
  );
}

export const walkPanel: Panel<WalkMode> = {
  status,
  Score: ({ mode }) => (
    <>
      <Stat name="level" label={say('common.level')} value={levelShown(mode)} />
      <Stat
        name="steps"
        label={say('common.steps')}
        value={`${mode.session.state.trail.length - 1}/${mode.shortest.value.length - 1}`}
      />
      <Stat
        name="time"
        label={say('common.time')}
        value={clockText(1000 * mode.session.stopwatch.seconds.value)}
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
  Overlay: ({ mode }) => <Busy work={mode.work} />,
  Options,
  help: () => ({
    rules: [say('maze.ruleWalk'), say('maze.tipWalkTouch'), say('maze.ruleWalkRecords')],
    keys: [
      ['← → ↑ ↓', say('maze.keyWalk')],
      ['H', say('common.hint')],
      ['Space', say('maze.keyWhere')],
      ['Enter', say('common.nextLevel')],
      ['N', say('maze.newMaze')],
      ...VIEW_KEYS,
    ],
  }),
};
