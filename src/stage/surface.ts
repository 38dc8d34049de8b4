import { signal } from '@preact/signals';
import Phaser from 'phaser';
import type { Unbind } from '../core/unbind';
import { isPictureLost } from '../platform/field';
import { listen } from '../platform/listen';
import { hasGraphicsCard } from './graphics-card';

/** The field's size in CSS pixels, and the device pixels in one CSS pixel. */
export const fieldSize = signal({ width: 1, height: 1, ratio: 1 });

/**
 * This goes up whenever every texture must be repainted: when the font has loaded, or the graphics context was lost.
 */
export const repaints = signal(0);

/** Ten pointers let every finger hold a ball. */
const POINTERS = 10;
const MIDDLE_BUTTON = 1;

let phaser: Phaser.Game | undefined;
let booting: Promise<Phaser.Game> | undefined;
let wantsFrame = false;
let isWaking = false;

/** Phaser's loop sleeps after any frame in which this was not called, so a still board costs no battery. */
export function requestFrame(): void {
  wantsFrame = true;
  if (!phaser || phaser.loop.running || isWaking) return;
  const { loop } = phaser;
  isWaking = true;
  // Waking runs a frame at once, which must not come in the middle of a move.
  requestAnimationFrame(() => {
    isWaking = false;
    loop.resetDelta();
    loop.wake();
  });
}

const CONFIG: Phaser.Types.Core.GameConfig = {
  parent: null,
  transparent: true,
  banner: false,
  autoFocus: false,
  audio: { noAudio: true },
  fps: { smoothStep: false },
  input: {
    keyboard: false,
    activePointers: POINTERS,
    touch: { capture: true },
    // Listening on the window lets a drag go on outside the canvas. A press still gives the field the focus.
    mouse: {
      target: window,
      preventDefaultDown: false,
      preventDefaultMove: false,
      preventDefaultUp: false,
    },
    windowEvents: false,
  },
  disableContextMenu: true,
  scale: { mode: Phaser.Scale.NONE, width: 1, height: 1 },
  render: { antialiasGL: false, maxTextures: 1 },
};

async function boot(): Promise<Phaser.Game> {
  const game = await new Promise<Phaser.Game>((postBoot) => {
    new Phaser.Game({
      ...CONFIG,
      type: hasGraphicsCard() ? Phaser.AUTO : Phaser.CANVAS,
      callbacks: { postBoot },
    });
  });
  if (game.renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer) {
    // Multisampling is off for speed, but shapes smooth their own edges when they read this flag.
    const config = game.renderer.config as { contextCreation: WebGLContextAttributes };
    config.contextCreation.antialias = true;
  }
  const repaint = () => {
    repaints.value++;
    requestFrame();
  };
  const lose = () => (isPictureLost.value = true);
  const restore = () => {
    isPictureLost.value = false;
    repaint();
  };
  game.renderer.on(Phaser.Renderer.Events.LOSE_WEBGL, lose);
  game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, restore);
  listen(game.canvas, 'contextlost', lose);
  listen(game.canvas, 'contextrestored', restore);
  document.fonts.addEventListener('loadingdone', repaint);
  game.events.on(Phaser.Core.Events.PRE_STEP, () => (wantsFrame = false));
  game.events.on(Phaser.Core.Events.POST_RENDER, () => {
    if (!wantsFrame) game.loop.sleep();
  });
  // The page can move the canvas without resizing it.
  for (const type of ['pointerenter', 'pointerdown'] as const)
    listen(game.canvas, type, () => game.scale.updateBounds());
  // The middle button chords and pans, so it must not paste or scroll. Phaser has heard of it by now.
  for (const type of ['mousedown', 'mouseup'] as const)
    listen(window, type, (event) => {
      if (event.button === MIDDLE_BUTTON && event.target === game.canvas) event.preventDefault();
    });
  return (phaser = game);
}

/** Phaser has no setting for the pixel ratio, so the canvas is sized in device pixels here. */
function fit(game: Phaser.Game, host: HTMLElement): void {
  const ratio = window.devicePixelRatio;
  const box = host.getBoundingClientRect();
  const pixelsAcross = Math.max(1, Math.floor(box.width * ratio));
  const pixelsDown = Math.max(1, Math.floor(box.height * ratio));
  const width = pixelsAcross / ratio;
  const height = pixelsDown / ratio;
  const old = fieldSize.peek();
  if (old.width === width && old.height === height && old.ratio === ratio) return;
  Object.assign(game.canvas.style, { width: `${width}px`, height: `${height}px` });
  game.scale.resize(pixelsAcross, pixelsDown);
  fieldSize.value = { width, height, ratio };
}

function followSize(game: Phaser.Game, host: HTMLElement): Unbind {
  let drawnAt: unknown;
  let resuming = 0;
  const observer = new ResizeObserver(() => {
    fit(game, host);
    if (drawnAt === fieldSize.peek()) return;
    drawnAt = fieldSize.peek();
    // The frame may make the page lay the field out again, which the browser calls an error while it is observed.
    observer.disconnect();
    resuming = requestAnimationFrame(observe);
    // Resizing blanks the canvas, so waiting a frame would flicker.
    game.step(performance.now(), 0);
  });
  function observe(): void {
    try {
      observer.observe(host, { box: 'device-pixel-content-box' });
    } catch {
      observer.observe(host); // Safari
    }
  }
  observe();
  return () => {
    cancelAnimationFrame(resuming);
    observer.disconnect();
  };
}

/** Starts Phaser once, and gives a function that runs a scene inside an element. */
export async function prepareSurface() {
  const game = await (booting ??= boot());
  return (host: HTMLElement, key: string, Scene: new () => Phaser.Scene, data: object): Unbind => {
    host.append(game.canvas);
    fit(game, host);
    // Phaser may have measured the canvas while it was out of the page.
    game.scale.refresh();
    if (!(key in game.scene.keys)) game.scene.add(key, Scene);
    game.scene.start(key, data);
    const unfollow = followSize(game, host);
    requestFrame();
    return () => {
      unfollow();
      game.scene.stop(key);
      game.canvas.remove();
    };
  };
}

/** Resolves to a copy of the next frame. WebGL's canvas can be read only until the browser has shown it. */
export async function copyOfFrame(): Promise<HTMLCanvasElement> {
  const { canvas, events } = await (booting ??= boot());
  const copy = document.createElement('canvas');
  return new Promise((resolve) => {
    events.once(Phaser.Core.Events.POST_RENDER, () => {
      copy.width = canvas.width;
      copy.height = canvas.height;
      copy.getContext('2d')?.drawImage(canvas, 0, 0);
      resolve(copy);
    });
    requestFrame();
  });
}
