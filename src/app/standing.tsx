import { effect } from '@preact/signals';
import { activityFormat } from '../core/formats';
import { say } from '../core/phrase';
import { t } from '../platform/language';
import type { Unbind } from '../platform/listen';
import { StoredSignal } from '../platform/storage';
import type { GameEntry, Mode, ModeEntry } from '../ui/mode';
import { resultToday } from './daily';

export const activity = new StoredSignal(activityFormat, () => ({}));

/** Notes for the menu whether the mode has a game under way, and its record. */
export function followStanding(game: GameEntry, modeId: string, mode: Mode): Unbind {
  return effect(() => {
    const standing = mode.standing?.();
    if (!standing) return;
    const known = activity.peek()[game.id];
    const others = known?.underWay.filter((id) => id !== modeId) ?? [];
    const underWay = standing.underWay ? [modeId, ...others] : others;
    const best = standing.best ?? known?.best;
    if (underWay.join() !== known?.underWay.join() || best !== known.best)
      activity.patch({ [game.id]: { underWay, best } });
  });
}

export function modeToContinue(game: GameEntry): ModeEntry | undefined {
  const latest = activity.value[game.id]?.underWay.at(0);
  return game.modes.find(({ id }) => id === latest);
}

/** What the player has going in a game, or else what the game is. */
export function Standing({ game }: { game: GameEntry }) {
  const [mode, best] = [modeToContinue(game), activity.value[game.id]?.best];
  const facts = [
    mode && t(say('app.toContinue', { mode: mode.name })),
    best && `${t(game.recordName ?? say('common.best'))} ${best}`,
    resultToday(game) && t(say('app.doneToday')),
  ].filter(Boolean);
  return <small>{facts.length > 0 ? facts.join(' · ') : t(game.blurb)}</small>;
}
