import { distance, inset, range, type Box, type Point } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { spring } from '../../../stage/curves';
import type { Particles } from '../../../stage/particles';
import type { Motion } from '../../../stage/scene';
import type { Space } from '../../../stage/space';
import { cellBox, type Field, type Grid, type GrowingWall } from '../rules/fence/field';
import { wallBox } from '../rules/fence/walls';
import type { BallsScene } from './balls-scene';
import type { Flood } from './fence-ground';
import type { FieldLayout } from './field-layout';

/** The size of a chip or a star, in the field's units. */
const PARTICLE_SIZE = 20;
/** How many milliseconds each animation takes. */
const TIMES = { built: 340, flood: 600, broken: 450 };
const MOST_STARS = 8;

const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/**
 * Animates walls that are built or broken. It compares each moment of the field with the last, in play and in a
 * replay.
 */
export class WallEffects {
  flood?: Flood;
  private readonly particles: Particles;
  private last?: Pick<Field, 'world' | 'filled' | 'lives' | 'growing' | 'score'>;
  private flash?: { box: Box; isBroken: boolean; motion: Motion };

  constructor(
    private readonly scene: BallsScene,
    private readonly space: Space,
  ) {
    this.particles = scene.particles(space);
  }

  follow(field: Field): void {
    const { world, grid, filled, lives, growing, score } = field;
    const last = this.last?.world === world ? this.last : undefined;
    const isChanged = last?.filled !== filled;
    if (isChanged) this.flood = this.flash = undefined;
    if (last?.growing && isChanged)
      this.showBuilt(field, last.growing, last.filled, score - last.score);
    if (last?.growing && lives < last.lives) this.showBroken(grid, last.growing);
    this.last = { world, filled, lives, growing, score };
  }

  draw(layout: FieldLayout): void {
    if (!this.flash || this.flash.motion.value === 1) return;
    const { box, isBroken, motion } = this.flash;
    const { bad, crayons, ink } = palette.value;
    const swell = 0.3 * PARTICLE_SIZE * (isBroken ? -motion.value : spring(motion.value));
    this.scene.marks.box(layout.box(inset(box, -swell)), 5, {
      ...(isBroken ? { fill: bad } : { fill: crayons[2], stroke: ink }),
      alpha: 1 - motion.value ** 2,
    });
  }

  private showBuilt(
    { grid, filled }: Field,
    growing: GrowingWall,
    before: Uint8Array,
    points: number,
  ): void {
    const fresh = range(filled.length)
      .filter((cell) => filled[cell] > before[cell])
      .map((cell) => cellBox(grid, cell));
    const origin = wallBox(grid, growing, 0.5, 0.5);
    const [across, along] = growing.upright ? (['x', 'y'] as const) : (['y', 'x'] as const);
    const cells = fresh.map((box) => ({ box, away: Math.abs(box[across] - origin[across]) }));
    const inLine = cells.filter(({ away }) => away === 0).map(({ box }) => box);
    if (inLine.length === 0) return;
    const reach = (sign: number) =>
      0.5 + Math.max(0, ...inLine.map((box) => (sign * (box[along] - origin[along])) / grid.cell));
    const claimed = cells.filter(({ away }) => away > 0);
    const line = wallBox(grid, growing, grid.columns, grid.columns);
    this.flood = { before, wall: line, cells, motion: this.scene.tween(TIMES.flood, 'Sine.Out') };
    const box = wallBox(grid, growing, reach(-1), reach(1));
    this.flash = { box, isBroken: false, motion: this.scene.tween(TIMES.built) };
    this.scene.shake(claimed.length > 0 ? 3.5 : 1.5);

    if (points > 0) {
      const middle = (axis: 'x' | 'y') =>
        fresh.reduce((sum, cell) => sum + middleOf(cell)[axis], 0) / fresh.length;
      const from = this.space.toScreen({ x: middle('x'), y: middle('y') });
      this.scene.flyPoints(from, t(say('balls.pointsWon', { points })));
    }

    const star = {
      shape: 'star',
      colours: [palette.value.crayons[2]],
      size: PARTICLE_SIZE,
    } as const;
    const tip = inLine.reduce((a, b) => (distance(a, origin) > distance(b, origin) ? a : b));
    this.particles.burst(middleOf(tip), { ...star, count: 7, speed: 9 * PARTICLE_SIZE, life: 380 });
    const stars = Math.min(MOST_STARS, Math.floor(claimed.length / 15));
    for (const index of range(stars)) {
      const { box: cell, away } = claimed[Math.floor(((index * 0.618 + 0.3) % 1) * claimed.length)];
      const tossed = {
        count: 3,
        speed: 9 * PARTICLE_SIZE,
        gravity: 22 * PARTICLE_SIZE,
        fan: 60,
        life: 600,
      };
      this.particles.burst(middleOf(cell), { ...star, ...tossed, delay: 1.3 * away });
    }
  }

  private showBroken(grid: Grid, growing: GrowingWall): void {
    const { back = 0.5, forth = 0.5 } = growing;
    const { bad, crayons } = palette.value;
    const box = wallBox(grid, growing, back, forth);
    this.flash = { box, isBroken: true, motion: this.scene.tween(TIMES.broken) };
    this.scene.shake(8);
    for (let along = 0.5 - back; along < forth; along += 1.5)
      this.particles.burst(middleOf(wallBox(grid, growing, -along, along)), {
        shape: 'chip',
        colours: [crayons[1], bad],
        count: back + forth < 4 ? 12 : 5,
        size: 0.7 * PARTICLE_SIZE,
        speed: 11 * PARTICLE_SIZE,
        gravity: 24 * PARTICLE_SIZE,
        life: 700,
      });
  }
}
