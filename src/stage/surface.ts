import { signal } from '@preact/signals';
import Phaser from 'phaser';
import { listen, type Unbind } from '../platform/listen';
import { FONT } from '../ui/theme';
import { hasGraphicsCard } from './graphics-card';

/** A stall longer than this slows the game instead of making it jump. */
const LONGEST_FRAME = 250;

/** The field in CSS pixels, and the device pixels in each. */
export const fieldSize = signal({ width: 1, height: 1, ratio: 1 });

/** Counts the times that the browser took the graphics away. It blanks painted canvases too. */
export const graphicsLosses = signal(0);

let phaser: Phaser.Game | undefined;
let booting: Promise<Phaser.Game> | undefined;
let frameRequested = false;
let lastFrame: number | undefined;

function runFrame(time: number): void {
  frameRequested = false;
  const elapsed = lastFrame === undefined ? 0 : Math.min(time - lastFrame, LONGEST_FRAME);
  phaser?.step(time, elapsed);
  lastFrame = (frameRequested as boolean) ? time : undefined;
}

/** Frames are drawn only on request, so a still board costs no battery. */
export function requestFrame(): void {
  if (frameRequested) return;
  frameRequested = true;
  requestAnimationFrame(runFrame);
}

async function boot(): Promise<Phaser.Game> {
  // Text is painted into textures once, so the typeface has to be there first.
  await document.fonts.load(`700 16px ${FONT}`, 'Aő').catch(() => undefined);
  const game = await new Promise<Phaser.Game>((resolve) => {
    new Phaser.Game({
      type: hasGraphicsCard() ? Phaser.AUTO : Phaser.CANVAS,
      parent: null,
      transparent: true,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, windowEvents: false },
      scale: { mode: Phaser.Scale.NONE, width: 1, height: 1 },
      render: { antialiasGL: false, maxTextures: 1 },
      callbacks: { postBoot: resolve },
    });
  });
  game.loop.stop();
  if (game.renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer) {
    // Multisampling is off for speed, but shapes smooth their own edges when they read this flag.
    const config = game.renderer.config as { contextCreation: WebGLContextAttributes };
    config.contextCreation.antialias = true;
  }
  const repaint = () => {
    graphicsLosses.value++;
    requestFrame();
  };
  game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, repaint);
  listen(game.canvas, 'contextrestored', repaint);
  listen(document, 'visibilitychange', () => (lastFrame = undefined));
  return (phaser = game);
}

/** Phaser has no setting for the pixel ratio, so the canvas is sized in device pixels here. */
function fit(game: Phaser.Game, host: HTMLElement): void {
  const ratio = window.devicePixelRatio;
  const box = host.getBoundingClientRect();
  const pixelsAcross = Math.max(1, Math.floor(box.width * ratio));
  const pixelsDown = Math.max(1, Math.floor(box.height * ratio));
  const [width, height] = [pixelsAcross / ratio, pixelsDown / ratio];
  game.scale.resize(pixelsAcross, pixelsDown);
  Object.assign(game.canvas.style, { width: `${width}px`, height: `${height}px` });
  fieldSize.value = { width, height, ratio };
}

function followSize(game: Phaser.Game, host: HTMLElement): Unbind {
  const observer = new ResizeObserver(() => {
    fit(game, host);
    game.step(performance.now(), 0); // Resizing blanks the canvas: waiting a frame would flicker.
  });
  try {
    observer.observe(host, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(host); // Safari
  }
  return () => observer.disconnect();
}

/** Starts Phaser once, and gives a function that runs a scene inside an element. */
export async function prepareSurface(): Promise<
  (host: HTMLElement, scene: Phaser.Scene) => Unbind
> {
  const game = await (booting ??= boot());
  return (host, scene) => {
    const { key } = scene.sys.settings;
    host.append(game.canvas);
    fit(game, host);
    game.scene.add(key, scene, true);
    const unfollow = followSize(game, host);
    requestFrame();
    return () => {
      unfollow();
      game.scene.stop(key);
      game.scene.remove(key);
      game.canvas.remove();
    };
  };
}
