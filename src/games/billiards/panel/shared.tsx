import { say, type Phrase } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { IconButton } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { Section } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Playable } from '../modes/playable';
import type { TurnPlay } from '../modes/turn-play';

export const SHOT_KEYS: [string, Phrase][] = [
  ['Space', say('billiards.keyPick')],
  ['← →', say('billiards.keyAim')],
  ['↑ ↓', say('billiards.keyPower')],
  ['Shift', say('billiards.keyFine')],
  ['Enter', say('billiards.keyShoot')],
  ['W', say('billiards.slowReplay')],
];

export const pullTip = () =>
  tip(usingTouch.value ? say('billiards.tipPullTouch') : say('billiards.tipPull'));

export function replayNotice({ session }: Playable): Notice | undefined {
  return (
    session.replay.value && {
      kind: 'info',
      text: say(session.replay.value.speed < 1 ? 'billiards.inSlowMotion' : 'billiards.inReplay'),
      action: { label: say('common.stopWatching'), run: () => session.stopWatching() },
    }
  );
}

export function GuideSection({ play: { setup } }: { play: Playable }) {
  return (
    <Section title={say('billiards.guide')}>
      <Choice
        label={say('billiards.guide')}
        value={setup.value.guide}
        options={
          [
            ['short', say('billiards.short')],
            ['medium', say('billiards.medium')],
            ['long', say('billiards.long')],
          ] as const
        }
        onChange={(guide) => setup.patch({ guide })}
      />
    </Section>
  );
}

export function ShotList({ play }: { play: TurnPlay }) {
  const { turns } = play.round;
  if (turns.length === 0) return null;
  return (
    <Section title={say('billiards.slowReplay')}>
      <div class="chips">
        {turns.map((_, index) => (
          <button
            key={index}
            type="button"
            class="button"
            aria-label={t(say('billiards.watchShot', { number: index + 1 }))}
            onClick={() => play.watchTurn(index)}
          >
            {index + 1}
          </button>
        ))}
      </div>
    </Section>
  );
}

export function ReplayButton({ play }: { play: TurnPlay }) {
  return (
    <IconButton
      label={say('billiards.slowReplay')}
      icon="slow"
      disabled={play.round.turns.length === 0 || play.isRolling.value}
      onClick={() => play.watchTurn(-1)}
    />
  );
}
