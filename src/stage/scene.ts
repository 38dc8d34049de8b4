import { effect, type ReadonlySignal } from '@preact/signals';
import Phaser from 'phaser';
import type { Box, Point } from '../core/geometry';
import { together, type Unbind } from '../core/unbind';
import { reducedMotion } from '../platform/device';
import { boardMargins, isPictureLost, showWholeBoard, SIDES } from '../platform/field';
import { flyPoints } from '../platform/flying-points';
import { follow } from '../session/follow';
import type { Playback } from '../session/replay/playback';
import { throwConfetti, WHOLE_FIELD } from './confetti';
import { spring } from './curves';
import { Layer, snap } from './layer';
import { Particles } from './particles';
import type { Space } from './space';
import { fieldSize, requestFrame } from './surface';
import { Textures } from './textures';
import { Viewport } from './viewport';

/** One mode inside its game's scene. It binds its input as it is made. */
export interface View {
  /** Draws everything from state. `elapsed` is the milliseconds since the last frame, or 0 if the loop was asleep. */
  draw(elapsed: number): void;
}

/** What a scene is started with. */
export interface SceneData<Scene> {
  /** The mode's id. */
  name: string;
  createView: (scene: Scene) => View;
  /** The mode's replay, which the scene moves on with each frame. */
  replay?: ReadonlySignal<Playback<unknown> | undefined>;
  /** Counts the wins, each of which gets its confetti. */
  wins?: ReadonlySignal<number>;
}

/** A tween's progress from 0 to 1, eased. */
export interface Motion {
  readonly value: number;
}

export const AT_REST: Motion = { value: 1 };

/** A stall longer than this slows the game instead of making it jump. */
const LONGEST_FRAME = 250;
const SHAKE_TIME = 320;

/**
 * What the six scenes share. A scene draws its whole picture from state, in CSS pixels. It is drawn again when
 * a signal that it read changes, while a tween runs, or when it asks to be with `redraw`.
 */
export abstract class StageScene extends Phaser.Scene {
  readonly pictures = new Textures(this);
  /** The pan and zoom of the mode on show. */
  viewport = new Viewport();
  private readonly viewports = new Map<string, Viewport>();
  private readonly boardCameras = new Map<Viewport, Phaser.Cameras.Scene2D.Camera>();
  private readonly showAll = () => this.viewport.fit();
  private layers: Layer[] = [];
  private emitters: Particles[] = [];
  private shaking = { reach: 0, motion: AT_REST };
  private owned: Unbind[] = [];
  private view?: View;
  private replay?: SceneData<this>['replay'];
  private stopWatching?: Unbind;

  /** Makes what the game's views share. Phaser keeps a scene when it stops, so this runs again for each visit. */
  protected abstract setUp(): void;

