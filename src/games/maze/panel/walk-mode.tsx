import { dailyResult } from '../../../core/days';
import { range } from '../../../core/geometry';
import { numeral, sentences } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { usingTouch } from '../../../platform/device';
import { IconButton } from '../../../ui/buttons';
import { Select, Switch } from '../../../ui/fields';
import { Section, Stat } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import type { Mode } from '../../../ui/mode';
import { tip, type Notice } from '../../../ui/notice';
import { t } from '../../../ui/translate';
import { FitButton } from '../../../ui/zoom';
import { WalkScene } from '../scene/walk-scene';
import { say } from './messages';
import { setup, VIEW_KEYS, sharing } from './shared';
import { dailyWalk, WalkSession } from './walk-session';

const LEVELS_OFFERED = 30;

const session = new WalkSession();
const { walk } = session;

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
  const { level } = walk.value;
  const record = session.records.value[level];
  const levels = range(Math.max(LEVELS_OFFERED, level)).map(
    (index) => [index + 1, numeral(index + 1)] as const,
  );
  return (
    <>
      <Section title={common.settings}>
        <Select
          label={common.level}
          value={level}
          options={levels}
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
    </>
  );
}

export const mode: Mode = {
  scene: () => new WalkScene(session),
  status,
  Score: () => (
    <>
      <Stat
        name="level"
        label={common.level}
        value={session.isDaily.value ? t(common.today) : walk.value.level}
      />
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
      <IconButton
        label={say.newMaze}
        icon="fresh"
        onClick={() => void session.start(walk.value.level)}
      />
    </>
  ),
  Overlay: () => <FitButton viewport={session.viewport} />,
  Panel,
  shared: sharing(() => session.maze.value, 'solve'),
  standing() {
    const level = session.highestLevel;
    return { underWay: session.isUnderWay.value, best: level > 0 ? String(level) : undefined };
  },
  daily: {
    start: (day) =>
      session.isDaily.value && !session.isOver.value ? undefined : session.begin(dailyWalk(day)),
    result: () =>
      session.isOver.value && session.isDaily.value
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
