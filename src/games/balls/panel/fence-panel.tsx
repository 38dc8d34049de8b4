import { numeral, say, sentences } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { verdictOf } from '../../../session/results';
import { IconButton, PauseButton } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { OpenButtons } from '../../../ui/files';
import { Section, Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Panel } from '../../../ui/panel';
import type { FenceMode } from '../modes/fence';
import { percentFilled, type Fence } from '../rules/fence';

function status({ session }: FenceMode): Notice {
  const {
    result,
    state: { level, score },
  } = session;
  if (session.replay.value) return tip(say('common.watching'));
  if (result) {
    const text = result.isWon
      ? say('balls.levelCleared', { level })
      : say('balls.fenceOver', { score, level });
    return {
      kind: result.isWon ? 'win' : 'loss',
      text: sentences(text, ...verdictOf(result)),
      action: {
        label: session.goesOn ? say('common.nextLevel') : say('common.playAgain'),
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

const filledOf = (fence: Fence) => say('common.percent', { value: percentFilled(fence) });

export const fencePanel: Panel<FenceMode> = {
  status,
  result: ({ session: { result, state } }) => ({
    title: result?.isWon
      ? say('balls.levelCleared', { level: state.level })
      : say('result.gameOver'),
    figures: [
      ['final-level', say('common.level'), numeral(state.level)],
      ['final-filled', say('balls.filled'), filledOf(state)],
    ],
  }),
  Score: ({ mode: { shown } }) => (
    <>
      <Stat name="level" label={say('common.level')} value={shown.level} />
      <Stat name="filled" label={say('balls.filled')} value={t(filledOf(shown))} />
      <Stat name="lives" label={say('balls.lives')} value={shown.lives} />
      <Stat name="score" label={say('common.score')} value={shown.score} />
    </>
  ),
  Actions: ({ mode }) => (
    <>
      <PauseButton
        paused={mode.session.isPaused}
        disabled={mode.session.isOver}
        onClick={() => mode.session.togglePause()}
      />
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
  Files: () => <OpenButtons />,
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
