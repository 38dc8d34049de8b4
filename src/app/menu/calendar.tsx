import { useSignal, type Signal } from '@preact/signals';
import { range } from '../../core/geometry';
import { say } from '../../core/language/phrase';
import type { GameEntry } from '../../games/entry';
import { today } from '../../platform/calendar';
import { t } from '../../platform/language';
import { theme } from '../../platform/settings';
import { dayBefore, weeksOf } from '../../session/dailies/days';
import { Button, IconButton } from '../../ui/buttons';
import { openDialog } from '../../ui/dialog';
import { Icon } from '../../ui/icons';
import { Note } from '../../ui/layout';
import { CopyButton, CopyText } from '../../ui/copy';
import { dateText } from '../game-screen/daily-caption';
import '../dialogs.css';
import { GAMES } from '../games';
import { days, linkToDaily, streakText } from './daily-progress';
import { lateDays, resultOn } from './day-results';
import { shareDay } from '../pictures/share-picture';
import { siteAddress } from '../route';

const A_MONDAY = '2024-01-01';

const DAYS_BACK_BY_KEY: Partial<Record<string, number>> = {
  ArrowLeft: 1,
  ArrowRight: -1,
  ArrowUp: 7,
  ArrowDown: -7,
};

function Month({ chosen }: { chosen: Signal<string> }) {
  const month = useSignal(chosen.value.slice(0, 7));
  const first = `${month.value}-01`;
  const turn = (daysBack: number) => () => (month.value = dayBefore(first, daysBack).slice(0, 7));
  const markOf = (day: string, { id }: GameEntry) =>
    days.value[day]?.[id] ? 'done' : lateDays.value[day]?.[id] && 'late';
  // The month is one stop for Tab, and the arrows move within it.
  const tabStop = chosen.value.startsWith(month.value) ? chosen.value : first;
  const onKeyDown = (event: KeyboardEvent) => {
    const back = DAYS_BACK_BY_KEY[event.key];
    if (!back) return;
    event.preventDefault();
    const next = document.querySelector<HTMLElement>(
      `[data-day="${dayBefore(tabStop, back)}"]:enabled`,
    );
    next?.focus();
    next?.click();
  };
  return (
    <div class="calendar">
      <div class="month">
        <IconButton label={say('calendar.earlier')} icon="left" onClick={turn(1)} />
        <h3 aria-live="polite">{dateText(first, { month: 'long', year: 'numeric' })}</h3>
        <IconButton
          label={say('calendar.later')}
          icon="right"
          disabled={today.value.startsWith(month.value)}
          onClick={turn(-31)}
        />
      </div>
      {range(7).map((index) => (
        <small key={index} aria-hidden="true">
          {dateText(dayBefore(A_MONDAY, -index), { weekday: 'short' })}
        </small>
      ))}
      {weeksOf(month.value).map((day, index) =>
        day ? (
          <button
            key={day}
            type="button"
            data-day={day}
            tabIndex={day === tabStop ? 0 : -1}
            onKeyDown={onKeyDown}
            disabled={day > today.value}
            aria-current={day === today.value && 'date'}
            aria-pressed={day === chosen.value}
            aria-label={t(
              say('calendar.day', {
                date: dateText(day, { dateStyle: 'long' }),
                done: GAMES.filter((game) => markOf(day, game)).length,
              }),
            )}
            onClick={() => (chosen.value = day)}
          >
            {Number(day.slice(8))}
            <span>
              {GAMES.map((game) => (
                <i
                  key={game.id}
                  class={markOf(day, game)}
                  style={{ color: game.accent[theme.value] }}
                />
              ))}
            </span>
          </button>
        ) : (
          <span key={index} />
        ),
      )}
    </div>
  );
}

function textToCopy(day: string): string | undefined {
  const lines = GAMES.flatMap((game) => {
    const result = resultOn(day, game);
    const figure = game.dailyFigure ? `${t(game.dailyFigure)} ` : '';
    return result ? [`${t(game.title)}: ${figure}${result}`] : [];
  });
  const streak = day === today.value ? [t(streakText())] : [];
  const text = [`Recess Arcade ${day}`, ...lines, ...streak, siteAddress()].join('\n');
  return lines.length > 0 ? text : undefined;
}

function Calendar() {
  const chosen = useSignal(today.value);
  const day = chosen.value;
  const text = textToCopy(chosen.value);
  return (
    <>
      <div class="streak">
        <b>{t(streakText())}</b>
        {text && <CopyButton key={text} />}
      </div>
      <Month chosen={chosen} />
      <Note text={day === today.value ? say('calendar.about') : say('calendar.aboutPast')} />
      <div class="day" role="group" aria-label={dateText(day, { dateStyle: 'long' })}>
        {GAMES.map((game) => (
          <a
            key={game.id}
            class="button"
            href={linkToDaily(game, day)}
            style={{ '--accent': game.accent[theme.value] }}
          >
            <Icon name={game.icon} />
            {t(game.tag)}
            <b>{resultOn(day, game) ?? t(say('calendar.toDo'))}</b>
          </a>
        ))}
      </div>
      {text && (
        <Button label={say('calendar.shareDay')} icon="picture" onClick={() => shareDay(day)} />
      )}
      {text && <CopyText text={text} />}
    </>
  );
}

export const openCalendar = () => openDialog(say('app.recess'), Calendar);
