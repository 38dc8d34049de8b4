import { joined, say, sentences, type Phrase } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { Busy } from '../../../ui/busy';
import { Button, IconButton } from '../../../ui/buttons';
import { Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel, ResultDetails } from '../../../ui/panel';
import { RecordsTable } from '../../../ui/records';
import { Stars } from '../../../ui/stars';
import type { SchoolMode } from '../modes/school';
import { minesLeft } from '../rules/board/field';
import { percentOf } from '../rules/hints/hint-steps';
import { STAGES_PER_LESSON } from '../rules/school/lessons';
import { ControlOptions, CURSOR_KEYS, ToolDock } from './controls';
import { showLessons } from './lesson-map';
import './school.css';
import { noticeOf } from './walkthrough';

/** The text of the lesson. The first two positions have their own texts, since they also teach the controls. */
function lessonTextOf({ session, controls }: SchoolMode): Phrase {
  const { lesson, stage } = session.game.setup;
  if (lesson !== 'first' || stage === undefined || stage > 1) return say(`mines.idea.${lesson}`);
  const tapFlags = controls.tool.value === 'flag';
  const touchFor = (isTap: boolean) => (isTap ? 'mines.school.tap' : 'mines.school.hold');
  const flag = usingTouch.value ? touchFor(tapFlags) : 'mines.school.rightClick';
  const open = usingTouch.value ? touchFor(!tapFlags) : 'mines.school.click';
  return stage === 0
    ? say('mines.school.firstMine', { how: say(flag) })
    : say('mines.school.firstSafe', { how: say(open) });
}

const endsLesson = ({ session }: SchoolMode) =>
  (session.game.setup.stage ?? Infinity) >= STAGES_PER_LESSON - 1;

function titleOf(mode: SchoolMode): Phrase {
  const { lesson, stage } = mode.session.game.setup;
  if (stage !== undefined && endsLesson(mode))
    return say(mode.nextLesson ? 'mines.school.lessonDone' : 'mines.school.allDone');
  return say(lesson === 'guess' ? 'mines.school.goodGuess' : 'mines.school.proved');
}

function status(mode: SchoolMode): Notice {
  const { session, slip, walkthrough } = mode;
  if (session.replay.value) return tip(say('common.watching'));
  if (slip.value)
    return {
      kind: 'loss',
      text: slip.value.text,
      action: { label: say('mines.school.gotIt'), run: () => (slip.value = undefined) },
    };
  if (!session.result) return noticeOf(walkthrough) ?? tip(lessonTextOf(mode));
  const label =
    session.game.setup.stage === undefined
      ? 'mines.school.anotherDrill'
      : endsLesson(mode)
        ? 'mines.school.practise'
        : 'common.next';
  return {
    kind: 'win',
    text: titleOf(mode),
    action: { label: say(label), run: () => mode.goOn() },
  };
}

function result(mode: SchoolMode): ResultDetails {
  const { game, attempt } = mode.session;
  const { slips, opened, answers } = game.state;
  const stars = mode.campaign.starsFor(game, attempt);
  const next = mode.nextLesson;
  const { odds, certain } = answers;
  const remarks = [
    ...(certain.length === 0
      ? [say('mines.school.wasSafest', { percent: percentOf(1 - odds.chances[opened[0]]) })]
      : []),
    slips === 0 ? say('mines.school.noSlip') : say('mines.school.slips', { count: slips }),
    ...(attempt.help && slips < 2 ? [say('mines.school.hintCosts')] : []),
    ...(mode.streak > 1 ? [say('mines.school.inARow', { count: mode.streak })] : []),
  ];
  const retry =
    stars < 3 ? { label: say('common.retry'), run: () => void mode.retry() } : undefined;
  return {
    title: titleOf(mode),
    stars,
    remarks: [sentences(...remarks)],
    otherStep:
      endsLesson(mode) && next
        ? { label: say('mines.school.nextLesson'), run: () => void mode.begin(next) }
        : retry,
  };
}

function LessonPicker({ mode }: { mode: SchoolMode }) {
  const { lesson, stage } = mode.session.game.setup;
  const part =
    stage === undefined ? say('mines.school.drill') : `${stage + 1}/${STAGES_PER_LESSON}`;
  return (
    <div class="dock setup">
      <Button
        label={joined([say(`mines.lesson.${lesson}`), part], ' · ')}
        icon="down"
        onClick={() => showLessons(mode)}
      />
      {mode.levelId && <Stars stars={mode.campaign.starsOn({ id: mode.levelId })} />}
    </div>
  );
}

function Options({ mode }: { mode: SchoolMode }) {
  const best = mode.drillBests.of(mode.session.state.lesson);
  return (
    <>
      <RecordsTable
        rows={[
          ['stars', say('mines.school.stars'), mode.campaign.starsText()],
          ['streak', say('mines.school.bestStreak'), best?.streak],
        ]}
      />
      <ControlOptions controls={mode.controls} />
    </>
  );
}

export const schoolPanel: Panel<SchoolMode> = {
  status,
  result,
  Setup: LessonPicker,
  Score: ({ mode }) => (
    <>
      <Stat name="mines" label={say('mines.mines')} value={minesLeft(mode.shown.value.field)} />
      <Stat name="left" label={say('mines.school.toMark')} value={mode.shown.value.left} />
    </>
  ),
  Actions: ({ mode }) => (
    <>
      <IconButton
        label={say('common.hint')}
        icon="hint"
        disabled={mode.session.isOver}
        onClick={() => mode.hint()}
      />
      <IconButton label={say('common.retry')} icon="again" onClick={() => void mode.retry()} />
    </>
  ),
  Overlay: ({ mode }) => <Busy work={mode.drillWork} />,
  Dock: ToolDock,
  Options,
  shortcuts: (mode) => ({ l: () => showLessons(mode) }),
  help: (mode) => ({
    rules: [
      say('mines.ruleNumbers'),
      say('mines.school.ruleMark'),
      say('mines.school.ruleStars'),
      say(`mines.idea.${mode.session.state.lesson}`),
    ],
    keys: [...CURSOR_KEYS, ['R', say('common.retry')], ['L', say('mines.school.lessons')]],
  }),
};
