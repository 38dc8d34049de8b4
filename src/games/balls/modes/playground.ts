import { signal } from '@preact/signals';
import { looksLikeSave, looksLikeSaveOf } from '../../../core/format';
import type { Point } from '../../../core/geometry';
import { say } from '../../../core/phrase';
import { decodeText } from '../../../core/text';
import { STEPS_PER_SECOND } from '../../../physics/world';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { Mode, OpenedFile, Opener, SharedFile } from '../../../session/mode';
import { rising, Streak } from '../../../session/sounds';
import { Workspace } from '../../../session/workspace';
import { setUp } from '../rules/experiments';
import { experimentFormat, playgroundFormat, readPlayground, viewFormat } from '../rules/formats';
import { energyOf, speedHistogram, type Bin, type Energy } from '../rules/measures';
import {
  addBall,
  ballsOf,
  BRICK,
  drawWall,
  erase,
  MOST_BALLS,
  MOST_WALLS,
  step,
  type Experiment,
  type Playground,
} from '../rules/playground';
import { Album, LARGEST_PICTURE } from './album';

export const TOOLS = ['balls', 'walls', 'erase'] as const;

const SAMPLE_EVERY = 15;
const SAMPLES_KEPT = 2400;
/** An untouched experiment with more discs is sent by its name, since they would not fit. */
const MOST_IN_A_LINK = 100;
const TILT_GRAVITY = 0.3;
/** Balls or bricks within this many milliseconds of each other climb a scale. */
const QUICK = 600;

/** Walls that the player has drawn are work that a slider cannot bring back. */
const hasDrawing = ({ world }: Playground) =>
  world.rectangles.some(({ width, height }) => width === BRICK && height === BRICK);

export class PlaygroundMode implements Mode {
  readonly album = new Album(this.host);
  readonly view = this.host.stored(viewFormat, () => ({
    look: 'pictures' as const,
    trails: false,
    arrows: false,
    slow: false,
    paused: false,
  }));
  readonly session: Workspace<Playground> = new Workspace(this.host, {
    format: playgroundFormat,
    first: () => this.setUp('free'),
    hasWork: hasDrawing,
    autosaves: true,
    pauseSetting: this.view,
    onReplaced: () => this.startAfresh(),
  });
  readonly files: Opener = { maxBytes: LARGEST_PICTURE, open: (file) => this.openFile(file) };
  readonly tool = this.session.tool(TOOLS);
  readonly tilts = signal(false);
  readonly slowed = signal(false);
  readonly energies = signal<(Energy & { seconds: number })[]>([]);
  readonly histogram = signal<Bin[]>([]);
  /** Called after each step, by the view that is on show. */
  afterStep?: () => void;
  afterAdding?: (at: Point) => void;
  private readonly streak = new Streak(QUICK);

  constructor(private readonly host: Host) {}

  get playground(): Playground {
    return this.session.state;
  }

  open(): undefined {
    this.sample();
  }

  shared(): SharedFile {
    const { look, trails, arrows } = this.view.value;
    const { experiment, world } = this.playground;
    const isByName =
      !this.session.attempt.isTouched &&
      this.session.attempt.origin.kind === 'fresh' &&
      world.count > MOST_IN_A_LINK;
    const playground = isByName ? { experiment } : playgroundFormat.encode(this.playground);
    return {
      name: 'playground.json',
      content: experimentFormat.encode({ playground, look, trails, arrows }),
      about: say(isByName ? 'balls.linkToExperiment' : 'balls.linkToPlayground'),
    };
  }

  step(): void {
    const playground = this.playground;
    const before = playground.world.count;
    step(playground);
    this.afterStep?.();
    if (playground.steps % SAMPLE_EVERY === 0) this.sample();
    if (playground.world.count !== before) this.session.refresh();
  }

  stepOnce(): void {
    this.session.pause();
    this.change(() => this.step());
  }

  nextTool(): void {
    this.tool.value = TOOLS[(TOOLS.indexOf(this.tool.value) + 1) % TOOLS.length];
  }

