import { signal } from '@preact/signals';
import type { Point } from '../../../core/geometry';
import { say } from '../../../core/phrase';
import { Changes } from '../../../platform/changes';
import { freshRandom } from '../../../platform/device';
import type { OpenedFile } from '../../../platform/files';
import { playSound } from '../../../platform/sound';
import { StoredSignal } from '../../../platform/storage';
import { clearNotice, tell, warn } from '../../../ui/notice';
import { addBall, BALL_COUNT, newCourt, type Ball, type Court, type Look } from '../rules/classic';
import { classicSetupFormat, courtFormat } from '../rules/formats';
import { addPicture, looks } from './pictures';

export class ClassicSession {
  readonly setup = new StoredSignal(classicSetupFormat, () => ({
    speed: 200,
    showBoxes: false,
    paused: false,
  }));
  readonly saved = new StoredSignal<Court>(courtFormat, () => newCourt(freshRandom()));
  readonly hits = signal(this.saved.value.hits);
  private readonly changes = new Changes();

  get court(): Court {
    return this.changes.watch(this.saved.value);
  }

  add(at?: Point, look = this.rarestLook()): void {
    if (this.court.balls.length >= BALL_COUNT.max)
      return warn(say('balls.mostBalls', { limit: BALL_COUNT.max }));
    addBall(this.court, look, at);
    this.changed();
    playSound('pop');
  }

  remove(ball = this.court.balls.at(-1)): void {
    if (this.court.balls.length <= BALL_COUNT.min)
      return warn(say('balls.fewestBalls', { limit: BALL_COUNT.min }));
    this.drop((each) => each === ball);
    playSound('unpop');
  }

  async openPicture(file: OpenedFile): Promise<void> {
    const look = await addPicture(file);
    if (this.court.balls.length === BALL_COUNT.max) this.court.balls.shift();
    this.add(undefined, look);
    tell(say('balls.pictureAdded'));
  }

  /** Takes away the balls that `unwanted` picks, and makes up the fewest allowed with others. */
  drop(unwanted: (ball: Ball) => boolean): void {
    const { court } = this;
    court.balls = court.balls.filter((ball) => !unwanted(ball));
    while (court.balls.length < BALL_COUNT.min) addBall(court, this.rarestLook());
    this.changed();
  }

  togglePause(): void {
    this.setup.patch({ paused: !this.setup.value.paused });
    this.saved.save();
  }

  resetHits(): void {
    this.hits.value = this.court.hits = 0;
    this.changed();
  }

  private rarestLook(): Look {
    const uses = ({ picture }: Look) =>
      this.court.balls.filter((ball) => ball.picture === picture).length;
    return looks().reduce((rarest, look) => (uses(look) < uses(rarest) ? look : rarest));
  }

  private changed(): void {
    clearNotice();
    this.changes.notify();
    this.saved.save();
  }
}
