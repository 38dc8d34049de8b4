import { contains, type Point } from '../../../core/geometry';
import { playSound } from '../../../platform/sound';
import { palette } from '../../../platform/theme';
import type { Particles, BurstOptions } from '../../../stage/particles';
import type { StageScene } from '../../../stage/scene';
import { spaceOf } from '../../../stage/space';
import { BANG } from '../modes/sounds';
import type { Grid } from './grid';
import { progressOf, type Flip } from './waves';

/** For each kind of change, about this many cells of a wave throw particles. */
const MOST_BURSTS = { open: 16, flag: 30, blast: 45 };
const SMALLEST_FLOOD = 5;

/** The particles, shaking and sounds that go off as a wave reaches each cell. */
export class Effects {
  private readonly particles: Particles;
  private waiting: Flip[] = [];
  private columns = 1;

  constructor(
    private readonly scene: StageScene,
    private readonly grid: Grid,
  ) {
    // Particles use the board's columns and rows, because a resize may turn the board on the screen.
    const toScreen = ({ x, y }: Point) => {
      const box = grid.boxOf(y * this.columns + x);
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    this.particles = scene.particles(spaceOf(toScreen, () => grid.viewport.scale));
  }

  /** Replaces the previous wave, so that an undo stops the mines from going off. */
  follow(wave: Flip[], columns: number): void {
    this.columns = columns;
    this.waiting = (['open', 'flag', 'blast'] as const).flatMap((kind) => {
      const flips = wave.filter((flip) => flip.kind === kind && progressOf(flip) < 1);
      const every = Math.ceil(flips.length / MOST_BURSTS[kind]);
      if (kind === 'open' && flips.length < SMALLEST_FLOOD) return [];
      return flips.filter((_, index) => index % every === 0);
    });
  }

  update(): void {
    this.waiting = this.waiting.filter((flip) => {
      if (progressOf(flip) < 0) return true;
      this.setOff(flip);
      return false;
    });
  }

  private setOff({ cell, kind, delay }: Flip): void {
    const { crayons, ink } = palette.value;
    const [red, orange, yellow, green] = crayons;
    const at = { x: cell % this.columns, y: Math.floor(cell / this.columns) };
    const { x, y, width } = this.grid.boxOf(cell);
    const burst = (spray: BurstOptions) =>
      contains(this.scene.area, x, y, width) && this.particles.burst(at, spray);
    const tossed = { count: 3, speed: 5.5, gravity: 14, fan: 55, life: 600 };
    if (kind === 'open') burst({ ...tossed, shape: 'scrap', colours: [green], size: 0.32 });
    if (kind === 'flag') burst({ ...tossed, shape: 'star', colours: [yellow], size: 0.4 });
    if (kind !== 'blast') return;
    const isFirst = delay === 0;
    burst({
      shape: 'chip',
      colours: [red, orange, yellow, ink],
      count: isFirst ? 28 : 8,
      size: isFirst ? 0.36 : 0.28,
      speed: isFirst ? 9 : 5.5,
      gravity: 10,
      life: isFirst ? 800 : 480,
    });
    this.scene.shake(isFirst ? 8 : 2.5);
    // The first explosion already has the sound of losing.
    if (!isFirst) playSound(BANG, { volume: 0.6, pitch: 0.9 + delay / 1200 });
  }
}