  change(apply: (playground: Playground) => void): void {
    apply(this.playground);
    this.session.refresh({ byPlayer: true });
  }

  add(at: Point, tag?: number): void {
    if (ballsOf(this.playground.world).length >= MOST_BALLS)
      return this.host.warn(say('balls.mostBalls', { limit: MOST_BALLS }));
    if (addBall(this.playground, at, tag)) {
      this.host.playSound('pop', { volume: 0.6, pitch: this.nextPitch() });
      this.afterAdding?.(at);
    }
    this.session.refresh({ byPlayer: true });
  }

  stroke(from: Point, to: Point): void {
    const erases = this.tool.value === 'erase';
    if ((erases ? erase : drawWall)(this.playground.world, from, to))
      this.host.playSound(erases ? 'unpop' : 'tick', { volume: 0.5, pitch: this.nextPitch() });
    else if (!erases && this.playground.world.rectangles.length >= MOST_WALLS)
      this.host.warn(say('balls.mostWalls', { limit: MOST_WALLS }));
    this.session.refresh({ byPlayer: true });
  }

  setTilting(isTilting: boolean): void {
    this.tilts.value = isTilting;
    if (!isTilting)
      this.change(({ world }) =>
        Object.assign(world.laws, { gravityX: 0, gravityY: TILT_GRAVITY }),
      );
  }

  async start(experiment: Experiment): Promise<void> {
    if (!(await this.replace(this.setUp(experiment), { kind: 'fresh' }))) return;
    const pictures = experiment === 'free' || experiment === 'boxes';
    this.view.patch({
      look: pictures ? 'pictures' : 'kind',
      trails: experiment === 'brownian' || experiment === 'break',
      paused: false,
    });
  }

  async openFile(file: OpenedFile): Promise<void> {
    if (looksLikeSave(decodeText(file.bytes.subarray(0, 200))) || /^text|json$/.test(file.type)) {
      const text = file.text();
      const { playground, ...looks } = looksLikeSaveOf(experimentFormat, text)
        ? experimentFormat.decode(text)
        : { playground: text };
      const isTaken = await (typeof playground === 'string'
        ? this.replace(readPlayground(playground), file.origin)
        : this.replace(this.setUp(playground.experiment), { kind: 'fresh' }));
      if (!isTaken) return;
      this.view.patch(looks);
      return this.host.tell(say('balls.opened'));
    }
    await this.album.add(file);
    const { width, height } = this.playground.world.bounds;
    this.view.patch({ look: 'pictures' });
    this.add({ x: width / 2, y: height / 2 }, this.album.looks.length - 1);
    this.host.tell(say('balls.pictureAdded'));
  }

  /** A long pour goes round the scale again, and so never stays shrill. */
  private nextPitch(): number {
    return rising(this.streak.next(this.host.now()) % 8);
  }

  private setUp(experiment: Experiment): Playground {
    return setUp(experiment, this.host.fieldAspect({ hasDock: true }), this.host.freshRandom());
  }

  private replace(playground: Playground, origin: Origin): Promise<boolean> {
    return this.session.replace(playground, origin, {
      text: say('balls.replace'),
      agree: say('common.replace'),
    });
  }

  private startAfresh(): void {
    this.tilts.value = false;
    this.energies.value = [];
    this.sample();
  }

  /** `down` is nothing where the device has no sensor. */
  lean(down: Point | undefined): void {
    if (down)
      Object.assign(this.playground.world.laws, {
        gravityX: down.x * TILT_GRAVITY,
        gravityY: down.y * TILT_GRAVITY,
      });
    else this.host.warn(say('balls.noTilt'));
    this.tilts.value = down !== undefined;
  }

  private sample(): void {
    const { world, steps } = this.playground;
    this.energies.value = [
      ...this.energies.peek().slice(1 - SAMPLES_KEPT),
      { seconds: steps / STEPS_PER_SECOND, ...energyOf(world) },
    ];
    this.histogram.value = speedHistogram(world);
  }
}
