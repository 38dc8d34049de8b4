import { say, sentences } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { verdictOf } from '../../../session/results';
import { IconButton, PauseButton } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { FenceMode } from '../modes/fence';
import { percentFilled } from '../rules/fence';

function status({ session }: FenceMode): Notice {
  const {
    result,
    attempt,
    state: { level, score },
  } = session;
  if (result) {
    const goesOn = result.isWon && attempt.origin.kind !== 'daily';
    const text = result.isWon
      ? say('balls.levelCleared', { level })
      : say('balls.fenceOver', { score, level });
    return {
      kind: result.isWon ? 'win' : 'loss',
      text: sentences(text, ...verdictOf(result)),
      action: {
        label: goesOn ? say('common.nextLevel') : say('common.playAgain'),
        run: () => session.next(),
      },
    };
  }
  if (session.isPaused)
    return {
      kind: 'info',
      text: say('common.paused'),
      action: { label: say('common.resume'), run: () => session.resume() },
    };
  return tip(usingTouch.value ? say('balls.fenceTipTouch') : say('balls.fenceTipMouse'));
}

export const fencePanel: Panel<FenceMode> = {
  status,
  Score: ({ mode }) => (
    <>
      <Stat
        name="filled"
        label={say('balls.filled')}
        value={t(say('common.percent', { value: percentFilled(mode.session.state) }))}
      />
      <Stat name="lives" label={say('balls.lives')} value={mode.session.state.lives} />
      <Stat name="score" label={say('common.score')} value={mode.session.state.score} />
    </>
  ),
  Actions: ({ mode }) => (
    <>
      <PauseButton paused={mode.session.isPaused} onClick={() => mode.session.togglePause()} />
      <IconButton
        label={say('common.newGame')}
        icon="again"
        onClick={() => void mode.session.beginFresh()}
      />
    </>
  ),
  Dock: ({ mode }) => (
    <div class="dock">
      <Choice
        label={say('balls.direction')}
        value={mode.direction.value}
        options={
          [
            ['across', say('balls.across')],
            ['upright', say('balls.upright')],
          ] as const
        }
        onChange={(direction) => (mode.direction.value = direction)}
      />
    </div>
  ),
  Options: ({ mode }) => (
    <Section title={say('common.records')}>
      <Stat name="best-score" label={say('common.score')} value={mode.records.value.score} />
      <Stat name="best-level" label={say('common.level')} value={mode.records.value.level} />
    </Section>
  ),
  help: () => ({
    rules: [say('balls.ruleFenceGrow'), say('balls.ruleFenceFill')],
    keys: [
      ['← → ↑ ↓', say('balls.keyCursor')],
      ['Space', say('balls.keyGrow')],
      ['R', say('balls.direction')],
      ['Enter', say('common.nextLevel')],
      ['P', say('common.pause')],
    ],
  }),
};
