import { computed, signal } from '@preact/signals';
import { clamp, distance } from '../../../core/geometry';
import { joined, listOf, numeral, preciseNumeral, say } from '../../../core/language/phrase';
import { MEGABYTE } from '../../../core/limits';
import type { Unbind } from '../../../core/unbind';
import type { OpenedFile, Opener, SharedFile } from '../../../session/files';
import { History } from '../../../session/history';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { trialFormat, type Trial } from '../rules/collisions/formats';
import {
  LONGEST_RUN,
  STEPS_AFTER_HIT,
  firstBallCollision,
  isRight,
  type Collision,
  type Run,
} from '../rules/collisions/run';
import {
  EXAMPLES,
  LIMITS,
  NAMES,
  withBall,
  type Ball,
  type Example,
  type SetUp,
  type Velocity,
} from '../rules/collisions/set-up';
import { timeSettingsFormat } from '../rules/labs/formats';
import { CollisionRunner } from './collision-runner';
import { Lab } from './lab';

/** Changes that follow each other within this many milliseconds, as in a drag, are undone together. */
const ONE_GESTURE = 600;

/** Names what took part in a collision, such as "A and B" or "A and a wall". */
export const participantsOf = ({ balls, hasWall }: Collision) =>
  listOf([...balls.map((ball) => NAMES[ball]), ...(hasWall ? [say('balls.aWall')] : [])]);

export class CollisionsMode implements Mode {
  readonly session: Lab<Trial> = new Lab(this.host, {
    format: trialFormat,
    first: () => ({ setUp: EXAMPLES.heavy, step: 0 }),
    view: {
      format: timeSettingsFormat,
      first: { slow: false, paused: true },
      key: 'balls-pace:collisions',
    },
    onReplaced: () => this.history.forget(),
  });
  readonly files: Opener = { maxBytes: MEGABYTE, open: (file) => this.openFile(file) };
  readonly history: History<SetUp> = new History(this.host, {
    read: () => this.setUp,
    write: (setUp) => this.write(setUp),
  });
  /** The ball that the keys change. */
  readonly chosen = signal<number | undefined>();
  /** The panel sets this, to show the fields of a ball that is tapped. */
  onTap?: (ball: number) => void;
  private readonly currentSetUp = computed(() => this.session.state.setUp);
  readonly runner = new CollisionRunner(this.host, this.currentSetUp);
  private lastChange = -Infinity;

  constructor(private readonly host: Host) {}

  /** Whoever reads this is drawn again when the set-up changes, but not when time passes. */
  get setUp(): SetUp {
    return this.currentSetUp.value;
  }

  get run(): Run {
    return this.runner.run;
  }

  /** While the worker completes a run, any moment can be asked for. It shows as soon as the run is there. */
  get lastStep(): number {
    return this.run.isComplete ? this.run.moments.length - 1 : LONGEST_RUN;
  }

  get step(): number {
    return Math.min(this.session.state.step, this.run.moments.length - 1);
  }

  get balls(): Ball[] {
    return this.run.moments[this.step];
  }

  /** The collisions that have happened up to the moment on show. */
  get collisions(): Collision[] {
    return this.run.collisions.filter(({ step }) => step <= this.step);
  }

  /**
   * Whether the student's prediction was right, for each ball of the first collision between balls. It is undefined
   * until that collision has happened.
   */
  get verdicts(): boolean[] | undefined {
    const { guesses } = this.session.state;
    const collision = firstBallCollision(this.run);
    if (!collision || collision.step > this.step || guesses?.length !== collision.balls.length)
      return undefined;
    return collision.after.map((real, index) => isRight(guesses[index], real));
  }

  open(): Unbind {
    return this.runner.open();
  }

  shared(): SharedFile {
    const content = trialFormat.encode({ setUp: this.setUp, step: 0 });
    return { name: 'collisions.json', content, about: say('balls.linkToSetUp') };
  }

  /** Any change rewinds to the start, and drops the prediction. */
  change(setUp: SetUp): void {
    const now = this.host.now();
    if (now - this.lastChange < ONE_GESTURE && this.history.canUndo) this.write(setUp);
    else this.history.change(setUp);
    this.lastChange = now;
  }

  choose(index: number): void {
    if (index >= this.setUp.balls.length) return;
    this.chosen.value = index;
    this.announceBall(index);
  }

