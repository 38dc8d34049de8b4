import { say } from '../../../core/phrase';
import { Random } from '../../../core/random';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { IconButton, PauseButton } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { Section, Stat } from '../../../ui/layout';
import type { Mode } from '../../../ui/mode';
import { tip, type Notice } from '../../../ui/notice';
import { newLevel, percentFilled, phaseOf } from '../rules/fence';
import { bestText } from '../rules/menu-records';
import { FenceScene } from '../scene/fence-scene';
import { FenceSession } from './fence-session';

const session = new FenceSession();
const run = () => session.proceed();

const dailyFence = (day: string) => newLevel(3, 0, Random.seeded(day));
/** Only dealing a level draws chance, so the generator's state tells which deal this is. */
const isDaily = (day: string) =>
  JSON.stringify(dailyFence(day).random) === JSON.stringify(session.fence.random);

function status(): Notice {
  const { level, score } = session.fence;
  const phase = phaseOf(session.fence);
  if (phase === 'cleared')
    return {
      kind: 'win',
      text: say('balls.levelCleared', { level }),
      action: { label: say('common.nextLevel'), run },
    };
  if (phase === 'lost')
    return {
      kind: 'loss',
      text: say('balls.fenceOver', { score, level }),
      action: { label: say('common.playAgain'), run },
    };
  if (session.paused.value)
    return {
      kind: 'info',
      text: say('common.paused'),
      action: { label: say('common.resume'), run },
    };
  return tip(usingTouch.value ? say('balls.fenceTipTouch') : say('balls.fenceTipMouse'));
}

export const mode: Mode = {
  scene: () => new FenceScene(session),
  status,
  Score: () => (
    <>
      <Stat
        name="filled"
        label={say('balls.filled')}
        value={t(say('common.percent', { value: percentFilled(session.fence) }))}
      />
      <Stat name="lives" label={say('balls.lives')} value={session.fence.lives} />
      <Stat name="score" label={say('common.score')} value={session.fence.score} />
    </>
  ),
  Actions: () => (
    <>
      <PauseButton paused={session.paused.value} onClick={() => session.togglePause()} />
      <IconButton
        label={say('common.newGame')}
        icon="again"
        onClick={() => void session.startAgain()}
      />
    </>
  ),
  Dock: () => (
    <div class="dock">
      <Choice
        label={say('balls.direction')}
        value={session.upright.value}
        options={[
          [false, say('balls.across')],
          [true, say('balls.upright')],
        ]}
        onChange={(upright) => (session.upright.value = upright)}
      />
    </div>
  ),
  Panel: () => (
    <Section title={say('common.records')}>
      <Stat name="best-score" label={say('common.score')} value={session.records.value.score} />
      <Stat name="best-level" label={say('common.level')} value={session.records.value.level} />
    </Section>
  ),
  standing: () => ({
    underWay: session.isUnderWay,
    best: bestText(session.records.value),
  }),
  daily: {
    begin: (day) => session.startAgain(dailyFence(day)),
    isInPlay: isDaily,
    result: () => (phaseOf(session.fence) === 'playing' ? undefined : String(session.fence.score)),
  },
  help: {
    rules: [say('balls.ruleFenceGrow'), say('balls.ruleFenceFill')],
    keys: () => [
      ['← → ↑ ↓', say('balls.keyCursor')],
      ['Space', say('balls.keyGrow')],
      ['R', say('balls.direction')],
      ['Enter', say('common.nextLevel')],
      ['P', say('common.pause')],
    ],
  },
};
