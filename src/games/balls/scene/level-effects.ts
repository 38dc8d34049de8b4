import { clamp } from '../../../core/geometry';
import { say, type Phrase } from '../../../core/language/phrase';
import type { World } from '../../../physics/world';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import type { Particles } from '../../../stage/particles';
import type { Motion } from '../../../stage/scene';
import type { Space } from '../../../stage/space';
import type { FenceEvent, LevelEvent } from '../rules/fence/events';
import type { Round } from '../rules/levels/round';
import { POINTS } from '../rules/levels/rules';
import type { BallsScene } from './balls-scene';

const CAPTION_TIME = 1600;

const CAPTIONS: Partial<Record<LevelEvent['kind'], Phrase>> = {
  pen: say('balls.pennedFor', { points: POINTS.pen }),
  gem: say('balls.pointsWon', { points: POINTS.gem }),
  heart: say('balls.happening.heart'),
  snail: say('balls.happening.snail'),
  bolt: say('balls.happening.bolt'),
};

/** Shows a burst of particles for each pen, pickup, split and bite, and a caption for pens and pickups. */
export class LevelEffects {
  private readonly particles: Particles;
  /** This layer is created after the particles, so that captions lie above them. */
  private readonly words: Layer;
  /** The events since the last frame. */
  private pending: LevelEvent[] = [];
  private world?: World;
  private captions: { at: LevelEvent; text: Phrase; motion: Motion }[] = [];

  constructor(
    private readonly scene: BallsScene,
    private readonly space: Space,
  ) {
    this.particles = scene.particles(space);
    this.words = scene.layer();
  }

  add(event: FenceEvent): void {
    if (event.kind !== 'built' && event.kind !== 'broken') this.pending.push(event);
  }

  draw({ world }: Round): void {
    // Another world means another game, or a jump back in a replay.
    if (world !== this.world) this.captions = [];
    this.world = world;
    for (const event of this.pending.splice(0)) this.show(event);
    this.captions = this.captions.filter(({ motion }) => motion.value < 1);
    for (const { at, text, motion } of this.captions) {
      const { x, y } = this.space.toScreen(at);
      const size = this.textSize;
      const place = {
        x: clamp(x, 4.5 * size, this.scene.area.width - 4.5 * size),
        y: Math.max(2.2 * size, y - 0.7 * size) - 1.5 * size * motion.value,
      };
      const { ink, card } = palette.value;
      const alpha = 1 - motion.value ** 6;
      const caption = this.words.text(t(text), place, size, ink, 8.5 * size).setAlpha(alpha);
      // A slip of paper keeps the caption readable on overgrown ground.
      const { displayWidth: width, displayHeight: height } = caption;
      const slip = { x: place.x - width / 2, y: place.y - height / 2, width, height };
      this.words.box(slip, 0.3 * size, { fill: card, alpha: 0.9 * alpha });
    }
  }

  private get textSize(): number {
    return 20 * Math.max(1, this.space.scale);
  }

  private show(at: LevelEvent): void {
    const { crayons } = palette.value;
    const text = CAPTIONS[at.kind];
    if (text)
      this.captions.push({
        at,
        text,
        motion: this.scene.tween(CAPTION_TIME, 'Sine.Out', { isMessage: true }),
      });
    if (at.kind === 'heart') {
      // The caption rises above the heart, so the point starts below it.
      const { x, y } = this.space.toScreen(at);
      this.scene.flyPoints({ x, y: y + 2.5 * this.textSize }, '+1', 'lives');
    }
    const look = text
      ? ({ shape: 'star', colours: [crayons[2]], size: 16 } as const)
      : at.kind === 'split'
        ? ({ shape: 'dot', colours: [crayons[5]], size: 10 } as const)
        : ({ shape: 'chip', colours: ['#c08a52', crayons[3]], size: 11 } as const);
    this.particles.burst(at, { ...look, count: 8, speed: 170, life: 600 });
  }
}
