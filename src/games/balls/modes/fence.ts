import type { Box } from '../../../core/geometry';
import { say } from '../../../core/phrase';
import { Random } from '../../../core/random';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { Session } from '../../../session/session';
import { boxOf, grow, newLevel, percentFilled, phaseOf, step, type Fence } from '../rules/fence';
import { fenceFormat, fenceRecordsFormat } from '../rules/formats';
import { Album } from './album';

const DAILY_LEVEL = 3;
const ENDINGS = { playing: undefined, cleared: 'won', lost: 'lost' } as const;

const hasBegun = ({ score, growing, lives, world }: Fence) =>
  score > 0 || growing !== undefined || lives < world.count;

export class FenceMode implements Mode {
  readonly album = new Album(this.host);
  readonly records = this.host.stored(fenceRecordsFormat, () => ({ score: 0, level: 0 }));
  readonly session = new Session<Fence>(this.host, {
    format: fenceFormat,
    autosaves: true,
    fresh: () => newLevel(1, 0, this.host.freshRandom()),
    continued: ({ level, score, random }) => newLevel(level + 1, score, random),
    hasBegun,
    ending: (fence) => ENDINGS[phaseOf(fence)],
    // A run goes on after a cleared level. The day's challenge is one level.
    hasWork: (fence, { origin }) =>
      phaseOf(fence) === 'playing'
        ? hasBegun(fence)
        : phaseOf(fence) === 'cleared' && origin.kind !== 'daily',
    // Only a growing wall is at risk.
    waitsForPlayer: ({ growing }) => growing !== undefined,
    record: (fence) => this.keepRecords(fence),
    daily: {
      deal: (day) => newLevel(DAILY_LEVEL, 0, Random.seeded(day)),
      figure: ({ score }) => String(score),
      // Only dealing a level draws chance, so the generator's state tells which deal this is.
      isSameDeal: (fence, daily) => JSON.stringify(fence.random) === JSON.stringify(daily.random),
    },
  });
  /** As the player sees it, whichever way the field is turned. */
  readonly direction = this.session.tool(['upright', 'across']);

  constructor(private readonly host: Host) {}

  turn(): void {
    this.direction.value = this.direction.value === 'upright' ? 'across' : 'upright';
    this.host.playSound('tick');
  }

  grow(column: number, row: number, upright: boolean): void {
    if (!this.session.isRunning || !grow(this.session.state, column, row, upright)) return;
    this.session.play();
    this.host.playSound('launch');
  }

  /** Gives the wall that a ball has broken in this step, if one has. */
  step(): Box | undefined {
    const fence = this.session.state;
    const { growing } = fence;
    const outcome = step(fence);
    if (!outcome || !growing) return undefined;
    const isBuilt = outcome === 'built';
    if (phaseOf(fence) === 'playing') this.host.playSound(isBuilt ? 'chime' : 'refuse');
    this.host.announce(
      isBuilt
        ? say('balls.nowFilled', { percent: percentFilled(fence) })
        : say('balls.lifeLost', { lives: fence.lives }),
    );
    this.session.play();
    return isBuilt ? undefined : boxOf(growing, growing.back ?? 0.5, growing.forth ?? 0.5);
  }

  private keepRecords({ score, level }: Fence): boolean {
    const best = this.records.value;
    this.records.value = { score: Math.max(best.score, score), level: Math.max(best.level, level) };
    return score > best.score;
  }
}
