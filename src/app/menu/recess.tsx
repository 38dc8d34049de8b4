import { say } from '../../core/language/phrase';
import { today } from '../../platform/calendar';
import { t } from '../../platform/language';
import { theme } from '../../platform/settings';
import { Icon } from '../../ui/icons';
import { showCalendar } from '../dialogs';
import { GAMES } from '../games';
import { linkToDaily, recessText, resultToday, streakText } from './daily-progress';

/** Today's five challenges, at the top of the menu. */
export function Recess() {
  return (
    <section class="recess" aria-label={t(say('app.recess'))}>
      <button type="button" aria-haspopup="dialog" onClick={showCalendar}>
        <strong>{t(recessText())}</strong>
        <small>{t(streakText())}</small>
        <Icon name="calendar" />
      </button>
      {GAMES.map((game) => (
        <a
          key={game.id}
          href={linkToDaily(game, today.value)}
          class={resultToday(game) && 'done'}
          style={{ '--accent': game.accent[theme.value] }}
          aria-label={t(
            say(resultToday(game) ? 'app.dailyDone' : 'app.dailyToDo', { game: game.tag }),
          )}
        >
          <Icon name={resultToday(game) ? 'tick' : game.icon} />
          {t(game.tag)}
        </a>
      ))}
    </section>
  );
}
