// The results of any day's challenges, whether they were played on the day or later.
import { say, type Text } from '../../core/language/phrase';
import type { GameEntry } from '../../games/entry';
import { stored } from '../../platform/entries';
import { t } from '../../platform/language';
import { HELP_MARK } from '../../session/dailies/daily-results';
import { lateDaysFormat } from '../../storage/formats';
import { GAMES } from '../games';
import { days } from './daily-progress';

export const lateDays = stored(lateDaysFormat, () => ({}));

export const figureOn = (day: string, { id }: GameEntry) =>
  days.value[day]?.[id] ?? lateDays.value[day]?.[id];

/** The figure, with a note if it was late. */
export function resultOn(day: string, { id }: GameEntry): string | undefined {
  const late = lateDays.value[day]?.[id];
  return days.value[day]?.[id] ?? (late && t(say('calendar.late', { result: late })));
}

/** A stored figure marks help and a mine with symbols, which the typeface lacks. This takes them out, for a card. */
export function wordsFor(day: string, game: GameEntry): { figure: Text; isHelped: boolean } {
  const text = figureOn(day, game) ?? '–';
  const figure = text.replace(HELP_MARK, '');
  return { figure: figure === '💥' ? say('calendar.boom') : figure, isHelped: figure !== text };
}

/** The first game after this one, going round the menu, whose challenge of that day is not done. */
export function nextDaily(day: string, after: GameEntry): GameEntry | undefined {
  const start = GAMES.indexOf(after) + 1;
  return [...GAMES.slice(start), ...GAMES.slice(0, start)].find((game) => !figureOn(day, game));
}
