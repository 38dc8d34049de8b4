import type Phaser from 'phaser';
import type { Box } from '../../../core/geometry';
import type { Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import { fieldSize } from '../../../stage/surface';
import { SHEET_SPACING, type Picture } from '../../../stage/textures';

const EMPTY = -1;

/** A Phaser tilemap of two layers that covers only the cells in view, since every tile is an object. */
export class TileWindow {
  private map?: Phaser.Tilemaps.Tilemap;
  private layers: Phaser.Tilemaps.TilemapLayer[] = [];
  private key = '';

  constructor(
    private readonly scene: StageScene,
    private readonly board: Layer,
  ) {}

  /** Makes empty tiles for `cells`. Returns the rows of two layers: the ground, and the path on top of it. */
  open(sheet: Picture, cells: Box): Phaser.Tilemaps.Tile[][][] {
    const pixels = Math.round(sheet.width * fieldSize.value.ratio);
    const fits =
      this.map &&
      this.key === sheet.key &&
      this.map.width >= cells.width &&
      this.map.height >= cells.height;
    if (!fits) this.build(sheet, cells, pixels);
    return this.layers.map((layer) => {
      layer.setPosition(cells.x, cells.y).setScale(1 / pixels);
      for (const row of layer.layer.data) for (const tile of row) tile.index = EMPTY;
      return layer.layer.data;
    });
  }

  close(): void {
    this.map?.destroy();
    this.map = undefined;
    this.layers = [];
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
    this.layers = ['ground', 'path'].flatMap((name) => {
      const layer = tileset && map.createBlankLayer(name, tileset);
      return layer ? this.board.adopt(layer.setSkipCull(), 0.7) : [];
    });
  }
}
