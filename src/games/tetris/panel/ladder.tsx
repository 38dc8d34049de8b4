import { say, type Phrase } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { Icon } from '../../../ui/icons';
import { faceOf, type Mood } from '../art/faces';
import type { VersusMode } from '../modes/versus';
import { LADDER } from '../rules/computer/opponents';
import type { Rival } from '../rules/versus/match';

export function Face({ rival, mood }: { rival: Rival; mood?: Mood }) {
  return (
    <svg class="face" viewBox="0 0 100 100" aria-hidden="true">
      {faceOf(rival, mood).map(({ path, fill = 'none', stroke, width }) => (
        <path key={path} d={path} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </svg>
  );
}

/** The choice of opponent, from the weakest to the strongest and then a friend. Those who were beaten have a tick. */
export function Ladder({ mode }: { mode: VersusMode }) {
  return (
    <div class="dock ladder" role="group" aria-label={t(say('tetris.versus.opponent'))}>
      {[...LADDER, 'friend' as const].map((rival) => {
        const name: Phrase = say(`tetris.rival.${rival}`);
        const isBeaten = (mode.ladder.value[rival]?.won ?? 0) > 0;
        return (
          <button
            key={rival}
            type="button"
            data-rival={rival}
            aria-pressed={rival === mode.rival.value}
            aria-label={t(isBeaten ? say('tetris.versus.beaten', { name }) : name)}
            onClick={() => void mode.choose(rival)}
          >
            <Face rival={rival} />
            {t(name)}
            {isBeaten && <Icon name="tick" />}
          </button>
        );
      })}
    </div>
  );
}
