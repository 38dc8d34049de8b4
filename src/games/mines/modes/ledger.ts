import type { Attempt } from '../../../session/formats';
import type { Ending } from '../../../session/legacy/game-rules';
import type { Host } from '../../../session/host';
import type { Setup } from '../rules/dealing/deal';
import { gameFormat, historyFormat, recordsFormat } from '../rules/formats';
import type { Game } from '../rules/game';
import {
  NO_RECORDS,
  recordsKey,
  scoreOf,
  sizeName,
  trimmedHistory,
  withResult,
  type Finished,
} from '../rules/records/records';

/** The records of each size, and the finished games that can be watched again. */
export function ledgerOn(host: Host) {
  const records = host.stored(recordsFormat, () => ({}));
  const history = host.stored(historyFormat, () => []);
  const of = (setup: Setup) => records.value[recordsKey(setup)] ?? NO_RECORDS;

  const entryOf = (game: Game, ending: Ending): Finished => ({
    ...scoreOf(game),
    size: sizeName(game.setup),
    won: ending === 'won',
    date: host.date(),
    save: gameFormat.encode(game),
  });

  /** Giving up after the first click counts as a loss. Says whether the game set a best time. */
  function record(game: Game, ending?: Ending): boolean {
    if (!ending && game.done <= 1) return false;
    const entry = ending && entryOf(game, ending);
    records.patch({ [recordsKey(game.setup)]: withResult(of(game.setup), entry, host.deviceId()) });
    return ending === 'won' && of(game.setup).fastest[0] === entry;
  }

  function keepReplay(game: Game, ending: Ending | undefined, { help }: Attempt): void {
    if (!ending) return;
    const entry = { ...entryOf(game, ending), ...(help && { isHelped: true }) };
    history.value = trimmedHistory([entry, ...history.value]);
  }

  const hasGames = () => history.value.length + Object.keys(records.value).length > 0;

  return { records, history, hasGames, of, record, keepReplay };
}
