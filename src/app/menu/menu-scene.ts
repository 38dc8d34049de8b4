import { reducedMotion } from '../../platform/device';
import { listen } from '../../platform/listen';
import { PREVIEW, type Preview } from '../../platform/preview';
import { paletteWith } from '../../platform/theme';
import type { Layer } from '../../stage/layer';
import { StageScene, type View } from '../../stage/scene';
import { GAMES } from '../games';

/** The moment that is shown when motion is reduced. */
const STILL_SECONDS = 4.2;
const PICTURES_PER_SECOND = 30;

/** Paints each game's animation over its card. The cards themselves are ordinary links in the page. */
export class MenuScene extends StageScene {
  private previewLayer!: Layer;
  private seconds = 1.5;

  constructor() {
    super('menu');
  }

  protected setUp(): void {
    this.previewLayer = this.layer();
    this.own(listen(window, 'scroll', () => this.redraw(), { capture: true }));
    // A banner moves the cards without resizing the canvas, and a still picture would stay behind.
    const observer = new ResizeObserver(() => this.redraw());
    document.querySelectorAll('.menu').forEach((menu) => observer.observe(menu));
    this.own(() => observer.disconnect());
  }

  showPreviews(previews: Preview[]): View {
    return { draw: (elapsed) => this.draw(previews, elapsed) };
  }

  private draw(previews: Preview[], elapsed: number): void {
    this.seconds += elapsed / 1000;
    const seconds = reducedMotion.value
      ? STILL_SECONDS
      : Math.floor(this.seconds * PICTURES_PER_SECOND) / PICTURES_PER_SECOND;
    const origin = this.canvas.getBoundingClientRect();
    document.querySelectorAll('.game-card .preview').forEach((slot, index) => {
      const box = slot.getBoundingClientRect();
      const scale = Math.min(box.width / PREVIEW.width, box.height / PREVIEW.height);
      const size = { width: PREVIEW.width * scale, height: PREVIEW.height * scale };
      const colours = paletteWith(GAMES[index].accent);
      const picture = this.pictures.picture(
        GAMES[index].id,
        size,
        (brush) => {
          brush.scale(scale, scale);
          previews[index](brush, seconds, colours);
        },
        String(seconds),
      );
      this.previewLayer.place(
        picture,
        box.x - origin.x + (box.width - size.width) / 2,
        box.y - origin.y + (box.height - size.height) / 2,
      );
    });
    if (!reducedMotion.value) this.redraw();
  }
}
