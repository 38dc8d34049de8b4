import type Phaser from 'phaser';
import type { Point } from '../core/geometry';
import { paintBox, paintDisc, square, type Brush } from '../platform/brush';
import { reducedMotion } from '../platform/device';
import type { Layer } from './layer';
import type { Space } from './space';
import { paintStar } from '../platform/star';
import { fieldSize } from './surface';
import type { Picture, Textures } from './textures';

const MIDDLE = { x: 50, y: 50 };
const OUTLINE = { stroke: '#1e2b52', width: 7 };

const SHAPES = {
  scrap: (brush, fill) => paintBox(brush, { x: 4, y: 28, width: 92, height: 44 }, 8, { fill }),
  chip: (brush, fill) => paintBox(brush, square(10, 10, 80), [24, 8, 30, 10], { fill, ...OUTLINE }),
  dot: (brush, fill) => paintDisc(brush, MIDDLE, 48, { fill }),
  star: (brush, fill) => paintStar(brush, 5, [46, 22], { fill, ...OUTLINE, width: 5 }),
} satisfies Record<string, (brush: Brush, fill: string) => void>;

/** Describes one burst of particles. Lengths are in the board's units, and directions are those of the screen. */
export interface BurstOptions {
  shape: keyof typeof SHAPES;
  colours: readonly string[];
  count: number;
  size: number;
  /** The speed of the fastest particle, in units a second. */
  speed: number;
  /** The speed of the slowest particle, as a fraction of `speed`. */
  slowest?: number;
  gravity?: number;
  /** The spread in degrees to each side of straight up. By default particles fly in every direction. */
  fan?: number;
  /** How long a particle lasts, in milliseconds. */
  life: number;
  delay?: number;
}

interface Burst {
  at: Point;
  spray: BurstOptions;
  wait: number;
  emitter?: Phaser.GameObjects.Particles.ParticleEmitter;
}

/** The size at which a particle's texture is painted, in CSS pixels. */
const PAINTED_SIZE = 24;
/** More bursts than this would lower the frame rate and add nothing that can be seen. */
const MOST_BURSTS = 80;
const UP = 270;

/** Bursts that stay with their place on a board. There are none with reduced motion. */
export class Particles {
  private bursts: Burst[] = [];

  constructor(
    private readonly scene: Phaser.Scene & { pictures: Textures; redraw(): void },
    private readonly layer: Layer,
    private readonly space: Space,
  ) {}

  burst(at: Point, spray: BurstOptions): void {
    if (reducedMotion.peek() || this.bursts.length >= MOST_BURSTS) return;
    this.bursts.push({ at, spray, wait: spray.delay ?? 0 });
    this.scene.redraw();
  }

  /** The scene calls this once its view has laid the board out. */
  draw(elapsed: number): void {
    if (this.bursts.length === 0) return;
    this.bursts = this.bursts.filter((burst) => (burst.wait -= elapsed) > 0 || this.follow(burst));
    this.scene.redraw();
  }

  /** Returns false once the burst is over. */
  private follow(burst: Burst): boolean {
    const sheet = this.sheetOf(burst.spray);
    const emitter = (burst.emitter ??= this.explode(burst.spray, sheet));
    // A change of theme repaints the sprite sheet and frees the texture that this emitter uses.
    if (emitter.getAliveParticleCount() === 0 || emitter.texture.key !== sheet.key) {
      emitter.destroy();
      return false;
    }
    const { x, y } = this.space.toScreen(burst.at);
    emitter.setPosition(x, y).setScale(this.space.scale);
    return true;
  }

  /** One frame for each colour, since the Canvas renderer cannot tint. */
  private sheetOf({ shape, colours }: BurstOptions): Picture {
    return this.scene.pictures.sheet(
      `${shape} ${colours.join()}`,
      PAINTED_SIZE,
      colours.length,
      (brush, frame) => SHAPES[shape](brush, colours[frame]),
    );
  }

  private explode(spray: BurstOptions, sheet: Picture) {
    const { colours, count, size, speed, slowest = 0.35, gravity = 0, fan = 180, life } = spray;
    const emitter = this.scene.add.particles(0, 0, sheet.key, {
      frame: colours.map((_, frame) => String(frame)),
      angle: { min: UP - fan, max: UP + fan },
      speed: { min: slowest * speed, max: speed },
      gravityY: gravity,
      rotate: { start: -0.4 * life, end: 0.4 * life, random: true },
      scale: { start: size / (sheet.width * fieldSize.peek().ratio), end: 0, ease: 'Cubic.In' },
      lifespan: { min: 0.7 * life, max: life },
      emitting: false,
    });
    this.layer.adopt(emitter, 0.9).explode(count);
    return emitter;
  }
}
