import { effect, untracked } from '@preact/signals';
import { streakOf } from '../core/days';
import { activityFormat, daysFormat } from '../core/formats';
import { daysAgo, today } from '../platform/calendar';
import { together, type Unbind } from '../platform/listen';
import { Kept } from '../platform/storage';
import { Button } from '../ui/buttons';
import { openDialog } from '../ui/dialog';
import { Note } from '../ui/layout';
import type { GameEntry, Mode } from '../ui/mode';
import { tell } from '../ui/notice';
import { t } from '../ui/translate';
import { Copyable } from './copy';
import { GAMES } from './games';
import { say } from './messages';
import { linkTo } from './route';

const days = new Kept(daysFormat, () => ({}));
export const activity = new Kept(activityFormat, () => ({}));

export const resultToday = (game: GameEntry) => days.value[today.value]?.[game.id];

function Recess() {
  const streak = say.streak({ days: streakOf(days.value, daysAgo) });
  const lines = GAMES.flatMap((game) =>
    resultToday(game) ? [`${t(game.title)}: ${resultToday(game) ?? ''}`] : [],
  );
  return (
    <>
      <Note text={say.aboutRecess} />
      <b>{t(streak)}</b>
      {GAMES.map((game) => (
        <a key={game.id} class="button spread" href={`${linkTo(game.id, game.dailyMode)}&daily`}>
          {t(game.title)} <b>{resultToday(game) ?? t(say.toDo)}</b>
        </a>
      ))}
      {lines.length > 0 && (
        <Copyable text={[`Recess Arcade ${today.value}`, ...lines, t(streak)].join('\n')} />
      )}
    </>
  );
}

const openRecess = () => openDialog(say.recess, Recess);

export function RecessButton() {
  return (
    <Button
      label={say.recessDone({ done: GAMES.filter(resultToday).length, all: GAMES.length })}
      icon="star"
      onClick={openRecess}
    />
  );
}

/** Notes what the menu shows of a mode: a game under way, its record, and the day's first result. */
export function followMode(game: GameEntry, modeId: string, mode: Mode): Unbind {
  return together(
    effect(() => {
      const { underWay = false, best } = mode.standing?.() ?? {};
      const known = activity.peek()[game.id];
      const now = {
        underWay: underWay ? modeId : known?.underWay === modeId ? undefined : known?.underWay,
        best: best ?? known?.best,
      };
      if (now.underWay !== known?.underWay || now.best !== known?.best)
        activity.patch({ [game.id]: now });
    }),
    effect(() => {
      const day = today.value;
      const result = resultToday(game) ? undefined : mode.daily?.result(day);
      if (result === undefined) return;
      untracked(() => {
        days.patch({ [day]: { ...days.value[day], [game.id]: result } });
        tell(say.recessPlayed, { label: say.recess, run: openRecess });
      });
    }),
  );
}
