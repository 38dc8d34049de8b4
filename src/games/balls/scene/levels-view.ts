import type { Point } from '../../../core/geometry';
import { palette } from '../../../platform/theme';
import { colourOf, paintBall } from '../art/balls';
import { paintPickup } from '../art/pickups';
import type { FenceMode } from '../modes/fence';
import { ballsIn } from '../rules/fence/field';
import { BALL_KINDS } from '../rules/levels/ball-kinds';
import { levelOf } from '../rules/levels/levels';
import { PICKUP_NAMES } from '../rules/levels/pickups';
import type { Round } from '../rules/levels/round';
import type { BallsScene } from './balls-scene';
import { FenceView } from './fence-view';
import type { FieldLayout } from './field-layout';
import { LevelEffects } from './level-effects';
import { SwipeLesson } from './swipe-lesson';

/** A ball's sheet has one frame for each of this many directions to look in, and then one frame for sleeping. */
const GAZES = 8;
const PICKUP_SIDE = 42;
/** The streak behind a ball is as long as the distance that it covers in this many steps. */
const STREAK = 9;

export class LevelsView<Setup> extends FenceView<Setup, Round> {
  private readonly levelEffects = new LevelEffects(this.scene, this.space);
  private readonly lesson = new SwipeLesson(this.scene);

  constructor(
    scene: BallsScene,
    protected override readonly mode: FenceMode<Setup, Round> & { showsLesson: boolean },
  ) {
    super(scene, mode);
    const { events, replayEvents } = mode.session;
    for (const emitter of [events, replayEvents])
      scene.own(emitter.listen((event) => this.levelEffects.add(event)));
  }

  protected sceneryOf(round: Round) {
    const { land, pillars } = levelOf(round);
    return { land, pillars };
  }

  protected goalOf(round: Round): number {
    return levelOf(round).goal;
  }

  protected drawOnTop(round: Round, layout: FieldLayout, fraction: number): void {
    const { world, penned } = round;
    const { marks } = this.scene;
    this.drawPickups(round, layout);
    for (const { kind, ...at } of penned) this.drawBall(layout, kind, at, GAZES);
    for (const ball of ballsIn(round)) {
      const at = world.between(ball, fraction);
      const kind = world.tag(ball);
      const tail = { x: at.x - STREAK * world.vx(ball), y: at.y - STREAK * world.vy(ball) };
      const from = layout.point(tail);
      const to = layout.point(at);
      const { name, radius } = BALL_KINDS[kind];
      const fill = round.slowFor > 0 ? palette.value.crayons[3] : colourOf(name, palette.value);
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      marks.disc(middle, 0.8 * radius * layout.scale, { fill, alpha: 0.25 });
      marks.disc(from, 0.55 * radius * layout.scale, { fill, alpha: 0.15 });
      const turns = Math.atan2(to.y - from.y, to.x - from.x) / (2 * Math.PI);
      this.drawBall(layout, kind, at, Math.round((turns + 1) * GAZES) % GAZES);
    }
    this.levelEffects.draw(round);
    if (this.mode.showsLesson) this.lesson.draw(round, layout);
  }

  private drawPickups(round: Round, layout: FieldLayout): void {
    const { pickups } = levelOf(round);
    if (pickups.length === 0) return;
    const sheet = this.scene.pictures.sheet(
      'pickups',
      PICKUP_SIDE * layout.scale,
      PICKUP_NAMES.length,
      (brush, index) => paintPickup(brush, PICKUP_NAMES[index], palette.value),
    );
    pickups.forEach(({ name, ...at }, index) => {
      const { x, y } = layout.point(at);
      if (!round.taken.includes(index))
        this.scene.floor.put(sheet, x, y, PICKUP_NAMES.indexOf(name));
    });
  }

  private drawBall(layout: FieldLayout, kind: number, at: Point, pose: number): void {
    const side = 2 * BALL_KINDS[kind].radius * layout.scale;
    const sheet = this.scene.pictures.sheet(`ball ${kind}`, side, GAZES + 1, (brush, index) =>
      paintBall(
        brush,
        kind,
        palette.value,
        index < GAZES ? (2 * Math.PI * index) / GAZES : undefined,
      ),
    );
    const { x, y } = layout.point(at);
    this.scene.marks.put(sheet, x, y, pose);
  }
}
