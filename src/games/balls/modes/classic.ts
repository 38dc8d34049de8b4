import { signal } from '@preact/signals';
import type { Point } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import type { Unbind } from '../../../core/unbind';
import type { OpenedFile, Opener } from '../../../session/files';
import { follow } from '../../../session/follow';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { Workspace } from '../../../session/workspace';
import { addBall, BALL_COUNT, newCourt, type Ball, type Court } from '../rules/classic/classic';
import { classicSetupFormat, courtFormat } from '../rules/classic/formats';
import type { BallPicture } from '../rules/pictures/pictures';
import { PictureLibrary, LARGEST_PICTURE } from './picture-library';

export class ClassicMode implements Mode {
  readonly pictures = new PictureLibrary(this.host);
  readonly setup = this.host.stored(classicSetupFormat, () => ({
    speed: 200,
    showBoxes: false,
    paused: false,
  }));
  readonly session = new Workspace<Court>(this.host, {
    format: courtFormat,
    first: () => newCourt(this.host.freshRandom()),
    autosaves: true,
    pauseSetting: this.setup,
  });
  readonly files: Opener = {
    accept: 'image/*',
    maxBytes: LARGEST_PICTURE,
    open: (file) => this.openPicture(file),
  };
  readonly hits = signal(this.court.hits);

  constructor(private readonly host: Host) {}

  get court(): Court {
    return this.session.state;
  }

  /** Deleting a picture here removes its balls. If it was deleted in another mode, its balls become beach balls. */
  open(): Unbind {
    const isGone = ({ picture }: Ball) =>
      !this.pictures.all.some((look) => look.picture === picture);
    for (const ball of this.court.balls.filter(
      (each) => isGone(each) && each.width !== each.height,
    )) {
      this.court.balls.splice(this.court.balls.indexOf(ball), 1);
      addBall(this.court, this.pictures.all[0], {
        x: ball.x + ball.width / 2,
        y: ball.y + ball.height / 2,
      });
    }
    const atFirst = this.pictures.own.value;
    return follow(
      () => this.pictures.own.value,
      (own) => own !== atFirst && this.court.balls.some(isGone) && this.drop(isGone),
    );
  }

  add(at?: Point, look = this.leastUsedPicture()): void {
    if (this.court.balls.length >= BALL_COUNT.max)
      return this.host.warn(say('balls.mostBalls', { limit: BALL_COUNT.max }));
    addBall(this.court, look, at);
    this.session.edit();
    this.host.playSound('pop');
  }

  remove(ball = this.court.balls.at(-1)): void {
    if (this.court.balls.length <= BALL_COUNT.min)
      return this.host.warn(say('balls.fewestBalls', { limit: BALL_COUNT.min }));
    this.drop((each) => each === ball);
    this.host.playSound('unpop');
  }

  async openPicture(file: OpenedFile): Promise<void> {
    const look = await this.pictures.add(file);
    if (this.court.balls.length === BALL_COUNT.max) this.court.balls.shift();
    this.add(undefined, look);
    this.host.tell(say('balls.pictureAdded'));
  }

  /** Removes the balls that `unwanted` picks, and adds others if too few are left. */
  private drop(unwanted: (ball: Ball) => boolean): void {
    const { court } = this;
    court.balls = court.balls.filter((ball) => !unwanted(ball));
    while (court.balls.length < BALL_COUNT.min) addBall(court, this.leastUsedPicture());
    this.session.edit();
  }

  resetHits(): void {
    this.hits.value = this.court.hits = 0;
    this.session.edit();
  }

  private leastUsedPicture(): BallPicture {
    const uses = ({ picture }: BallPicture) =>
      this.court.balls.filter((ball) => ball.picture === picture).length;
    return this.pictures.all.reduce((rarest, look) => (uses(look) < uses(rarest) ? look : rarest));
  }
}
