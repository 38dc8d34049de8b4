// The menu stores which games are in progress. That list is corrected when entries are imported or restored.
import { activityFormat } from '../../storage/formats';
import { readerOf } from '../../storage/menu-records';
import { isSetAside } from '../../storage/set-aside';
import type { Entries } from '../../storage/entries';
import type { GameEntry } from '../../games/entry';
import { store } from '../../platform/entries';
import { describe } from '../settings/entry-names';
import { GAMES } from '../games';
import { activity } from './activity';
import { gameOf } from '../stored';

/** A mode has a game in progress if it had one in the source that its stored game came from. */
function isUnderWay(game: GameEntry, modeId: string, sources: Entries[]): boolean {
  const key = Object.keys(store.loaded).find((each) => {
    const { holding, mode } = describe(each);
    return gameOf(each) === game && !isSetAside(each) && holding === 'game' && mode?.id === modeId;
  });
  const source = key && sources.find((entries) => entries[key] === store.get(key));
  return (
    !source || (readerOf(source)(activityFormat)?.[game.id]?.underWay.includes(modeId) ?? true)
  );
}

/** Call once `incoming` entries have been merged with those from `before`. */
export function updateMenuCards(before: Entries, incoming: Entries): void {
  const sources = [before, incoming];
  for (const game of GAMES) {
    if (!Object.keys(incoming).some((key) => gameOf(key) === game)) continue;
    const { underWay = [], ...rest } = activity.peek()[game.id] ?? {};
    activity.patch({
      [game.id]: {
        underWay: underWay.filter((mode) => isUnderWay(game, mode, sources)),
        ...rest,
      },
    });
  }
}
