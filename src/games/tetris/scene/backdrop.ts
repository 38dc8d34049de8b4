import { wornSkin } from '../../../platform/skins';
import { palette } from '../../../platform/theme';
import { afterFirstFrame } from '../../../platform/after-first-frame';
import { AT_REST, type StageScene } from '../../../stage/scene';

const FADE_TIME = 700;

const scenery = afterFirstFrame(
  () => import(/* webpackChunkName: "tetris-scenery" */ '../art/scenery/paint'),
);

/** The landscape that fills the canvas. Make it before anything else of a view, so that it lies at the back. */
export class Backdrop {
  private readonly layer = this.scene.layer();
  private shown?: number;
  private previous?: number;
  private turn = 0;
  private fade = AT_REST;

  constructor(private readonly scene: StageScene) {}

  /** Returns the landscape that is drawn. There is none with the plain skin, or until the scenery has arrived. */
  draw(index: number): number | undefined {
    const paint = wornSkin('tetris') === 'plain' ? undefined : scenery()?.paintLandscape;
    if (!paint) return (this.shown = undefined);
    if (index !== this.shown) {
      this.previous = this.shown;
      this.shown = index;
      this.turn = 1 - this.turn;
      this.fade = this.scene.tween(FADE_TIME, 'Sine.InOut');
    }
    const { area, pictures } = this.scene;
    const show = (landscape: number, alpha: number) => {
      // Two textures take turns, because each is as large as the canvas and a fast replay passes many levels.
      const name = `landscape ${landscape === index ? this.turn : 1 - this.turn}`;
      const picture = pictures.picture(
        name,
        area,
        (brush) => paint(brush, area, landscape, palette.value),
        String(landscape),
      );
      // The landscape stands still when the well shakes.
      this.layer.place(picture, 0, 0).setAlpha(alpha).setScrollFactor(0);
    };
    const faded = this.fade.value;
    if (this.previous !== undefined && faded < 1) show(this.previous, Math.min(1, 2 * (1 - faded)));
    show(index, faded);
    return index;
  }
}
