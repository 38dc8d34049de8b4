// The parts of the panel that the levels and Endless share.
import { say } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import type { AnySession } from '../../../session/session';
import { PauseButton } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { Section, Stat } from '../../../ui/layout';
import { howTo, tip, type Notice } from '../../../ui/notice';
import type { HelpPage } from '../../../ui/panel';
import type { FenceMode } from '../modes/fence';
import { percentFilled, type Field } from '../rules/fence/field';

interface Props<Setup, State extends Field> {
  mode: FenceMode<Setup, State>;
}

interface Solo {
  session: Pick<AnySession, 'isOver' | 'isPaused' | 'resume' | 'togglePause'> & {
    replay: { value?: object };
  };
}

export const filledOf = (field: Field) => say('common.percent', { value: percentFilled(field) });

export const gestureTip = (field: Field, goal: number) =>
  howTo(
    'balls.wall',
    say(usingTouch.value ? 'balls.fenceTipTouch' : 'balls.fenceTipMouse', { goal }),
    field.score > 0,
  );

/** The status line until a level has ended. */
export function statusInPlay({ session }: Solo, advice: Notice): Notice {
  if (session.replay.value) return tip(say('common.watching'));
  if (!session.isPaused) return advice;
  const action = { label: say('common.resume'), run: () => session.resume() };
  return { kind: 'info', text: say('common.paused'), action };
}

export const Figures = <Setup, State extends Field>({
  mode: { shown },
  level,
}: Props<Setup, State> & { level?: number }) => (
  <>
    <Stat name="score" label={say('common.score')} value={shown.score} />
    <Stat name="filled" label={say('balls.filled')} value={t(filledOf(shown))} />
    <Stat name="lives" label={say('balls.lives')} value={shown.lives} />
    {level && <Stat name="level" label={say('common.level')} value={level} />}
  </>
);

export const Pause = ({ mode: { session } }: { mode: Solo }) => (
  <PauseButton
    paused={session.isPaused}
    disabled={session.isOver}
    onClick={() => session.togglePause()}
  />
);

/** A swipe or a drag has its own direction, so this choice is only for a player who prefers to tap or click. */
export const DirectionChoice = <Setup, State extends Field>({ mode }: Props<Setup, State>) => (
  <Section title={say('balls.direction')}>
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
  </Section>
);

export const WALL_KEYS: HelpPage['keys'] = [
  ['← → ↑ ↓', say('balls.keyCursor')],
  ['Space', say('balls.keyGrow')],
  ['R', say('balls.direction')],
];

export const FENCE_KEYS: HelpPage['keys'] = [
  ...WALL_KEYS,
  ['Enter', say('common.nextLevel')],
  ['P', say('common.pause')],
];
