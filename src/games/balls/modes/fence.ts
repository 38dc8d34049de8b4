import { Random } from '../../../core/random';
import type { Contest } from '../../../session/legacy/contest';
import type { Host } from '../../../session/host';
import { Session } from '../../../session/legacy/session';
import {
  DAILY_LEVEL,
  grow,
  newRun,
  nextLevel,
  phaseOf,
  step,
  type Fence,
  type Log,
} from '../rules/fence/fence';
import { fenceFormat, fenceRecordsFormat } from '../rules/formats';
import { rerun, seek, startOf } from '../rules/rerun';
import { stickersFor } from '../rules/stickers';
import { Album } from './album';
import { DIRECTIONS, ENDINGS, Fencing, STEP_TIME } from './fencing';

const hasBegun = ({ score, growing, lives, world }: Fence) =>
  score > 0 || growing !== undefined || lives < world.count;

const CONTEST: Contest<Fence> = {
  measure: 'score',
  figure: ({ score }) => score,
  rerun,
  fromStart: (fence) => (fence.log ? startOf(fence.log) : fence),
  progress: ({ score }) => score,
  elapsed: ({ log }) => log?.steps ?? Infinity,
  // The friend plays as many levels as the rival did, or until no life is left.
  isSettled: (fence, rival) => phaseOf(fence) === 'lost' || fence.level >= rival.level,
};

/** Endless. */
export class FenceMode extends Fencing<Fence, Log> {
  readonly album = new Album(this.host);
  readonly records = this.host.stored(fenceRecordsFormat, () => ({ score: 0, level: 0 }));
  readonly session: Session<Fence, Log> = new Session<Fence, Log>(this.host, {
    format: fenceFormat,
    autosaves: true,
    fresh: () => newRun(1, this.host.freshRandom()),
    continued: nextLevel,
    hasBegun,
    ending: (fence) => ENDINGS[phaseOf(fence)],
    // A run goes on after a cleared level. The day's challenge is one level.
    hasWork: (fence) => (phaseOf(fence) === 'playing' ? hasBegun(fence) : this.session.goesOn),
    // Only a growing wall is at risk.
    waitsForPlayer: ({ growing }) => growing !== undefined,
    onReplaced: () => (this.claims = 0),
    record: (fence) => this.keepRecords(fence),
    feats: (fence, isFair) => stickersFor(this.records.value, isFair ? fence : undefined),
    replayOf: ({ log }) => log && { subject: log, duration: log.steps * STEP_TIME },
    contest: { ...CONTEST, best: () => this.records.value.score || undefined },
    daily: {
      deal: (day) => newRun(DAILY_LEVEL, Random.seeded(day)),
      figure: ({ score }) => String(score),
      // Only dealing a level draws chance, so the generator's state tells which deal this is.
      isSameDeal: (fence, daily) => JSON.stringify(fence.random) === JSON.stringify(daily.random),
    },
  });
  readonly direction = this.session.tool(DIRECTIONS);

  constructor(host: Host) {
    super(host, { grow, step, phaseOf, seek });
  }

  recordId(): string {
    return 'score';
  }

  private keepRecords({ score, level }: Fence): boolean {
    const best = this.records.value;
    this.records.value = { score: Math.max(best.score, score), level: Math.max(best.level, level) };
    return score > best.score;
  }
}
