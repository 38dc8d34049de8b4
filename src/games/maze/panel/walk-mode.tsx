import { dailyResult } from '../../../core/days';
import { range } from '../../../core/geometry';
import { numeral, say, sentences, verbatim } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { today } from '../../../platform/calendar';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { IconButton } from '../../../ui/buttons';
import { Select, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { attemptLater, tip, type Notice } from '../../../ui/notice';
import { bestText } from '../rules/menu-records';
import { LARGEST_FILE } from '../rules/read';
import { dailyWalk, givenWalk } from '../rules/walk';
import { WalkScene } from '../scene/walk-scene';
import { sharedMaze } from './files';
import { Overlay, VIEW_KEYS } from './frame';
import { onHandover } from './handover';
import { setup } from './setup';
import { WalkSession } from './walk-session';
import { newWork, openMaze } from './work';

const LEVELS_OFFERED = 30;

const session = new WalkSession();
const { walk } = session;
const reader = newWork();
onHandover('walk', (maze) => void attemptLater(() => session.begin(givenWalk(maze))));

function levelShown(): number | string {
  if (walk.value.kind === 'level') return walk.value.level;
  return session.isDailyOf(today.value) ? t(say('common.today')) : '–';
}

function status(): Notice {
  const { trail, time } = walk.value;
  if (!session.isOver.value)
    return tip(usingTouch.value ? say('maze.tipWalkTouch') : say('maze.tipWalkKeys'));
  const result = say('maze.arrived', {
    time: clockText(time, 1),
    steps: trail.length - 1,
    shortest: session.shortest.value.length - 1,
  });
  return {
    kind: 'win',
    text: session.isRecord.value ? sentences(say('common.newRecord'), result) : result,
    action: { label: say('common.nextLevel'), run: () => void session.startNext() },
  };
}

function Panel() {
  const { kind, level } = walk.value;
  const record = kind === 'level' ? session.records.value[level] : undefined;
  const levels = range(Math.max(LEVELS_OFFERED, level)).map(
    (index) => [index + 1, numeral(index + 1)] as const,
  );
  return (
    <>
      <Section title={say('common.settings')}>
        <Select
          label={say('common.level')}
          value={kind === 'level' ? level : 0}
          options={kind === 'level' ? levels : [[0, verbatim(String(levelShown()))], ...levels]}
          onChange={(chosen) => void session.start(chosen)}
        />
        <Switch
          label={say('maze.fog')}
          value={setup.value.fog}
          onChange={(fog) => setup.patch({ fog })}
        />
      </Section>
      <Section title={say('common.records')}>
        <Stat
          name="best-time"
          label={say('common.bestTime')}
          value={record ? clockText(record.time, 1) : '–'}
        />
        <Stat name="best-detour" label={say('maze.fewestExtra')} value={record?.detour ?? '–'} />
        <Stat name="best-level" label={say('maze.highestLevel')} value={session.highestLevel} />
      </Section>
      <Section title={say('common.files')}>
        <OpenButtons />
      </Section>
    </>
  );
}

export const mode: Mode = {
  scene: () => new WalkScene(session),
  status,
  Score: () => (
    <>
      <Stat name="level" label={say('common.level')} value={levelShown()} />
      <Stat
        name="steps"
        label={say('common.steps')}
        value={`${walk.value.trail.length - 1}/${session.shortest.value.length - 1}`}
      />
      <Stat
        name="time"
        label={say('common.time')}
        value={clockText(1000 * session.stopwatch.seconds.value)}
      />
    </>
  ),
  Actions: () => (
    <>
      <IconButton
        label={say('common.hint')}
        icon="hint"
        disabled={session.isOver.value}
        onClick={() => session.showHint()}
      />
      <IconButton label={say('maze.newMaze')} icon="fresh" onClick={() => void session.start()} />
    </>
  ),
  Overlay: () => <Overlay work={reader} viewport={session.viewport} />,
  Panel,
  files: {
    maxBytes: LARGEST_FILE.page,
    isCareful: true,
    open: (file) => openMaze(reader, file, (maze) => session.begin(givenWalk(maze))),
  },
  shared: () => ({ ...sharedMaze(session.maze.value), about: say('common.linkToStart') }),
  standing: () => ({ underWay: session.isUnderWay.value, best: bestText(session.records.value) }),
  daily: {
    begin: (day) => session.begin(dailyWalk(day)),
    isInPlay: (day) => session.isDailyOf(day),
    result: () =>
      session.isOver.value
        ? dailyResult(clockText(walk.value.time, 1), walk.value.helped)
        : undefined,
  },
  help: {
    rules: [say('maze.ruleWalk'), say('maze.tipWalkTouch'), say('maze.ruleWalkRecords')],
    keys: () => [
      ['← → ↑ ↓', say('maze.keyWalk')],
      ['H', say('common.hint')],
      ['Space', say('maze.keyWhere')],
      ['Enter', say('common.nextLevel')],
      ['N', say('maze.newMaze')],
      ...VIEW_KEYS,
    ],
  },
};
