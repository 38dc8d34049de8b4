import { range } from '../../../core/geometry';
import { say, type Phrase } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { t } from '../../../platform/language';
import { IconButton } from '../../../ui/buttons';
import { Choice } from '../../../ui/fields';
import { Section, Stat } from '../../../ui/layout';
import { howTo, type Notice } from '../../../ui/notice';
import type { Playable } from '../modes/playable';
import type { TurnPlay } from '../modes/turn-play';
import type { Idea } from '../rules/puzzles/world';
import { shellsTaken } from '../rules/table/layout';

export const SHOT_KEYS: [string, Phrase][] = [
  ['Space', say('billiards.keyPick')],
  ['← →', say('billiards.keyAim')],
  ['↑ ↓', say('billiards.keyPower')],
  ['Shift', say('billiards.keyFine')],
  ['Enter', say('billiards.keyShoot')],
  ['W', say('billiards.slowReplay')],
];

/** The help's explanation of each kind of item. */
export const ITEM_RULES = (
  ['sand', 'ice', 'bumper', 'thorns', 'centre', 'current', 'burrow', 'shell', 'gate'] as const
).map((idea) => say(`billiards.idea.${idea}`));

export const pullAdvice = () =>
  say(usingTouch.value ? 'billiards.tipPullTouch' : 'billiards.tipPull');

export const pullTip = (hasShot: boolean) => howTo('billiards.pull', pullAdvice(), hasShot);

/** Explains an idea of the tables, until the player has taken a shot on a table that has it. */
export const ideaTip = (idea: Exclude<Idea, 'pull'>, hasShot: boolean) =>
  howTo(`billiards.${idea}`, say(`billiards.idea.${idea}`), hasShot);

export function replayNotice({ session }: Playable): Notice | undefined {
  return (
    session.replay.value && {
      kind: 'info',
      text: say(session.replay.value.speed < 1 ? 'billiards.inSlowMotion' : 'billiards.inReplay'),
      action: { label: say('common.stopWatching'), run: () => session.stopWatching() },
    }
  );
}

export function ShellCount({ play: { simulation } }: { play: Playable }) {
  const all = simulation.terrain.shells.length;
  if (all === 0) return null;
  return (
    <Stat
      name="shells"
      label={say('billiards.shells')}
      value={`${shellsTaken(simulation.turtles).length}/${all}`}
    />
  );
}

export function GuideSection({ play: { settings } }: { play: Playable }) {
  return (
    <Section title={say('billiards.guide')}>
      <Choice
        label={say('billiards.guide')}
        value={settings.value.guide}
        options={
          [
            ['short', say('billiards.short')],
            ['medium', say('billiards.medium')],
            ['long', say('billiards.long')],
          ] as const
        }
        onChange={(guide) => settings.patch({ guide })}
      />
    </Section>
  );
}

/** The part of a `TurnPlay` that the controls for slow motion use. */
type Watchable = Pick<
  TurnPlay<never>,
  'round' | 'hasShots' | 'isRolling' | 'watchShot' | 'watchLastShot'
>;

/** Only the latest shots get a button, because thousands of buttons would stall the page. */
const MOST_LISTED = 200;

export function ShotList({ play }: { play: Watchable }) {
  if (!play.hasShots) return null;
  return (
    <Section title={say('billiards.slowReplay')}>
      <div class="chips">
        {range(play.round.shots)
          .slice(-MOST_LISTED)
          .map((index) => (
            <button
              key={index}
              type="button"
              class="button"
              aria-label={t(say('billiards.watchShot', { number: index + 1 }))}
              onClick={() => play.watchShot(index)}
            >
              {index + 1}
            </button>
          ))}
      </div>
    </Section>
  );
}

export function ReplayButton({ play }: { play: Watchable }) {
  return (
    <IconButton
      label={say('billiards.slowReplay')}
      icon="slow"
      disabled={!play.hasShots || play.isRolling.value}
      onClick={() => play.watchLastShot()}
    />
  );
}
