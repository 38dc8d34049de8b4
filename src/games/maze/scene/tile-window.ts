import type Phaser from 'phaser';
import type { Box } from '../../../core/geometry';
import type { Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import { fieldSize } from '../../../stage/surface';
import { SHEET_SPACING, type Picture } from '../../../stage/textures';

export const EMPTY = -1;

/** A larger tile is stretched from this many device pixels, so that its sheet fits in any graphics card's textures. */
const LARGEST_TILE = 384;

/** The size in CSS pixels at which to paint the tiles for cells of `scale`. */
export const tileSize = (scale: number) => Math.min(scale, LARGEST_TILE / fieldSize.value.ratio);

/** A Phaser tilemap that covers only the cells in view, since every tile is an object. */
export class TileWindow {
  private map?: Phaser.Tilemaps.Tilemap;
  private layer?: Phaser.Tilemaps.TilemapLayer | null;
  private key = '';

  /** `height` orders the windows of one board, from 0.5 to 1. */
  constructor(
    private readonly scene: StageScene,
    private readonly board: Layer,
    private readonly height: number,
  ) {
    scene.own(() => this.close());
  }

  /** Returns rows of empty tiles for `cells`. `shift` moves them up and to the left by a part of a cell. */
  open(sheet: Picture, cells: Box, shift = 0): Phaser.Tilemaps.Tile[][] {
    const pixels = Math.round(sheet.width * fieldSize.value.ratio);
    const fits =
      this.map &&
      this.key === sheet.key &&
      this.map.width >= cells.width &&
      this.map.height >= cells.height;
    if (!fits) this.build(sheet, cells, pixels);
    this.layer?.setPosition(cells.x - shift, cells.y - shift).setScale(1 / pixels);
    const rows = this.layer?.layer.data ?? [];
    for (const row of rows) for (const tile of row) tile.index = EMPTY;
    return rows;
  }

  /** Gives each of `cells` the tile that `tileAt` returns for its column and row in the maze. */
  fill(sheet: Picture, cells: Box, tileAt: (x: number, y: number) => number, shift = 0): void {
    const rows = this.open(sheet, cells, shift);
    for (let y = 0; y < cells.height; y++)
      for (let x = 0; x < cells.width; x++) rows[y][x].index = tileAt(cells.x + x, cells.y + y);
  }

  close(): void {
    this.map?.destroy();
    this.map = this.layer = undefined;
  }

  private build(sheet: Picture, cells: Box, pixels: number): void {
    this.close();
    // There is one spare cell in each direction, because panning shows a part of one more.
    const map = this.scene.make.tilemap({
      tileWidth: pixels,
      tileHeight: pixels,
      width: cells.width + 1,
      height: cells.height + 1,
    });
    const tileset = map.addTilesetImage(
      sheet.key,
      sheet.key,
      pixels,
      pixels,
      SHEET_SPACING.margin,
      SHEET_SPACING.spacing,
    );
    this.map = map;
    this.key = sheet.key;
    this.layer = tileset && map.createBlankLayer('tiles', tileset);
    if (this.layer) this.board.adopt(this.layer.setSkipCull(), this.height);
  }
}
