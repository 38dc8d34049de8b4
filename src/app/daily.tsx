import { daysFormat } from '../core/formats';
import { say } from '../core/phrase';
import type { GameEntry } from '../games/entry';
import { today } from '../platform/calendar';
import { stored } from '../platform/entries';
import { t } from '../platform/language';
import { streakOf } from '../session/days';
import { Button } from '../ui/buttons';
import { openDialog } from '../ui/dialog';
import { Note } from '../ui/layout';
import { CopyButton, CopyText } from './copy';
import { GAMES } from './games';
import { linkTo } from './route';

const days = stored(daysFormat, () => ({}));

export const resultToday = (game: GameEntry) => days.value[today.value]?.[game.id];

function Recess() {
  const streak = say('app.streak', { days: streakOf(days.value, today.value) });
  const lines = GAMES.flatMap((game) => {
    const result = resultToday(game);
    const figure = game.dailyFigure ? `${t(game.dailyFigure)} ` : '';
    return result ? [`${t(game.title)}: ${figure}${result}`] : [];
  });
  return (
    <>
      <Note text={say('app.aboutRecess')} />
      <div class="streak">
        <b>{t(streak)}</b>
        {lines.length > 0 && <CopyButton />}
      </div>
      {GAMES.map((game) => (
        <a key={game.id} class="button spread" href={`${linkTo(game.id, game.dailyMode)}&daily`}>
          {t(game.title)} <b>{resultToday(game) ?? t(say('app.toDo'))}</b>
        </a>
      ))}
      {lines.length > 0 && (
        <CopyText text={[`Recess Arcade ${today.value}`, ...lines, t(streak)].join('\n')} />
      )}
    </>
  );
}

export const openRecess = () => openDialog(say('app.recess'), Recess);

export function RecessButton() {
  return (
    <Button
      label={say('app.recessDone', { done: GAMES.filter(resultToday).length, all: GAMES.length })}
      icon="star"
      onClick={openRecess}
    />
  );
}
