import { say } from '../../core/language/phrase';
import type { GameEntry } from '../../games/entry';
import { today } from '../../platform/calendar';
import { isEmbedded } from '../../platform/embed';
import { t } from '../../platform/language';
import { theme } from '../../platform/settings';
import type { AnySession } from '../../session/session';
import { Icon } from '../../ui/icons';
import { GAMES } from '../games';
import { streakText } from '../menu/daily-progress';
import { figureOn, nextDaily, wordsFor } from '../menu/day-results';
import { route } from '../route';

/** A day's challenges, and the next of them that is not done. */
export interface DailyRound {
  day: string;
  next?: GameEntry;
}

/** Returns undefined unless the game was a daily that now has its result. An embedded one leads to no other. */
export function dailyRound({ attempt }: AnySession): DailyRound | undefined {
  const { origin } = attempt;
  const game = route.value.place?.game;
  if (isEmbedded || origin.kind !== 'daily' || !game || !figureOn(origin.day, game))
    return undefined;
  const next = nextDaily(origin.day, game);
  // After midnight, the rest of yesterday's challenges would be late, so the new day's come next.
  const day = next && !origin.isLate ? today.value : origin.day;
  return { day, next: nextDaily(day, game) };
}

function Figure({ figure, isHelped }: ReturnType<typeof wordsFor>) {
  return (
    <b>
      {t(figure)}
      {isHelped && <Icon name="hint" />}
      {isHelped && <span class="unseen">{t(say('calendar.withHelp'))}</span>}
    </b>
  );
}

/** A day's five results. */
export function DayCard({ day }: { day: string }) {
  return (
    <div class="day-card">
      <p>
        <b>{t(say('calendar.allDone'))}</b> {day === today.value && t(streakText())}
      </p>
      <ul>
        {GAMES.map((game) => (
          <li key={game.id} style={{ '--accent': game.accent[theme.value] }}>
            <Icon name={game.icon} />
            <span>{t(game.tag)}</span>
            <Figure {...wordsFor(day, game)} />
          </li>
        ))}
      </ul>
    </div>
  );
}
