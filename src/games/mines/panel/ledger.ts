import { deviceId } from '../../../platform/device-id';
import { StoredSignal } from '../../../platform/storage';
import type { Setup } from '../rules/deal';
import { gameFormat, historyFormat, recordsFormat } from '../rules/formats';
import { setsRecords, type Game } from '../rules/game';
import {
  NO_RECORDS,
  recordsKey,
  scoreOf,
  sizeName,
  trimmedHistory,
  withResult,
  type Finished,
  type SizeRecords,
} from '../rules/records';

/** The records of each size, and the finished games that can be watched again. */
export class Ledger {
  readonly records = new StoredSignal(recordsFormat, () => ({}));
  readonly history = new StoredSignal(historyFormat, () => []);

  of(setup: Setup): SizeRecords {
    return this.records.value[recordsKey(setup)] ?? NO_RECORDS;
  }

  /** Says whether the game set a best time. */
  finish(game: Game, won: boolean): boolean {
    const finished = {
      ...scoreOf(game),
      size: sizeName(game.setup),
      won,
      date: Date.now(),
      save: gameFormat.encode(game),
    };
    this.count(game, finished);
    this.history.value = trimmedHistory([finished, ...this.history.value]);
    return this.of(game.setup).fastest[0] === finished;
  }

  /** Giving up after the first click counts as a loss. */
  abandon(game: Game): void {
    if (game.done > 1) this.count(game);
  }

  private count(game: Game, finished?: Finished): void {
    const { setup } = game;
    if (setsRecords(game))
      this.records.patch({ [recordsKey(setup)]: withResult(this.of(setup), finished, deviceId()) });
  }
}