  create({ name, createView, replay, wins }: SceneData<this>): void {
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => this.tearDown());
    this.cameras.main.setOrigin(0, 0);
    this.takeWheel(false);
    this.viewport = this.viewports.get(name) ?? new Viewport();
    this.viewports.set(name, this.viewport);
    this.replay = replay;
    this.setUp();
    this.view = createView(this);
    const confetti = this.particles(WHOLE_FIELD);
    const winsBefore = wins?.peek();
    this.own(
      follow(
        () => wins?.value,
        (count) => count !== winsBefore && throwConfetti(confetti),
      ),
    );
  }

  override update(_time: number, elapsed: number): void {
    this.layers.forEach((layer) => layer.clear());
    this.stopWatching?.();
    let isDrawn = false;
    this.stopWatching = effect(() => {
      if (isDrawn) return requestFrame();
      isDrawn = true;
      // Animations stand still while the player cannot see the picture.
      const passed = isPictureLost.peek() ? 0 : Math.min(elapsed, LONGEST_FRAME);
      // A replay of unknown length has no position, so its view decides how it goes on.
      const replay = this.replay?.value;
      if (replay?.isSeekable && replay.advance(passed)) this.redraw();
      this.view?.draw(passed);
      this.emitters.forEach((particles) => particles.draw(passed));
    });
    this.aimCameras();
    showWholeBoard.value = this.viewport.isFitted ? undefined : this.showAll;
    if (this.tweens.tweens.length > 0) requestFrame();
    this.pictures.sweep();
    if (document.body.dataset.scene !== this.scene.key)
      document.body.dataset.scene = this.scene.key;
  }

  get canvas(): HTMLCanvasElement {
    return this.game.canvas;
  }

  get area(): Box {
    const { width, height } = fieldSize.value;
    return { x: 0, y: 0, width, height };
  }

  /** Decides whether the scene takes the mouse wheel. If it does not, the wheel can zoom the page. */
  takeWheel(isTaken: boolean): void {
    if (this.input.mouse) this.input.mouse.preventDefaultWheel = isTaken;
  }

  /** These are unbound when the scene stops. Phaser does that itself for its own input and tweens. */
  own(...unbinds: Unbind[]): void {
    this.owned.push(...unbinds);
  }

  redraw(): void {
    requestFrame();
  }

  /** Starts a tween for `draw` to read. With reduced motion it is over at once, unless it only times a message. */
  tween(duration: number, ease = 'Linear', { isMessage = false } = {}): Motion {
    if (reducedMotion.peek() && !isMessage) return AT_REST;
    const motion = { value: 0 };
    this.tweens.add({ targets: motion, value: 1, duration, ease });
    requestFrame();
    return motion;
  }

  /** Shakes the picture by up to `reach` CSS pixels. Only the cameras move, so a tap lands where it would have. */
  shake(reach: number): void {
    if (reach > this.shaking.reach * (1 - this.shaking.motion.value) ** 2)
      this.shaking = { reach, motion: this.tween(SHAKE_TIME) };
  }

  /** Particles above the layers made so far. */
  particles(space: Space, camera?: Phaser.Cameras.Scene2D.Camera): Particles {
    const particles = new Particles(this, this.layer(camera), space);
    this.emitters.push(particles);
    return particles;
  }

  /** A new layer in CSS pixels, above the earlier ones and above every board. */
  layer(camera = this.cameras.main): Layer {
    const layer = new Layer(this, this.pictures, this.layers.length, camera);
    this.layers.push(layer);
    return layer;
  }

  /** A layer whose unit is a cell of the board, with a camera of its own that pans and zooms. */
  boardLayer(viewport = this.viewport): Layer {
    const camera = this.cameras.add().setOrigin(0, 0);
    Phaser.Utils.Array.SendToBack(this.cameras.cameras, camera);
    this.boardCameras.set(viewport, camera);
    return this.layer(camera);
  }

  /** Says where the board is, with all that belongs to it, so that the page can put the score beside it. */
  placeBoard({ x, y, width, height }: Box): void {
    const { area } = this;
    const free = (pixels: number) => Math.max(0, Math.round(pixels));
    const margins = {
      left: free(x),
      top: free(y),
      right: free(area.width - x - width),
      bottom: free(area.height - y - height),
    };
    const old = boardMargins.peek();
    if (SIDES.some((side) => old?.[side] !== margins[side])) boardMargins.value = margins;
  }

  /** Shows `text` at a point of the canvas, and flies it from there to the figure of the score named `stat`. */
  flyPoints(from: Point, text: string, stat = 'score'): void {
    const { left, top } = this.canvas.getBoundingClientRect();
    flyPoints({ x: left + from.x, y: top + from.y }, text, stat);
  }

  /** Tells browser tests where on the canvas things are drawn. */
  publish(view: object): void {
    const text = JSON.stringify(view);
    if (this.canvas.dataset.view !== text) this.canvas.dataset.view = text;
  }

  /** Phaser's own shake moves each camera differently, which would separate a board from the marks drawn over it. */
  private aimCameras(): void {
    const { reach, motion } = this.shaking;
    const [x, y] = [7, 10].map((swings) => snap(reach * spring(motion.value, swings)));
    this.cameras.main.setZoom(fieldSize.peek().ratio).setScroll(x, y);
    this.boardCameras.forEach((camera, viewport) => {
      viewport.aim(camera);
      camera.setScroll(camera.scrollX + x / viewport.scale, camera.scrollY + y / viewport.scale);
    });
  }

  private tearDown(): void {
    this.stopWatching?.();
    together(...this.owned)();
    this.owned = [];
    this.layers = [];
    this.emitters = [];
    this.shaking = { reach: 0, motion: AT_REST };
    this.view = this.stopWatching = showWholeBoard.value = boardMargins.value = undefined;
    this.boardCameras.clear();
    this.pictures.destroy();
    this.canvas.style.cursor = '';
    delete this.canvas.dataset.view;
    delete document.body.dataset.scene;
  }
}
