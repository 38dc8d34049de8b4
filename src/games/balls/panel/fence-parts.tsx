// The parts of the panel that the levels and Endless share.
import { say, type Phrase } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { PauseButton } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { Stat } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { HelpPage } from '../../../ui/panel';
import type { FenceMode } from '../modes/fence';
import { percentFilled, type Field } from '../rules/fence/field';
import './fence.css';

interface Props<Setup, State extends Field> {
  mode: FenceMode<Setup, State>;
}

export const filledOf = (field: Field) => say('common.percent', { value: percentFilled(field) });

export const gestureTip = (goal: number) =>
  say(usingTouch.value ? 'balls.fenceTipTouch' : 'balls.fenceTipMouse', { goal });

/** The status line until a level has ended. */
export function statusInPlay<Setup, State extends Field>(
  { session }: FenceMode<Setup, State>,
  advice: Phrase,
): Notice {
  if (session.replay.value) return tip(say('common.watching'));
  if (!session.isPaused) return tip(advice);
  const action = { label: say('common.resume'), run: () => session.resume() };
  return { kind: 'info', text: say('common.paused'), action };
}

export const Figures = <Setup, State extends Field>({
  mode: { shown },
  level,
}: Props<Setup, State> & { level: number }) => (
  <>
    <Stat name="level" label={say('common.level')} value={level} />
    <Stat name="filled" label={say('balls.filled')} value={t(filledOf(shown))} />
    <Stat name="lives" label={say('balls.lives')} value={shown.lives} />
    <Stat name="score" label={say('common.score')} value={shown.score} />
  </>
);

/** Shows how much of the field is filled, with a flag at the goal. */
export const GoalBar = <Setup, State extends Field>({
  mode,
  goal,
}: Props<Setup, State> & { goal: number }) => (
  <div class="goal-bar" aria-hidden="true">
    <i style={{ width: `${percentFilled(mode.shown)}%` }} />
    <b style={{ left: `${goal}%` }}>{t(say('common.percent', { value: goal }))}</b>
  </div>
);

export const Pause = <Setup, State extends Field>({ mode: { session } }: Props<Setup, State>) => (
  <PauseButton
    paused={session.isPaused}
    disabled={session.isOver}
    onClick={() => session.togglePause()}
  />
);

export const DirectionDock = <Setup, State extends Field>({ mode }: Props<Setup, State>) => (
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
);

export const FENCE_KEYS: HelpPage['keys'] = [
  ['← → ↑ ↓', say('balls.keyCursor')],
  ['Space', say('balls.keyGrow')],
  ['R', say('balls.direction')],
  ['Enter', say('common.nextLevel')],
  ['P', say('common.pause')],
];
