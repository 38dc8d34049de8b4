import { BestResults } from '../../../session/records/best-results';
import { Session } from '../../../session/session';
import { dailySetup, isDailyOf } from '../rules/endless/daily';
import { endlessRecordsFormat, endlessType, RECORDS_ROW } from '../rules/endless/formats';
import {
  endlessRules,
  setupFrom,
  type EndlessRun,
  type EndlessSetup,
} from '../rules/endless/rules';
import type { Wall } from '../rules/fence/field';
import { endlessStickers } from '../rules/stickers';
import { DIRECTIONS, FenceMode } from './fence';
import { PictureLibrary } from './picture-library';

/** It looks at the position, because a save without a log has no moves to look at. */
const hasBegun = ({ score, growing, lives, world }: EndlessRun) =>
  score > 0 || growing !== undefined || lives < world.count;

export class EndlessMode extends FenceMode<EndlessSetup, EndlessRun> {
  readonly pictures = new PictureLibrary(this.host);
  private readonly records = new BestResults(this.host, endlessRecordsFormat);
  readonly session: Session<EndlessSetup, EndlessRun, Wall> = new Session(this.host, {
    type: endlessType,
    fresh: () => setupFrom(1, this.host.freshRandom()),
    hasBegun: ({ state }) => hasBegun(state),
    // After a cleared level there is still a run to lose, unless the run ends there, as the daily challenge does.
    hasWork: ({ state }) => (endlessRules.outcome(state) ? this.session.goesOn : hasBegun(state)),
    // While no wall grows, a player who is away can lose nothing.
    waitsForPlayer: ({ state }) => state.growing !== undefined,
    onReplaced: () => (this.streak = 0),
    record: ({ state }) => this.keepRecords(state),
    stickers: ({ state }, isFair) => endlessStickers(this.best, isFair ? state : undefined),
    contest: { measure: 'score', best: () => this.best.score || undefined },
    daily: { deal: dailySetup, isDealOf: isDailyOf, figure: ({ state }) => String(state.score) },
  });
  readonly direction = this.session.tool(DIRECTIONS);

  get best(): { score: number; level: number } {
    return this.records.of(RECORDS_ROW) ?? { score: 0, level: 0 };
  }

  recordId(): string {
    return 'score';
  }

  /** Returns whether the score is a record. A player's first score is one too. */
  private keepRecords({ score, level }: EndlessRun): boolean {
    const isRecord = score > this.best.score;
    this.records.note(RECORDS_ROW, { score, level });
    return isRecord;
  }
}
