import { signal } from '@preact/signals';
import type { Box } from '../../../core/geometry';
import { say } from '../../../core/phrase';
import { Changes } from '../../../platform/changes';
import { freshRandom } from '../../../platform/device';
import { onHidden, together, type Unbind } from '../../../platform/listen';
import { playSound } from '../../../platform/sound';
import { autosave, StoredSignal } from '../../../platform/storage';
import { announce } from '../../../ui/announce';
import { mayReplace, shownDialog } from '../../../ui/dialog';
import { boxOf, grow, newLevel, percentFilled, phaseOf, step, type Fence } from '../rules/fence';
import { fenceFormat, fenceRecordsFormat } from '../rules/formats';

export class FenceSession {
  readonly records = new StoredSignal(fenceRecordsFormat, () => ({ score: 0, level: 0 }));
  /** As the player sees it, whichever way the field is turned. */
  readonly upright = signal(true);
  readonly paused = signal(false);
  broken?: { box: Box; at: number };
  clearedAt = -Infinity;
  private readonly saved = new StoredSignal(fenceFormat, () => newLevel(1, 0, freshRandom()));
  private readonly changes = new Changes();

  get fence(): Fence {
    return this.changes.watch(this.saved.value);
  }

  get isMoving(): boolean {
    return !this.paused.value && !shownDialog.value && phaseOf(this.fence) === 'playing';
  }

  /** Only a growing wall is at risk, so only then does the game wait for a player who comes back. */
  open(): Unbind {
    const waitIfAtRisk = () => (this.paused.value ||= this.fence.growing !== undefined);
    waitIfAtRisk();
    return together(
      onHidden(waitIfAtRisk),
      autosave(() => this.saved.save()),
    );
  }

  turn(): void {
    this.upright.value = !this.upright.value;
    playSound('tick');
  }

  togglePause(): void {
    this.paused.value = !this.paused.value;
  }

  grow(column: number, row: number, upright: boolean): void {
    if (this.isMoving && grow(this.fence, column, row, upright)) playSound('launch');
  }

  step(): void {
    const { fence } = this;
    const { growing } = fence;
    const outcome = step(fence);
    if (!outcome || !growing) return;
    const phase = phaseOf(fence);
    if (outcome === 'broken')
      this.broken = {
        box: boxOf(growing, growing.back ?? 0.5, growing.forth ?? 0.5),
        at: performance.now(),
      };
    if (phase === 'cleared') this.clearedAt = performance.now();
    playSound(
      (
        { cleared: 'win', lost: 'lose', playing: outcome === 'built' ? 'chime' : 'refuse' } as const
      )[phase],
    );
    announce(
      outcome === 'built'
        ? say('balls.nowFilled', { percent: percentFilled(fence) })
        : say('balls.lifeLost', { lives: fence.lives }),
    );
    const { score, level } = this.records.value;
    this.records.value = {
      score: Math.max(score, fence.score),
      level: Math.max(level, fence.level),
    };
    this.saved.save();
    this.changes.notify();
  }

  /** Whatever comes next: the next level, a new game, or the end of a pause. */
  proceed(): void {
    const { level, score, random } = this.fence;
    const phase = phaseOf(this.fence);
    if (phase !== 'playing')
      this.saved.value =
        phase === 'cleared' ? newLevel(level + 1, score, random) : newLevel(1, 0, random);
    this.paused.value = false;
  }

  get isUnderWay(): boolean {
    return phaseOf(this.fence) !== 'lost' && this.fence.score > 0;
  }

  async startAgain(fence = newLevel(1, 0, freshRandom())): Promise<void> {
    if (!(await mayReplace(this.isUnderWay))) return;
    this.saved.value = fence;
    this.paused.value = false;
  }
}
