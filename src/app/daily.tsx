import { effect } from '@preact/signals';
import { streakOf } from '../core/days';
import { daysFormat } from '../core/formats';
import { say } from '../core/phrase';
import { daysAgo, today } from '../platform/calendar';
import { t } from '../platform/language';
import type { Unbind } from '../platform/listen';
import { StoredSignal } from '../platform/storage';
import { Button } from '../ui/buttons';
import { openDialog } from '../ui/dialog';
import { Note } from '../ui/layout';
import type { GameEntry, Mode } from '../ui/mode';
import { tell } from '../ui/notice';
import { CopyButton, CopyText } from './copy';
import { GAMES } from './games';
import { linkTo } from './route';

const days = new StoredSignal(daysFormat, () => ({}));

export const resultToday = (game: GameEntry) => days.value[today.value]?.[game.id];

function Recess() {
  const streak = say('app.streak', { days: streakOf(days.value, daysAgo) });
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

const openRecess = () => openDialog(say('app.recess'), Recess);

export function RecessButton() {
  return (
    <Button
      label={say('app.recessDone', { done: GAMES.filter(resultToday).length, all: GAMES.length })}
      icon="star"
      onClick={openRecess}
    />
  );
}

/** Leaves the challenge as it is if the player is in the middle of it. */
export async function openDaily({ daily }: Mode): Promise<void> {
  if (!daily?.isInPlay(today.value) || daily.result() !== undefined)
    await daily?.begin(today.value);
}

/** Notes the day's first result. */
export function followDaily(game: GameEntry, { daily }: Mode): Unbind {
  return effect(() => {
    const day = today.value;
    const result = resultToday(game) ? undefined : daily?.result();
    if (result === undefined || !daily?.isInPlay(day)) return;
    days.patch({ [day]: { ...days.peek()[day], [game.id]: result } });
    // Later, since the move that ended the game may yet clear the notice.
    queueMicrotask(() =>
      tell(say('app.recessPlayed'), { label: say('app.recess'), run: openRecess }),
    );
  });
}