  announceBall(index: number): void {
    const { x, y, vx, vy } = this.setUp.balls[index];
    const pair = (across: number, up: number) =>
      this.setUp.isPlane ? joined([across, up].map(preciseNumeral), '; ') : preciseNumeral(across);
    this.host.announce(
      say('balls.ballAt', { name: NAMES[index], place: pair(x, y), velocity: pair(vx, vy) }),
    );
  }

  dragBall(index: number, changes: Partial<Ball>): void {
    this.change(withBall(this.setUp, index, changes));
  }

  /** A typed value is meant exactly, so the student is told if the ball does not fit there. */
  typeBall(index: number, changes: Partial<Ball>): void {
    const wanted = { ...this.setUp.balls[index], ...changes };
    this.dragBall(index, changes);
    if (distance(wanted, this.setUp.balls[index]) > 1e-6)
      this.host.tell(say('balls.gaveWay', { name: NAMES[index] }));
  }

  /**
   * Returns a function that puts everything back as it is now. A mass of 50 is typed by way of 5, which may push
   * a ball aside and drops a prediction, so each key starts from here.
   */
  checkpoint(): () => void {
    const trial = { ...this.session.state };
    const restoreHistory = this.history.checkpoint();
    return () => {
      this.lastChange = -Infinity;
      if (this.setUp === trial.setUp) return;
      restoreHistory();
      this.session.update({ ...trial });
    };
  }

  addBall(): void {
    const { length } = this.setUp.balls;
    if (length >= LIMITS.balls.max) return;
    this.history.change(withBall(this.setUp, length, {}));
    this.host.playSound('pop');
  }

  removeBall(): void {
    const { balls } = this.setUp;
    if (balls.length <= LIMITS.balls.min) return;
    this.history.change({ ...this.setUp, balls: balls.slice(0, -1) });
    this.host.playSound('unpop');
  }

  async start(example: Example): Promise<void> {
    await this.replace({ setUp: EXAMPLES[example], step: 0 }, 'fresh');
  }

  /** Plays or pauses. At the end of the run it starts again from the beginning. */
  togglePlay(): void {
    if (this.session.isPaused && this.step === this.lastStep) this.seek(0);
    this.session.togglePause();
  }

  seek(step: number): void {
    this.session.state.step = clamp(step, 0, this.lastStep);
    this.session.pause();
    this.session.refresh();
  }

  stepOnce(): void {
    this.advance();
    this.seek(this.step);
  }

  advance(): void {
    const { state } = this.session;
    if (!this.run.isComplete && this.step === this.run.moments.length - 1) return;
    state.step = Math.min(this.step + 1, this.lastStep);
    this.session.refresh();
    for (const collision of this.run.collisions.filter(({ step }) => step === state.step)) {
      this.host.playSound(collision.balls.length > 1 ? 'knock' : 'thud', { volume: 0.7 });
      this.host.announce(
        say('balls.hitAt', {
          parties: participantsOf(collision),
          seconds: numeral(collision.seconds, 3),
        }),
      );
    }
    const showsAnswer =
      state.guesses && state.step === (firstBallCollision(this.run)?.step ?? NaN) + STEPS_AFTER_HIT;
    if (showsAnswer) this.host.playSound(this.verdicts?.every(Boolean) ? 'chime' : 'unpop');
    if (showsAnswer || state.step === this.lastStep) this.session.pause();
  }

  /** Stores the student's prediction, and plays the set-up until the answer can be seen. */
  predict(guesses: Velocity[]): void {
    this.host.clearScreen();
    this.session.update({ setUp: this.setUp, step: 0, guesses });
    this.session.resume();
  }

  private write(setUp: SetUp): void {
    this.session.edit({ setUp, step: 0 });
    if (!this.session.isPaused) this.session.pause();
  }

  private async openFile(file: OpenedFile): Promise<void> {
    const trial = trialFormat.decode(file.text());
    await (file.origin.kind === 'link'
      ? this.session.openLink(trial)
      : this.replace(trial, 'file'));
  }

  private async replace(trial: Trial, kind: 'fresh' | 'file'): Promise<void> {
    const question = { text: say('balls.replaceSetUp'), agree: say('common.replace') };
    if (await this.session.replace(trial, { kind }, question)) this.session.pause();
  }
}
