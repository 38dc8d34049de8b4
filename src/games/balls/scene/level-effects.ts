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
      const place = {
        x: clamp(x, 90, this.scene.area.width - 90),
        y: Math.max(44, y - 14) - 30 * motion.value,
      };
      this.words.text(t(text), place, 20, palette.value.ink, 170).alpha = 1 - motion.value ** 6;
    }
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
    const look = text
      ? ({ shape: 'star', colours: [crayons[2]], size: 16 } as const)
      : at.kind === 'split'
        ? ({ shape: 'dot', colours: [crayons[5]], size: 10 } as const)
        : ({ shape: 'chip', colours: ['#c08a52', crayons[3]], size: 11 } as const);
    this.particles.burst(at, { ...look, count: 8, speed: 170, life: 600 });
  }
}
