import { Random } from '../../../core/random';
import { usingTouch } from '../../../platform/device';
import { IconButton, PauseButton } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { Section, Stat } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import type { Mode } from '../../../ui/mode';
import { tip, type Notice } from '../../../ui/notice';
import { t } from '../../../ui/translate';
import { newLevel, percentFilled, phaseOf } from '../rules/fence';
import { bestText } from '../rules/menu-records';
import { FenceScene } from '../scene/fence-scene';
import { FenceSession } from './fence-session';
import { say } from './messages';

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
      text: say.levelCleared({ level }),
      action: { label: common.nextLevel, run },
    };
  if (phase === 'lost')
    return {
      kind: 'loss',
      text: say.fenceOver({ score, level }),
      action: { label: common.playAgain, run },
    };
  if (session.paused.value)
    return { kind: 'info', text: common.paused, action: { label: common.resume, run } };
  return tip(usingTouch.value ? say.fenceTipTouch : say.fenceTipMouse);
}

export const mode: Mode = {
  scene: () => new FenceScene(session),
  status,
  Score: () => (
    <>
      <Stat
        name="filled"
        label={say.filled}
        value={t(common.percent({ value: percentFilled(session.fence) }))}
      />
      <Stat name="lives" label={say.lives} value={session.fence.lives} />
      <Stat name="score" label={common.score} value={session.fence.score} />
    </>
  ),
  Actions: () => (
    <>
      <PauseButton paused={session.paused.value} onClick={() => session.togglePause()} />
      <IconButton label={common.newGame} icon="again" onClick={() => void session.startAgain()} />
    </>
  ),
  Dock: () => (
    <div class="dock">
      <Choice
        label={say.direction}
        value={session.upright.value}
        options={[
          [false, say.across],
          [true, say.upright],
        ]}
        onChange={(upright) => (session.upright.value = upright)}
      />
    </div>
  ),
  Panel: () => (
    <Section title={common.records}>
      <Stat name="best-score" label={common.score} value={session.records.value.score} />
      <Stat name="best-level" label={common.level} value={session.records.value.level} />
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
    rules: [say.ruleFenceGrow, say.ruleFenceFill],
    keys: () => [
      ['← → ↑ ↓', say.keyCursor],
      ['Space', say.keyGrow],
      ['R', say.direction],
      ['Enter', common.nextLevel],
      ['P', common.pause],
    ],
  },
};
