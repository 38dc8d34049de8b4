import { say } from '../../../core/phrase';
import { Random } from '../../../core/random';
import { STEPS_PER_SECOND } from '../../../physics/world';
import type { Contest } from '../../../session/contest';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { seeker } from '../../../session/playback';
import { Session } from '../../../session/session';
import { rising } from '../../../session/sounds';
import {
  DAILY_LEVEL,
  grow,
  newRun,
  nextLevel,
  percentFilled,
  phaseOf,
  step,
  type Fence,
  type Log,
} from '../rules/fence';
import { fenceFormat, fenceRecordsFormat } from '../rules/formats';
import { rerun, seek, startOf } from '../rules/rerun';
import { featsOf } from '../rules/stickers';
import { Album } from './album';
import { claimOf, CRACK, SNAP } from './sounds';

/** Milliseconds. */
const STEP_TIME = 1000 / STEPS_PER_SECOND;
const ENDINGS = { playing: undefined, cleared: 'won', lost: 'lost' } as const;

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

export class FenceMode implements Mode {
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
    feats: (fence, isFair) => featsOf(this.records.value, isFair ? fence : undefined),
    replayOf: ({ log }) => log && { subject: log, duration: log.steps * STEP_TIME },
    contest: { ...CONTEST, best: () => this.records.value.score || undefined },
    daily: {
      deal: (day) => newRun(DAILY_LEVEL, Random.seeded(day)),
      figure: ({ score }) => String(score),
      // Only dealing a level draws chance, so the generator's state tells which deal this is.
      isSameDeal: (fence, daily) => JSON.stringify(fence.random) === JSON.stringify(daily.random),
    },
  });
  /** As the player sees it, whichever way the field is turned. */
  readonly direction = this.session.tool(['upright', 'across']);

  private readonly watchedAt = seeker<Log, Fence>(seek);
  /** Walls finished in a row, in this level. */
  private claims = 0;

  constructor(private readonly host: Host) {}

  /** The field on the screen: the player's own, or a moment of a replay. */
  get shown(): Fence {
    const replay = this.session.replay.value;
    const step = Math.round((replay?.time ?? 0) / STEP_TIME);
    return this.watchedAt(replay?.subject, step) ?? this.session.state;
  }

  turn(): void {
    this.direction.value = this.direction.value === 'upright' ? 'across' : 'upright';
    this.host.playSound('tick');
  }

  grow(column: number, row: number, upright: boolean): void {
    if (!this.session.isRunning || !grow(this.session.state, column, row, upright)) return;
    this.session.play();
    this.host.playSound('launch');
  }

  step(): void {
    const fence = this.session.state;
    const before = fence.growing && percentFilled(fence);
    const outcome = step(fence);
    // The rival's bar moves on once a second.
    if (this.session.attempt.rival && (fence.log?.steps ?? 1) % STEPS_PER_SECOND === 0)
      this.session.refresh();
    if (!outcome || before === undefined) return;
    const isBuilt = outcome === 'built';
    this.host.playSound(isBuilt ? SNAP : CRACK);
    if (!isBuilt) this.claims = 0;
    else if (!fence.growing && phaseOf(fence) === 'playing')
      this.host.playSound(claimOf(percentFilled(fence) - before), {
        volume: 0.7,
        pitch: rising(this.claims++),
      });
    this.host.announce(
      isBuilt
        ? say('balls.nowFilled', { percent: percentFilled(fence) })
        : say('balls.lifeLost', { lives: fence.lives }),
    );
    this.session.play();
  }

  private keepRecords({ score, level }: Fence): boolean {
    const best = this.records.value;
    this.records.value = { score: Math.max(best.score, score), level: Math.max(best.level, level) };
    return score > best.score;
  }
}
