import { effect } from '@preact/signals';
import { activityFormat } from '../core/formats';
import { recordToShow } from '../core/menu-records';
import { say } from '../core/phrase';
import type { Unbind } from '../core/unbind';
import type { GameEntry, ModeEntry } from '../games/entry';
import { store, stored, writes } from '../platform/entries';
import { t } from '../platform/language';
import type { Mode } from '../session/mode';
import { resultToday } from './daily';
import { useLoaded } from './use-loaded';

export const activity = stored(activityFormat, () => ({}));

/** Notes for the menu whether the mode has a game under way, and which record goes with it. */
export function followStanding(game: GameEntry, modeId: string, mode: Mode): Unbind {
  return effect(() => {
    const { isUnderWay } = mode.session;
    if (isUnderWay === undefined) return;
    const known = activity.peek()[game.id];
    const others = known?.underWay.filter((id) => id !== modeId) ?? [];
    const underWay = isUnderWay ? [modeId, ...others] : others;
    const record = mode.recordId?.() ?? known?.record;
    if (underWay.join() !== known?.underWay.join() || record !== known.record)
      activity.patch({ [game.id]: { underWay, record } });
  });
}

export function modeToContinue(game: GameEntry): ModeEntry | undefined {
  const latest = activity.value[game.id]?.underWay.at(0);
  return game.modes.find(({ id }) => id === latest);
}

/** Reads the game's own records. The code that knows them is fetched only for a player who has some. */
function useRecord(game: GameEntry): string | undefined {
  const formats = Object.keys(game.stored).filter((name) => game.stored[name][0] === 'records');
  const { value: isLoaded } = useLoaded(() => Promise.all(formats.map((name) => store.load(name))));
  const { loaded } = writes.watch(store);
  const hasAny = isLoaded && Object.keys(loaded).some((key) => formats.includes(key.split(':')[0]));
  const { value: code } = useLoaded(async () => (hasAny ? game.menuRecords() : undefined), hasAny);
  return code && recordToShow(code.menuRecords, loaded, activity.value[game.id]?.record);
}

/** What the player has going in a game, or else what the game is. */
export function Standing({ game }: { game: GameEntry }) {
  const [mode, best] = [modeToContinue(game), useRecord(game)];
  const facts = [
    mode && t(say('app.toContinue', { mode: mode.name })),
    best && `${t(game.recordName ?? say('common.best'))} ${best}`,
    resultToday(game) && t(say('app.doneToday')),
  ].filter(Boolean);
  return <small>{facts.length > 0 ? facts.join(' · ') : t(game.blurb)}</small>;
}
