import type { Point } from '../../../core/geometry';
import { palette } from '../../../platform/theme';
import { colourOf, paintBall } from '../art/balls';
import { paintPickup } from '../art/pickups';
import type { LevelsMode } from '../modes/levels';
import { BREEDS, PICKUP_NAMES } from '../rules/levels/cast';
import type { Recording } from '../rules/levels/rerun';
import { levelOf, type Round } from '../rules/levels/round';
import { ballsIn } from '../rules/fence/yard';
import type { BallsScene } from './balls-scene';
import { FencingView } from './fencing-view';
import type { Frame } from './frame';
import { Happenings } from './happenings';
import { SwipeLesson } from './swipe-lesson';

/** A ball looks in one of so many directions. The frame after them is its sleep. */
const GAZES = 8;
const PICKUP_SIDE = 42;
/** A ball's streak is as long as its way in so many steps. */
const STREAK = 9;

export class LevelsView extends FencingView<Round, Recording> {
  private readonly happenings = new Happenings(this.scene, this.space);
  private readonly lesson = new SwipeLesson(this.scene);

  constructor(
    scene: BallsScene,
    private readonly mode: LevelsMode,
  ) {
    super(scene, mode);
  }

  protected sceneryOf(round: Round) {
    const { land, pillars } = levelOf(round);
    return { land, pillars };
  }

  protected drawOnTop(round: Round, frame: Frame, fraction: number): void {
    const { world, penned } = round;
    const { marks } = this.scene;
    this.drawPickups(round, frame);
    for (const { breed, ...at } of penned) this.drawBall(frame, breed, at, GAZES);
    for (const ball of ballsIn(round)) {
      const at = world.between(ball, fraction);
      const breed = world.tag(ball);
      const tail = { x: at.x - STREAK * world.vx(ball), y: at.y - STREAK * world.vy(ball) };
      const from = frame.point(tail);
      const to = frame.point(at);
      const { name, radius } = BREEDS[breed];
      const fill = round.slowFor > 0 ? palette.value.crayons[3] : colourOf(name, palette.value);
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      marks.disc(middle, 0.8 * radius * frame.scale, { fill, alpha: 0.25 });
      marks.disc(from, 0.55 * radius * frame.scale, { fill, alpha: 0.15 });
      const turns = Math.atan2(to.y - from.y, to.x - from.x) / (2 * Math.PI);
      this.drawBall(frame, breed, at, Math.round((turns + 1) * GAZES) % GAZES);
    }
    this.happenings.draw(round);
    const { session } = this.mode;
    if (round.number === 1 && this.mode.starsOf(1) === 0 && session.isRunning)
      this.lesson.draw(round, frame);
  }

  private drawPickups(round: Round, frame: Frame): void {
    const { pickups } = levelOf(round);
    if (pickups.length === 0) return;
    const sheet = this.scene.pictures.sheet(
      'pickups',
      PICKUP_SIDE * frame.scale,
      PICKUP_NAMES.length,
      (brush, index) => paintPickup(brush, PICKUP_NAMES[index], palette.value),
    );
    pickups.forEach(({ name, ...at }, index) => {
      const { x, y } = frame.point(at);
      if (!round.taken.includes(index))
        this.scene.floor.put(sheet, x, y, PICKUP_NAMES.indexOf(name));
    });
  }

  private drawBall(frame: Frame, breed: number, at: Point, pose: number): void {
    const side = 2 * BREEDS[breed].radius * frame.scale;
    const sheet = this.scene.pictures.sheet(`ball ${breed}`, side, GAZES + 1, (brush, index) =>
      paintBall(
        brush,
        breed,
        palette.value,
        index < GAZES ? (2 * Math.PI * index) / GAZES : undefined,
      ),
    );
    const { x, y } = frame.point(at);
    this.scene.marks.put(sheet, x, y, pose);
  }
}
