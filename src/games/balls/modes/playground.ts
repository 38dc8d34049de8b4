import { signal } from '@preact/signals';
import type { Point } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { decodeText } from '../../../core/text/text';
import type { Unbind } from '../../../core/unbind';
import { Changes } from '../../../session/changes';
import type { OpenedFile, Opener, SharedFile } from '../../../session/files';
import type { Attempt, Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { comboPitch, Streak } from '../../../session/sounds';
import { looksLikeSave, looksLikeSaveOf } from '../../../storage/format';
import type { StoredSignal } from '../../../storage/stored-signal';
import { SAMPLE_EVERY } from '../rules/labs/readings';
import { METRE_A_SECOND_SQUARED } from '../rules/labs/units';
import { addBall } from '../rules/playground/balls';
import { setDial } from '../rules/playground/dials';
import { drawWall, erase } from '../rules/playground/drawing';
import { buildFromRecipe, recipeOf } from '../rules/playground/experiments';
import {
  experimentFormat,
  playgroundFormat,
  readPlayground,
  viewFormat,
} from '../rules/playground/formats';
import { ballsOf } from '../rules/playground/measures';
import {
  BRICK,
  MOST_BALLS,
  MOST_WALLS,
  recordEnergy,
  type Experiment,
  type Playground,
} from '../rules/playground/playground';
import type { Dial, Recipe } from '../rules/playground/recipe';
import { step } from '../rules/playground/step';
import type { BallsJobs } from './jobs';
import { Lab } from './lab';
import { PictureLibrary, LARGEST_PICTURE } from './picture-library';

export const TOOLS = ['balls', 'walls', 'erase'] as const;

/** A set-up with more discs than this is sent as its recipe, because the discs would not fit in a link. */
const MOST_IN_A_LINK = 100;
const TILT_GRAVITY = 9.8 * METRE_A_SECOND_SQUARED;
/** A ball or a brick that follows the last within this many milliseconds sounds one note higher. */
const STREAK_GAP = 600;

type View = ReturnType<typeof viewFormat.decode>;
type SharedSetUp = ReturnType<typeof experimentFormat.decode>;

const FIRST_APPEARANCE = { look: 'pictures', trails: false, arrows: false, slow: false } as const;
const FIRST_VIEW: View = { ...FIRST_APPEARANCE, paused: false };

/** Walls that the player has drawn are work, because no slider can bring them back. */
const hasDrawing = ({ world }: Playground) =>
  world.rectangles.some(({ width, height }) => width === BRICK && height === BRICK);

/** Adding or erasing balls is work too. It leaves the playground without a recipe. */
const hasWork = (playground: Playground, { isTouched }: Attempt) =>
  hasDrawing(playground) || (isTouched === true && !playground.recipe);

export class PlaygroundMode implements Mode {
  readonly pictures = new PictureLibrary(this.host);
  readonly tilts = signal(false);
  readonly session: Lab<Playground, View> = new Lab(this.host, {
    format: playgroundFormat,
    first: () => this.freshPlayground('free'),
    hasWork,
    view: { format: viewFormat, first: FIRST_VIEW, key: viewFormat.name },
    onReplaced: () => (this.tilts.value = false),
  });
  readonly files: Opener = { maxBytes: LARGEST_PICTURE, open: (file) => this.openFile(file) };
  readonly tool = this.session.tool(TOOLS);
  /** Whether the device is too slow to run the playground at full speed. */
  readonly slowed = signal(false);
  /** The view sets these two, to show trails and ripples and to play the sounds of hits. */
  afterStep?: () => void;
  afterAdding?: (at: Point) => void;
  private readonly samples = new Changes();
  private readonly worker = this.host.newWork<BallsJobs>();
  private readonly streak = new Streak(STREAK_GAP);

  constructor(private readonly host: Host) {}

  get playground(): Playground {
    return this.session.state;
  }

  /** For the plots: whoever reads this is drawn again at each new reading. */
  get sampledPlayground(): Playground {
    return this.samples.watch(this.playground);
  }

  get view() {
    return this.session.view;
  }

  open(): Unbind {
    return () => this.worker.cancel();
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
    if (playground.steps % SAMPLE_EVERY === 0) this.samples.notify();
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

  setDial(dial: Dial, value: number): void {
    setDial(this.playground, dial, value);
    this.noteChange();
  }

  /** A recipe cannot reproduce a throw, so it is dropped. A throw does not count as work to ask about. */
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
    this.noteManualChange();
  }

  stroke(from: Point, to: Point): void {
    const erases = this.tool.value === 'erase';
    if ((erases ? erase : drawWall)(this.playground.world, from, to))
      this.host.playSound(erases ? 'unpop' : 'tick', { volume: 0.5, pitch: this.nextPitch() });
    else if (!erases && this.playground.world.rectangles.length >= MOST_WALLS)
      this.host.warn(say('balls.mostWalls', { limit: MOST_WALLS }));
    this.noteManualChange();
  }

  setTilting(isTilting: boolean): void {
    this.tilts.value = isTilting;
    if (!isTilting) this.setDial('gravity', TILT_GRAVITY);
  }

  async start(experiment: Experiment): Promise<void> {
    const recipe = this.freshRecipe();
    if (!(await this.replace(buildFromRecipe(experiment, recipe), { kind: 'fresh' }))) return;
    // A plot has come or gone if the field has changed its shape, and the experiment should fill the new shape.
    const aspect = this.host.fieldAspect();
    if (aspect !== recipe.aspect)
      this.session.swap(buildFromRecipe(experiment, { ...recipe, aspect }));
    const pictures = experiment === 'free' || experiment === 'boxes';
    this.view.patch({
      look: pictures ? 'pictures' : 'kind',
      trails: experiment === 'brownian' || experiment === 'break',
      paused: false,
    });
  }

  /** A set-up from a link or a file goes back to how it was opened. Any other experiment begins anew. */
  async startOver(): Promise<void> {
    const { origin } = this.session.attempt;
    if (origin.kind === 'fresh') return this.start(this.playground.experiment);
    await this.host.tryAsync(async () => {
      const playground = await this.buildPlayground(this.opened.value.playground);
      if (playground) await this.replace(playground, origin);
    });
  }

  async openFile(file: OpenedFile): Promise<void> {
    if (looksLikeSave(decodeText(file.bytes.subarray(0, 200))) || /^text|json$/.test(file.type))
      return this.openSetUp(file);
    await this.pictures.add(file);
    const { width, height } = this.playground.world.bounds;
    this.view.patch({ look: 'pictures' });
    this.add({ x: width / 2, y: height / 2 }, this.pictures.all.length - 1);
    this.host.tell(say('balls.pictureAdded'));
  }

  /** Points gravity the way that the device is tilted. `down` is undefined if the device has no sensor. */
  tilt(down: Point | undefined): void {
    if (down)
      Object.assign(this.playground.world.laws, {
        gravityX: down.x * TILT_GRAVITY,
        gravityY: down.y * TILT_GRAVITY,
      });
    else this.host.warn(say('balls.noTilt'));
    this.tilts.value = down !== undefined;
  }

  /** A set-up that is too large for a link is sent as a file, and that file opens in the same way as a link. */
  private async openSetUp(file: OpenedFile): Promise<void> {
    const text = file.text();
    const isShared = looksLikeSaveOf(experimentFormat, text);
    const setUp = isShared
      ? experimentFormat.decode(text)
      : { ...FIRST_APPEARANCE, playground: text };
    const { playground: stored, ...appearance } = setUp;
    const playground = await this.buildPlayground(stored);
    if (!playground) return;
    // Reading a large playground takes a while, and so does storing it.
    await this.host.nextTask();
    if (isShared || file.origin.kind === 'link') {
      if (!(await this.session.openLink(playground, appearance))) return;
    } else {
      if (!(await this.replace(playground, file.origin))) return;
      this.host.tell(say('balls.opened'));
    }
    this.opened.value = setUp;
  }

  /** The link or file that was last opened as the set-up on show. If none is stored, the present playground is used. */
  private get opened(): StoredSignal<SharedSetUp> {
    const key = `${experimentFormat.name}:${this.session.side ?? 'own'}`;
    const asItIs = () => {
      const { experiment, recipe } = this.playground;
      const playground = recipe ? { experiment, recipe } : playgroundFormat.encode(this.playground);
      return { ...FIRST_APPEARANCE, playground };
    };
    return this.host.stored(experimentFormat, asItIs, key);
  }

  /** Resolves to undefined if the player leaves the mode, or opens something else, before it is built. */
  private async buildPlayground(
    stored: SharedSetUp['playground'],
  ): Promise<Playground | undefined> {
    if (typeof stored === 'string') {
      this.worker.cancel();
      const playground = readPlayground(stored);
      recordEnergy(playground);
      return playground;
    }
    const { experiment, recipe = this.freshRecipe() } = stored;
    // A long recipe adds and removes thousands of balls many times, which would stall the page.
    const text = await this.worker.run('buildPlayground', { experiment, recipe });
    return text === undefined ? undefined : playgroundFormat.decode(text);
  }

  /** A recipe cannot reproduce a change made by hand, so it is dropped. */
  private noteManualChange(): void {
    this.playground.recipe = undefined;
    this.noteChange();
  }

  /** A paused playground takes a reading at once. A running one takes its next reading soon anyway. */
  private noteChange({ byPlayer = true } = {}): void {
    if (this.session.isPaused) recordEnergy(this.playground);
    this.session.refresh({ byPlayer });
  }

  /** The scale starts again after eight notes, so that a long pour does not stay on a shrill one. */
  private nextPitch(): number {
    return comboPitch(this.streak.next(this.host.now()) % 8);
  }

  private freshRecipe(): Recipe {
    return { aspect: this.host.fieldAspect({ docks: 2 }), seed: this.host.freshSeed(), dials: [] };
  }

  private freshPlayground(experiment: Experiment): Playground {
    return buildFromRecipe(experiment, this.freshRecipe());
  }

  private replace(playground: Playground, origin: Origin): Promise<boolean> {
    return this.session.replace(playground, origin, {
      text: say('balls.replace'),
      agree: say('common.replace'),
    });
  }
}
