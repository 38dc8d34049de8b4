import type { Phrase } from '../../../core/phrase';
import { usingTouch } from '../../../platform/device';
import { IconButton } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { Section } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import { common } from '../../../ui/messages';
import { t } from '../../../ui/translate';
import type { Round } from '../rules/round';
import { say } from './messages';
import { setup, type Playable, type TurnPlay } from './playable';

export const SHOT_KEYS: [string, Phrase][] = [
  ['Space', say.keyPick],
  ['← →', say.keyAim],
  ['↑ ↓', say.keyPower],
  ['Shift', say.keyFine],
  ['Enter', say.keyShoot],
  ['W', say.slowReplay],
];

export const pullTip = () => tip(usingTouch.value ? say.tipPullTouch : say.tipPull);

export function replayNotice({ replay }: Playable): Notice | undefined {
  return (
    replay.value && {
      kind: 'info',
      text: say.inSlowMotion,
      action: { label: common.stopWatching, run: () => (replay.value = undefined) },
    }
  );
}

export function GuideSection() {
  return (
    <Section title={say.guide}>
      <Choice
        label={say.guide}
        value={setup.value.guide}
        options={
          [
            ['short', say.short],
            ['medium', say.medium],
            ['long', say.long],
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
    <Section title={say.slowReplay}>
      <div class="chips">
        {turns.map((_, index) => (
          <button
            key={index}
            type="button"
            class="button"
            aria-label={t(say.watchShot({ number: index + 1 }))}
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
      label={say.slowReplay}
      icon="slow"
      disabled={play.game.value.turns.length === 0 || play.isRolling.value}
      onClick={() => play.watchTurn(-1)}
    />
  );
}
