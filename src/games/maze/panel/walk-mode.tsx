import { dailyResult } from '../../../core/days';
import { range } from '../../../core/geometry';
import { numeral, sentences } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { today } from '../../../platform/calendar';
import { usingTouch } from '../../../platform/device';
import { IconButton } from '../../../ui/buttons';
import { Select, Switch } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import type { Mode } from '../../../ui/mode';
import { attemptLater, tip, type Notice } from '../../../ui/notice';
import { t } from '../../../ui/translate';
import { LARGEST_FILE } from '../rules/read';
import { bestText } from '../rules/menu-records';
import { dailyWalk, givenWalk } from '../rules/walk';
import { WalkScene } from '../scene/walk-scene';
import { say } from './messages';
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
  return session.isDailyOf(today.value) ? t(common.today) : '–';
}

function status(): Notice {
  const { trail, time } = walk.value;
  if (!session.isOver.value) return tip(usingTouch.value ? say.tipWalkTouch : say.tipWalkKeys);
  const result = say.arrived({
    time: clockText(time, 1),
    steps: trail.length - 1,
    shortest: session.shortest.value.length - 1,
  });
  return {
    kind: 'win',
    text: session.isRecord.value ? sentences(common.newRecord, result) : result,
    action: { label: common.nextLevel, run: () => void session.startNext() },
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
      <Section title={common.settings}>
        <Select
          label={common.level}
          value={kind === 'level' ? level : 0}
          options={kind === 'level' ? levels : [[0, () => String(levelShown())], ...levels]}
          onChange={(chosen) => void session.start(chosen)}
        />
        <Switch label={say.fog} value={setup.value.fog} onChange={(fog) => setup.patch({ fog })} />
      </Section>
      <Section title={common.records}>
        <Stat
          name="best-time"
          label={common.bestTime}
          value={record ? clockText(record.time, 1) : '–'}
        />
        <Stat name="best-detour" label={say.fewestExtra} value={record?.detour ?? '–'} />
        <Stat name="best-level" label={say.highestLevel} value={session.highestLevel} />
      </Section>
      <Section title={common.files}>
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
      <Stat name="level" label={common.level} value={levelShown()} />
      <Stat
        name="steps"
        label={common.steps}
        value={`${walk.value.trail.length - 1}/${session.shortest.value.length - 1}`}
      />
      <Stat
        name="time"
        label={common.time}
        value={clockText(1000 * session.stopwatch.seconds.value)}
      />
    </>
  ),
  Actions: () => (
    <>
      <IconButton
        label={common.hint}
        icon="hint"
        disabled={session.isOver.value}
        onClick={() => session.showHint()}
      />
      <IconButton label={say.newMaze} icon="fresh" onClick={() => void session.start()} />
    </>
  ),
  Overlay: () => <Overlay work={reader} viewport={session.viewport} />,
  Panel,
  files: {
    maxBytes: LARGEST_FILE.page,
    isCareful: true,
    open: (file) => openMaze(reader, file, (maze) => session.begin(givenWalk(maze))),
  },
  shared: () => ({ ...sharedMaze(session.maze.value), about: common.linkToStart }),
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
    rules: [say.ruleWalk, say.tipWalkTouch, say.ruleWalkRecords],
    keys: () => [
      ['← → ↑ ↓', say.keyWalk],
      ['H', common.hint],
      ['Space', say.keyWhere],
      ['Enter', common.nextLevel],
      ['N', say.newMaze],
      ...VIEW_KEYS,
    ],
  },
};
