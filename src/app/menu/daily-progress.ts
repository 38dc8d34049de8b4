// Which of the daily challenges the player has done.
import { daysFormat } from '../../storage/formats';
import { say } from '../../core/language/phrase';
import type { GameEntry } from '../../games/entry';
import { today } from '../../platform/calendar';
import { stored } from '../../platform/entries';
import { streakOf } from '../../session/dailies/days';
import { GAMES } from '../games';
import { linkTo } from '../route';

export const days = stored(daysFormat, () => ({}));

export const resultToday = (game: GameEntry) => days.value[today.value]?.[game.id];

export const streakText = () => say('app.streak', { days: streakOf(days.value, today.value) });

export const recessText = () =>
  say('app.recessDone', { done: GAMES.filter(resultToday).length, all: GAMES.length });

export const linkToDaily = (game: GameEntry, day: string) =>
  `${linkTo(game.id, game.dailyMode)}&daily${day === today.value ? '' : `=${day}`}`;
