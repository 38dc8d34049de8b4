import { say, type Phrase } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { IconButton } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { Section } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Round } from '../rules/round';
import { setup, type Playable, type TurnPlay } from './playable';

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

export function replayNotice({ replay }: Playable): Notice | undefined {
  return (
    replay.value && {
      kind: 'info',
      text: say('billiards.inSlowMotion'),
      action: { label: say('common.stopWatching'), run: () => (replay.value = undefined) },
    }
  );
}

export function GuideSection() {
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

export function ShotList<Game extends Round>({ play }: { play: TurnPlay<Game> }) {
  const { turns } = play.game.value;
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

export function ReplayButton<Game extends Round>({ play }: { play: TurnPlay<Game> }) {
  return (
    <IconButton
      label={say('billiards.slowReplay')}
      icon="slow"
      disabled={play.game.value.turns.length === 0 || play.isRolling.value}
      onClick={() => play.watchTurn(-1)}
    />
  );
}
