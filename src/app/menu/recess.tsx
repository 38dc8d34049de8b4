import { daysFormat } from '../../storage/formats';
import { say } from '../../core/language/phrase';
import type { GameEntry } from '../../games/entry';
import { today } from '../../platform/calendar';
import { stored } from '../../platform/entries';
import { t } from '../../platform/language';
import { theme } from '../../platform/settings';
import { streakOf } from '../../session/dailies/days';
import { Icon } from '../../ui/icons';
import { showCalendar } from '../dialogs';
import { GAMES } from '../games';
import { linkTo } from '../route';

export const days = stored(daysFormat, () => ({}));

export const resultToday = (game: GameEntry) => days.value[today.value]?.[game.id];

export const streakText = () => say('app.streak', { days: streakOf(days.value, today.value) });

export const recessText = () =>
  say('app.recessDone', { done: GAMES.filter(resultToday).length, all: GAMES.length });

export const linkToDaily = (game: GameEntry, day: string) =>
  `${linkTo(game.id, game.dailyMode)}&daily${day === today.value ? '' : `=${day}`}`;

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
