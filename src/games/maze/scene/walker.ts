import { mix, type Point } from '../../../core/geometry';
import { wornSkin } from '../../../platform/skins';
import { playSound } from '../../../platform/sound';
import { palette } from '../../../platform/theme';
import { comboPitch, Streak } from '../../../session/sounds';
import { arch, part, spring } from '../../../stage/curves';
import type { Layer } from '../../../stage/layer';
import type { Particles } from '../../../stage/particles';
import { AT_REST } from '../../../stage/scene';
import { spaceOf } from '../../../stage/space';
import { BODY, FACE, faceLooking, paintWalker } from '../art/walker';
import { walkerColourOf, type World } from '../art/worlds';
import { STEP } from '../modes/sounds';
import type { MazeScene } from './maze-scene';
import { scenery } from './scenery';
import { tileSize } from './tile-window';

/** How long each animation takes, in milliseconds. */
const TIMES = { lean: 22, halt: 420, bump: 380, cheer: 1500, run: 500 };
/** How far the walker leans as it runs, in radians. */
const LEAN = 0.36;
const HOPS = 3;
const STEPS_A_NOTE = 3;
/** The walker is at least this many CSS pixels wide, so that it stays visible in a large maze. */
const SMALLEST = 19;
const STILL = { x: 0, y: 0 };

/** The walker's position in cells, with its present direction and its next one. */
export interface Stride {
  at: Point;
  /** The cell that it is moving to. */
  to: Point;
  heading: Point;
  next: Point;
}

/** The figure in the maze: it leans as it runs, squashes against a wall, and hops at the end. */
export class Walker {
  private readonly dust: Particles;
  private readonly layer: Layer;
  private readonly run = new Streak(TIMES.run);
  private lean = 0;
  private halt = { lean: 0, motion: AT_REST };
  private bumping = { towards: STILL, motion: AT_REST };
  private cheering = AT_REST;

  constructor(private readonly scene: MazeScene) {
    this.dust = scene.particles(
      spaceOf(
        (at) => scene.painter.onScreen(at),
        () => this.side,
      ),
    );
    this.layer = scene.layer();
  }

  /** Call this when the walker sets out for another cell. */
  step({ to, heading, next }: Stride): void {
    this.bumping.motion = AT_REST;
    playSound(STEP, {
      volume: 0.5,
      pitch: comboPitch(this.run.next(performance.now()) / STEPS_A_NOTE),
    });
    if (heading.x !== next.x || heading.y !== next.y) this.puff(to);
  }

  stop(): void {
    if (this.lean !== 0) this.halt = { lean: this.lean, motion: this.scene.tween(TIMES.halt) };
    this.lean = 0;
  }

  bump(at: Point, towards: Point): void {
    this.bumping = { towards, motion: this.scene.tween(TIMES.bump) };
    this.puff({ x: at.x + towards.x / 2, y: at.y + towards.y / 2 });
  }

  cheer(at: Point): void {
    this.cheering = this.scene.tween(TIMES.cheer);
    this.dust.burst(at, {
      shape: 'star',
      colours: [palette.value.crayons[2]],
      count: 14,
      size: 0.55,
      speed: 8,
      gravity: 12,
      fan: 70,
      life: 900,
    });
  }

  draw({ at, heading, next }: Stride, world: World, hasArrived: boolean, elapsed: number): void {
    const { side, halt } = this;
    const isRunning = heading.x !== 0 || heading.y !== 0;
    // It leans in the direction that it is about to take, and most when that is a turn.
    const wanted = LEAN * (1.8 * next.x - 0.8 * heading.x);
    if (isRunning) this.lean = mix(wanted, this.lean, Math.exp(-elapsed / TIMES.lean));
    const rock =
      halt.lean * Math.cos(3 * Math.PI * halt.motion.value) * (1 - halt.motion.value) ** 2;

    const { towards, motion: bumped } = this.bumping;
    const squash = 0.36 * spring(bumped.value);
    const cheered = hasArrived ? this.cheering.value : 1;
    const hop = arch((HOPS * cheered) % 1) * (1 - 0.6 * cheered);
    const crouch = cheered < 1 ? 0.25 * (1 - part(hop, 0, 0.3)) * (1 - cheered) : 0;
    // Above 0 it is wide and flat, and below it is tall and thin.
    const flat =
      squash * (Math.abs(towards.y) - Math.abs(towards.x)) +
      0.12 * (Math.abs(heading.x) - Math.abs(heading.y)) +
      crouch -
      0.12 * hop;

    const skin = wornSkin('maze');
    const art = scenery();
    // The picture is painted only at a few sizes, so that zooming seldom has to paint it again.
    const painted = 2 ** (Math.ceil(2 * Math.log2(side)) / 2);
    const sheet = this.scene.pictures.sheet(
      'walker',
      tileSize(painted),
      FACE.count,
      (brush, face) =>
        paintWalker(brush, face, art?.costumeOf(skin, world) ?? { fill: walkerColourOf(world) }),
      `${world} ${art ? skin : ''}`,
    );
    const face = bumped.value < 0.7 ? FACE.wincing : hasArrived ? FACE.glad : faceLooking(next);
    const { x, y } = this.scene.painter.onScreen(at);
    const image = this.layer.put(
      sheet,
      x + 0.6 * side * squash * towards.x,
      y + side * (0.6 * squash * towards.y - hop - 0.08),
      face,
      side / sheet.width,
    );
    image
      .setScale(image.scaleX * (1 + flat), image.scaleY * (1 - flat))
      .setRotation(this.lean + rock);
  }

  private get side(): number {
    return Math.max(SMALLEST, (0.72 * this.scene.viewport.scale) / BODY);
  }

  private puff(at: Point): void {
    const colours = [palette.value.line];
    this.dust.burst(at, { shape: 'dot', colours, count: 5, size: 0.24, speed: 2.4, life: 380 });
  }
}
