import { inset } from '../../../core/geometry';
import { remSize } from '../../../platform/device';
import { palette } from '../../../platform/theme';
import { afterFirstFrame } from '../../../platform/after-first-frame';
import { part } from '../../../stage/curves';
import type { Layer } from '../../../stage/layer';
import type { Motion, StageScene } from '../../../stage/scene';
import { meadowColours } from '../art/turf';
import type { Board } from '../rules/board/board';
import { OPEN, type Field } from '../rules/board/field';
import { findUnder, type Find } from '../rules/board/finds';
import type { Meadow } from './meadow';

const meadowCode = afterFirstFrame(() => import(/* webpackChunkName: "mines-meadow" */ './meadow'));

/** A find is this faint under the numbers, which must stay easy to read. */
const BURIED_ALPHA = { light: 0.15, dark: 0.13 };
const RISE_TIME = 1500;

/** The lawn around the board and the soil under it. The find shows through open cells, and rises when the game is won. */
export class Ground {
  private meadow?: Meadow;
  private known?: { board: Board; find: Find };
  private rise?: Motion;

  /** `layer` is that of the cells, and is measured in cells. */
  constructor(
    private readonly scene: StageScene,
    private readonly layer: Layer,
  ) {}

  /** `field` is given only if something lies buried under it. */
  drawBelow(field: Field | undefined, hasFence: boolean): void {
    const { area, viewport } = this.scene;
    const { box, scale } = viewport;
    const { lawn, soil, wood } = meadowColours(palette.value);
    const board = { x: 0, y: 0, width: box.width / scale, height: box.height / scale };
    const canvas = {
      ...viewport.toGrid(area),
      width: area.width / scale,
      height: area.height / scale,
    };
    // The lawn reaches past the canvas, because the picture may shake. The page's squares show through it.
    this.layer.box(inset(canvas, -1), 0, { fill: lawn, alpha: 0.75 });
    if (hasFence) this.layer.box(inset(board, (-0.4 * remSize.value) / scale), 0, { fill: wood });
    this.layer.box(board, 0, { fill: soil });
    const code = meadowCode();
    this.meadow ??= code && new code.Meadow(this.scene, this.layer);
    this.meadow?.drawSurroundings();
    if (field?.marks.includes(OPEN))
      this.meadow?.drawFind(
        this.findOf(field),
        BURIED_ALPHA[palette.value.dark ? 'dark' : 'light'],
      );
  }

  drawAbove(field: Field | undefined): void {
    this.rise = field?.phase === 'won' ? (this.rise ?? this.scene.tween(RISE_TIME)) : undefined;
    if (!field || !this.rise) return;
    const risen = part(this.rise.value, 0.45, 1);
    this.meadow?.drawFind(this.findOf(field), risen, 1 + 0.08 * Math.sin(Math.PI * risen));
  }

  private findOf({ board }: Field): Find {
    if (this.known?.board !== board) this.known = { board, find: findUnder(board) };
    return this.known.find;
  }
}
