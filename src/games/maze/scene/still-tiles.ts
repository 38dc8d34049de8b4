import type Phaser from 'phaser';
import type { Box } from '../../../core/geometry';
import type { Brush } from '../../../platform/brush';
import type { Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import { fieldSize } from '../../../stage/surface';
import type { Picture } from '../../../stage/textures';
import { EMPTY, TileWindow } from './tile-window';

/** A tilemap draws each of its tiles in every frame. With more than this many, that takes too long. */
const MOST_LIVE_TILES = 200;

/** Tiles that rarely change, such as walls. Where many are in view, they are painted once into one picture. */
export class StillTiles {
  private readonly tilemap = new TileWindow(this.scene, this.board, this.height);
  private image?: Phaser.GameObjects.Image;

  constructor(
    private readonly scene: StageScene,
    private readonly board: Layer,
    private readonly height: number,
  ) {}

  /** As `TileWindow.fill`. `look` changes whenever `tileAt` would. It is undefined for tiles that change at every step. */
  fill(
    look: string | undefined,
    sheet: Picture,
    cells: Box,
    tileAt: (x: number, y: number) => number,
    shift = 0,
  ): void {
    if (look === undefined || cells.width * cells.height <= MOST_LIVE_TILES) {
      this.image?.setVisible(false);
      return this.tilemap.fill(sheet, cells, tileAt, shift);
    }
    this.tilemap.close();
    const side = sheet.width;
    const paint = (brush: Brush) => {
      for (let y = 0; y < cells.height; y++)
        for (let x = 0; x < cells.width; x++) {
          const tile = tileAt(cells.x + x, cells.y + y);
          if (tile === EMPTY) continue;
          const { source, cutX, cutY, cutWidth } = this.scene.textures.getFrame(
            sheet.key,
            String(tile),
          );
          brush.drawImage(
            source.image as HTMLCanvasElement,
            cutX,
            cutY,
            cutWidth,
            cutWidth,
            x * side,
            y * side,
            side,
            side,
          );
        }
    };
    const { key } = this.scene.pictures.picture(
      `still tiles ${this.height}`,
      { width: cells.width * side, height: cells.height * side },
      paint,
      `${look} ${sheet.key} ${cells.x} ${cells.y}`,
    );
    this.image ??= this.board.adopt(this.scene.add.image(0, 0, key), this.height);
    this.image
      .setTexture(key)
      .setOrigin(0)
      .setPosition(cells.x - shift, cells.y - shift)
      .setScale(1 / (side * fieldSize.value.ratio))
      .setVisible(true);
  }

  close(): void {
    this.tilemap.close();
    this.image?.setVisible(false);
  }
}
