import { effect } from '@preact/signals';
import Phaser from 'phaser';
import { clamp, type Box } from '../core/geometry';
import { reducedMotion } from '../platform/device';
import type { Unbind } from '../platform/listen';
import { Layer } from './layer';
import { fieldSize, requestFrame } from './surface';
import { Textures } from './textures';

/**
 * A scene that draws its whole picture from state in `draw`, in CSS pixels. It is drawn again
 * when a signal that `draw` read changes, or when it asks to be with `redraw`.
 */
export abstract class StageScene extends Phaser.Scene {
  readonly pictures = new Textures(this);
  private readonly layers: Layer[] = [];
  private readonly owned: Unbind[] = [];
  private stopWatching?: Unbind;

  /** Binds input. Hand each unbind to `own`. */
  protected abstract setUp(): void;

  /** `elapsed` is the milliseconds since the last frame, or 0 after a pause. */
  protected abstract draw(elapsed: number): void;

  create(): void {
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => this.tearDown());
    this.cameras.main.setOrigin(0, 0);
    this.setUp();
  }

  override update(_time: number, elapsed: number): void {
    this.cameras.main.setZoom(fieldSize.peek().ratio);
    this.layers.forEach((layer) => layer.clear());
    this.stopWatching?.();
    let drawn = false;
    this.stopWatching = effect(() => {
      if (drawn) return requestFrame();
      drawn = true;
      this.draw(elapsed);
    });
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

  own(...unbinds: Unbind[]): void {
    this.owned.push(...unbinds);
  }

  redraw(): void {
    requestFrame();
  }

  /** How far a motion that began at `start` has come, from 0 to 1. Keeps frames coming until 1. */
  progress(start: number, duration: number): number {
    if (reducedMotion.value) return 1;
    const fraction = clamp((performance.now() - start) / duration, 0, 1);
    if (fraction < 1) this.redraw();
    return fraction;
  }

  /** A new layer, above the earlier ones. */
  layer(): Layer {
    const layer = new Layer(this, this.pictures, this.layers.length);
    this.layers.push(layer);
    return layer;
  }

  /** Tells browser tests where on the canvas things are drawn. */
  publish(view: object): void {
    const text = JSON.stringify(view);
    if (this.canvas.dataset.view !== text) this.canvas.dataset.view = text;
  }

  setCursor(cursor: string): void {
    this.canvas.style.cursor = cursor;
  }

  private tearDown(): void {
    this.stopWatching?.();
    this.owned.forEach((unbind) => unbind());
    this.pictures.destroy();
    this.setCursor('');
    delete this.canvas.dataset.view;
    delete document.body.dataset.scene;
  }
}

export const easeOut = (fraction: number) => 1 - (1 - fraction) ** 3;

/** Overshoots a little before it settles. */
export const easeBack = (fraction: number) =>
  1 + 2.7 * (fraction - 1) ** 3 + 1.7 * (fraction - 1) ** 2;
