import type { Outcome } from '../../../engine/rules';
import type { Attempt } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { BoardSpec } from '../rules/dealing/spec';
import { gameFormat } from '../rules/modern/formats';
import type { ModernGame } from '../rules/modern/rules';
import { historyFormat, recordsFormat } from '../rules/records/formats';
import {
  NO_RECORDS,
  recordsKey,
  scoreOf,
  sizeName,
  trimmedHistory,
  withResult,
  type FinishedGame,
  type SizeRecords,
} from '../rules/records/records';

/** The timed game's records for each size and grade, and the finished games that can be watched again. */
export class ModernRecords {
  readonly bySize = this.host.stored(recordsFormat, () => ({}));
  readonly history = this.host.stored(historyFormat, () => []);

  constructor(private readonly host: Host) {}

  get hasGames(): boolean {
    return this.history.value.length + Object.keys(this.bySize.value).length > 0;
  }

  of(spec: BoardSpec): SizeRecords {
    return this.bySize.value[recordsKey(spec)] ?? NO_RECORDS;
  }

  /** Returns whether the game set a best time. Giving up counts as a loss once there is a second move. */
  note(game: ModernGame, outcome?: Outcome): boolean {
    if (!outcome && game.moves.length <= 1) return false;
    const { spec } = game.setup;
    const entry = outcome && this.entryFor(game, outcome);
    this.bySize.patch({
      [recordsKey(spec)]: withResult(this.of(spec), entry, this.host.deviceId()),
    });
    return outcome === 'won' && this.of(spec).fastest[0] === entry;
  }

  keepReplay(game: ModernGame, outcome: Outcome | undefined, { help }: Attempt): void {
    if (!outcome) return;
    const entry = { ...this.entryFor(game, outcome), ...(help && { isHelped: true }) };
    this.history.value = trimmedHistory([entry, ...this.history.value]);
  }

  private entryFor(game: ModernGame, outcome: Outcome): FinishedGame {
    return {
      ...scoreOf(game),
      size: sizeName(game.setup.spec),
      won: outcome === 'won',
      date: this.host.date(),
      save: gameFormat.encode(game),
    };
  }
}
