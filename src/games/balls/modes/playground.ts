import { signal } from '@preact/signals';
import { looksLikeSave, looksLikeSaveOf } from '../../../storage/format';
import type { Point } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { decodeText } from '../../../core/text/text';
import type { Attempt, Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { OpenedFile, Opener, SharedFile } from '../../../session/files';
import type { Mode } from '../../../session/mode';
import { rising, Streak } from '../../../session/sounds';
import type { StoredSignal } from '../../../storage/stored-signal';
import { madeFrom, recipeOf } from '../rules/playground/experiments';
import {
  experimentFormat,
  playgroundFormat,
  readPlayground,
  viewFormat,
} from '../rules/playground/formats';
import { ballsOf } from '../rules/playground/measures';
import {
  addBall,
  BRICK,
  drawWall,
  erase,
  MOST_BALLS,
  MOST_WALLS,
  noteEnergy,
  step,
  turnDial,
  type Experiment,
  type Playground,
} from '../rules/playground/playground';
import { SAMPLE_EVERY } from '../rules/labs/readings';
import type { Dial } from '../rules/playground/recipe';
import { METRE_A_SECOND_SQUARED } from '../rules/labs/units';
import { PictureLibrary, LARGEST_PICTURE } from './picture-library';
import { Lab } from './lab';

export const TOOLS = ['balls', 'walls', 'erase'] as const;

/** A set-up with more discs is sent as its recipe, since they would not fit. */
const MOST_IN_A_LINK = 100;
const TILT_GRAVITY = 9.8 * METRE_A_SECOND_SQUARED;
/** Balls or bricks within this many milliseconds of each other climb a scale. */
const QUICK = 600;

type View = ReturnType<typeof viewFormat.decode>;
type SharedSetUp = ReturnType<typeof experimentFormat.decode>;

const FIRST_LOOKS = { look: 'pictures', trails: false, arrows: false, slow: false } as const;
const FIRST_VIEW: View = { ...FIRST_LOOKS, paused: false };

/** Walls that the player has drawn are work that a slider cannot bring back. */
const hasDrawing = ({ world }: Playground) =>
  world.rectangles.some(({ width, height }) => width === BRICK && height === BRICK);

/** So are balls that the player has added or erased, which leave the playground without a recipe. */
const hasWork = (playground: Playground, { isTouched }: Attempt) =>
  hasDrawing(playground) || (isTouched === true && !playground.recipe);

export class PlaygroundMode implements Mode {
  readonly pictures = new PictureLibrary(this.host);
  readonly tilts = signal(false);
  readonly session: Lab<Playground, View> = new Lab(this.host, {
    format: playgroundFormat,
    first: () => this.setUp('free'),
    hasWork,
    view: { format: viewFormat, first: FIRST_VIEW, key: viewFormat.name },
    onReplaced: () => (this.tilts.value = false),
  });
  readonly files: Opener = { maxBytes: LARGEST_PICTURE, open: (file) => this.openFile(file) };
  readonly tool = this.session.tool(TOOLS);
  readonly slowed = signal(false);
  /** Counts the readings, for the plots to follow. */
  readonly sampled = signal(0);
  /** Called after each step, by the view that is on show. */
  afterStep?: () => void;
  afterAdding?: (at: Point) => void;
  private readonly streak = new Streak(QUICK);

  constructor(private readonly host: Host) {}

  get playground(): Playground {
    return this.session.state;
  }

  get view() {
    return this.session.view;
  }

  shared(): SharedFile {
    const { experiment, world, steps } = this.playground;
    const recipe = world.count > MOST_IN_A_LINK ? recipeOf(this.playground) : undefined;
    const playground = recipe
      ? { experiment, recipe }
      : playgroundFormat.encode({ ...this.playground, energies: [] });
    const { look, trails, arrows, slow } = this.view.value;
    return {
      name: 'playground.json',
      content: experimentFormat.encode({ playground, look, trails, arrows, slow }),
      about: say(recipe && steps > 0 ? 'balls.linkToExperiment' : 'balls.linkToPlayground'),
    };
  }

  step(): void {
    const playground = this.playground;
    const before = playground.world.count;
    step(playground);
    this.afterStep?.();
    if (playground.steps % SAMPLE_EVERY === 0) this.sampled.value++;
    if (playground.world.count !== before) this.session.refresh();
  }

  stepOnce(): void {
    this.session.pause();
    this.step();
    this.noteChange();
  }

  nextTool(): void {
    this.tool.value = TOOLS[(TOOLS.indexOf(this.tool.value) + 1) % TOOLS.length];
  }

  turn(dial: Dial, value: number): void {
    turnDial(this.playground, dial, value);
    this.noteChange();
  }

  /** No recipe makes a throw, but it is no work that has to be kept either. */
  noteThrow(): void {
    this.playground.recipe = undefined;
    this.noteChange({ byPlayer: false });
  }

  add(at: Point, tag?: number): void {
    if (ballsOf(this.playground.world).length >= MOST_BALLS)
      return this.host.warn(say('balls.mostBalls', { limit: MOST_BALLS }));
    if (addBall(this.playground, at, tag)) {
      this.host.playSound('pop', { volume: 0.6, pitch: this.nextPitch() });
      this.afterAdding?.(at);
    }
    this.noteHandiwork();
  }

  stroke(from: Point, to: Point): void {
    const erases = this.tool.value === 'erase';
    if ((erases ? erase : drawWall)(this.playground.world, from, to))
      this.host.playSound(erases ? 'unpop' : 'tick', { volume: 0.5, pitch: this.nextPitch() });
    else if (!erases && this.playground.world.rectangles.length >= MOST_WALLS)
      this.host.warn(say('balls.mostWalls', { limit: MOST_WALLS }));
    this.noteHandiwork();
  }

  setTilting(isTilting: boolean): void {
    this.tilts.value = isTilting;
    if (!isTilting) this.turn('gravity', TILT_GRAVITY);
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

  /** A set-up from a link or a file starts over as that had it. */
  async startOver(): Promise<void> {
    const { origin } = this.session.attempt;
    if (origin.kind === 'fresh') return this.start(this.playground.experiment);
    await this.host.tryLater(() => this.replace(this.unpack(this.opened.value.playground), origin));
  }

  async openFile(file: OpenedFile): Promise<void> {
    if (looksLikeSave(decodeText(file.bytes.subarray(0, 200))) || /^text|json$/.test(file.type))
      return this.openSetUp(file);
    await this.pictures.add(file);
    const { width, height } = this.playground.world.bounds;
    this.view.patch({ look: 'pictures' });
    this.add({ x: width / 2, y: height / 2 }, this.pictures.looks.length - 1);
    this.host.tell(say('balls.pictureAdded'));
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

  /** A set-up that is too large for a link is sent as a file, and opens as a link does. */
  private async openSetUp(file: OpenedFile): Promise<void> {
    const text = file.text();
    const isShared = looksLikeSaveOf(experimentFormat, text);
    const setUp = isShared ? experimentFormat.decode(text) : { ...FIRST_LOOKS, playground: text };
    const { playground: held, ...looks } = setUp;
    const playground = this.unpack(held);
    if (isShared || file.origin.kind === 'link') {
      if (!(await this.session.openLink(playground, looks))) return;
    } else {
      if (!(await this.replace(playground, file.origin))) return;
      this.host.tell(say('balls.opened'));
    }
    this.opened.value = setUp;
  }

  /** The link or file that was last opened on the side on show. Where none is stored, the playground as it is stands in. */
  private get opened(): StoredSignal<SharedSetUp> {
    const key = `${experimentFormat.name}:${this.session.side ?? 'own'}`;
    const asItIs = () => {
      const { experiment, recipe } = this.playground;
      const playground = recipe ? { experiment, recipe } : playgroundFormat.encode(this.playground);
      return { ...FIRST_LOOKS, playground };
    };
    return this.host.stored(experimentFormat, asItIs, key);
  }

  private unpack(held: SharedSetUp['playground']): Playground {
    const playground =
      typeof held === 'string' ? readPlayground(held) : this.setUp(held.experiment, held.recipe);
    noteEnergy(playground);
    return playground;
  }

  /** No recipe makes what a hand has changed. */
  private noteHandiwork(): void {
    this.playground.recipe = undefined;
    this.noteChange();
  }

  /** While time runs, the next reading comes soon enough. */
  private noteChange({ byPlayer = true } = {}): void {
    if (this.session.isPaused) noteEnergy(this.playground);
    this.session.refresh({ byPlayer });
  }

  /** A long pour goes round the scale again, and so never stays shrill. */
  private nextPitch(): number {
    return rising(this.streak.next(this.host.now()) % 8);
  }

  private setUp(experiment: Experiment, recipe?: Playground['recipe']): Playground {
    const { host } = this;
    const fresh = () => ({
      aspect: host.fieldAspect({ docks: 2 }),
      seed: host.freshSeed(),
      dials: [],
    });
    return madeFrom(experiment, recipe ?? fresh());
  }

  private replace(playground: Playground, origin: Origin): Promise<boolean> {
    return this.session.replace(playground, origin, {
      text: say('balls.replace'),
      agree: say('common.replace'),
    });
  }
}
