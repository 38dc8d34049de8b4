import { effect, signal } from '@preact/signals';
import { looksLikeSave } from '../../../core/format';
import type { Point } from '../../../core/geometry';
import { say } from '../../../core/phrase';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { Changes } from '../../../platform/changes';
import { freshRandom } from '../../../platform/device';
import type { OpenedFile } from '../../../platform/files';
import { together, type Unbind } from '../../../platform/listen';
import { playSound } from '../../../platform/sound';
import { autosave, StoredSignal } from '../../../platform/storage';
import { mayReplace } from '../../../ui/dialog';
import { tell, warn } from '../../../ui/notice';
import { setUp } from '../rules/experiments';
import { playgroundFormat, readPlayground, viewFormat } from '../rules/formats';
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
import { addPicture, looks } from './pictures';
import { allowTilt, onTilt } from './tilt';

export const TOOLS = ['balls', 'walls', 'erase'] as const;

const SAMPLE_EVERY = 15;
const SAMPLES_KEPT = 2400;
const TILT_GRAVITY = 0.3;

/** The field's shape on this screen, also before it is first shown. */
function fieldAspect(): number {
  const box = document.querySelector('.field-area')?.getBoundingClientRect();
  const dock = document.querySelector('.dock') || innerHeight < 480 ? 0 : 56;
  return box ? (box.width - 20) / Math.max(1, box.height - 20 - dock) : innerWidth / innerHeight;
}

export class PlaygroundSession {
  readonly view = new StoredSignal(viewFormat, () => ({
    look: 'pictures' as const,
    trails: false,
    arrows: false,
    slow: false,
    paused: false,
  }));
  readonly tool = signal<(typeof TOOLS)[number]>('balls');
  readonly tilts = signal(false);
  readonly slowed = signal(false);
  readonly energies = signal<(Energy & { seconds: number })[]>([]);
  readonly histogram = signal<Bin[]>([]);
  private readonly saved = new StoredSignal(playgroundFormat, () =>
    setUp('free', fieldAspect(), freshRandom()),
  );
  private readonly changes = new Changes();
  private afterStep?: () => void;

  get playground(): Playground {
    return this.changes.watch(this.saved.value);
  }

  open(afterStep: () => void): Unbind {
    this.afterStep = afterStep;
    this.sample();
    return together(
      autosave(() => this.saved.save()),
      effect(() => (this.tilts.value ? onTilt((down) => this.lean(down)) : undefined)),
      () => (this.afterStep = undefined),
    );
  }

  step(): void {
    const playground = this.saved.value;
    const before = playground.world.count;
    step(playground);
    this.afterStep?.();
    if (playground.steps % SAMPLE_EVERY === 0) this.sample();
    if (playground.world.count !== before) this.changes.notify();
  }

  stepOnce(): void {
    this.view.patch({ paused: true });
    this.change(() => this.step());
  }

  togglePause(): void {
    this.view.patch({ paused: !this.view.value.paused });
    this.saved.save();
  }

  nextTool(): void {
    this.tool.value = TOOLS[(TOOLS.indexOf(this.tool.value) + 1) % TOOLS.length];
  }

  change(apply: (playground: Playground) => void): void {
    apply(this.saved.value);
    this.changes.notify();
  }

  add(at: Point, tag?: number): void {
    if (ballsOf(this.playground.world).length >= MOST_BALLS)
      return warn(say('balls.mostBalls', { limit: MOST_BALLS }));
    if (addBall(this.playground, at, tag)) playSound('pop', { volume: 0.6 });
    this.changes.notify();
  }

  stroke(from: Point, to: Point): void {
    const erases = this.tool.value === 'erase';
    if ((erases ? erase : drawWall)(this.playground.world, from, to))
      playSound(erases ? 'unpop' : 'tick', { volume: 0.5 });
    else if (!erases && this.playground.world.rectangles.length >= MOST_WALLS)
      warn(say('balls.mostWalls', { limit: MOST_WALLS }));
    this.changes.notify();
  }

  async setTilting(wanted: boolean): Promise<void> {
    this.tilts.value = wanted && (await allowTilt());
    if (wanted && !this.tilts.value) warn(say('balls.noTilt'));
    if (!wanted)
      this.change(({ world }) =>
        Object.assign(world.laws, { gravityX: 0, gravityY: TILT_GRAVITY }),
      );
  }

  async start(experiment: Experiment): Promise<void> {
    if (!(await this.replace(setUp(experiment, fieldAspect(), freshRandom())))) return;
    const pictures = experiment === 'free' || experiment === 'boxes';
    this.view.patch({
      look: pictures ? 'pictures' : 'kind',
      trails: experiment === 'brownian' || experiment === 'break',
      paused: false,
    });
  }

  async openFile(file: OpenedFile): Promise<void> {
    if (
      looksLikeSave(new TextDecoder().decode(file.bytes.subarray(0, 200))) ||
      /^text|json$/.test(file.type)
    ) {
      if (await this.replace(readPlayground(file.text()))) tell(say('balls.opened'));
      return;
    }
    await addPicture(file);
    const { width, height } = this.playground.world.bounds;
    this.view.patch({ look: 'pictures' });
    this.add({ x: width / 2, y: height / 2 }, looks().length - 1);
    tell(say('balls.pictureAdded'));
  }

  /** Asks first if the player has drawn walls, which is work that a slider cannot bring back. */
  async replace(playground: Playground): Promise<boolean> {
    const hasDrawing = this.playground.world.rectangles.some(
      ({ width, height }) => width === BRICK && height === BRICK,
    );
    const agreed = await mayReplace(hasDrawing, say('balls.replace'), say('common.replace'));
    this.changes.notify();
    if (!agreed) return false;
    this.tilts.value = false;
    this.saved.value = playground;
    this.energies.value = [];
    this.sample();
    playSound('launch');
    return true;
  }

  private lean(down: Point | undefined): void {
    if (down)
      Object.assign(this.saved.value.world.laws, {
        gravityX: down.x * TILT_GRAVITY,
        gravityY: down.y * TILT_GRAVITY,
      });
    else warn(say('balls.noTilt'));
    this.tilts.value = down !== undefined;
  }

  private sample(): void {
    const { world, steps } = this.saved.value;
    this.energies.value = [
      ...this.energies.peek().slice(1 - SAMPLES_KEPT),
      { seconds: steps / STEPS_PER_SECOND, ...energyOf(world) },
    ];
    this.histogram.value = speedHistogram(world);
  }
}
