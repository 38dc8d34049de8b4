import type Phaser from 'phaser';
import type { Box } from '../../../core/geometry';
import type { Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import { fieldSize } from '../../../stage/surface';
import type { Picture } from '../../../stage/textures';
import { EMPTY, TileWindow } from './tile-window';

/** A tilemap draws each of its tiles in every frame. With more than this many, that takes too long. */
const MOST_LIVE_TILES = 200;

type TileAt = (x: number, y: number) => number;

/** Tiles that rarely change, such as walls and fog. Where many are in view, they are kept in one picture. */
export class StillTiles {
  private readonly tilemap = new TileWindow(this.scene, this.board, this.height);
  private image?: Phaser.GameObjects.Image;
  /** The tile that each cell of the picture shows, and what they were painted for. */
  private painted = { key: '', look: '', tiles: new Int16Array() };

  constructor(
    private readonly scene: StageScene,
    private readonly board: Layer,
    private readonly height: number,
  ) {}

  /** As `TileWindow.fill`. `look` changes whenever `tileAt` would. */
  fill(look: string, sheet: Picture, cells: Box, tileAt: TileAt, shift = 0): void {
    if (cells.width * cells.height <= MOST_LIVE_TILES) {
      this.image?.setVisible(false);
      return this.tilemap.fill(sheet, cells, tileAt, shift);
    }
    this.tilemap.close();
    const side = sheet.width;
    const { key } = this.scene.pictures.picture(
      `still tiles ${this.height}`,
      { width: cells.width * side, height: cells.height * side },
      () => undefined,
      `${sheet.key} ${cells.x} ${cells.y}`,
    );
    if (this.painted.key !== key)
      this.painted = {
        key,
        look: '',
        tiles: new Int16Array(cells.width * cells.height).fill(EMPTY),
      };
    if (this.painted.look !== look) this.paintChanges(sheet, cells, tileAt);
    this.painted.look = look;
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

  /** A step through the fog uncovers only a few cells, so only the tiles that differ are painted. */
  private paintChanges(sheet: Picture, cells: Box, tileAt: TileAt): void {
    const { textures } = this.scene;
    const { key, tiles } = this.painted;
    const [picture] = textures.get(key).source;
    const brush = (picture.image as HTMLCanvasElement).getContext('2d');
    if (!brush) return;
    const side = sheet.width;
    let hasChanged = false;
    for (let y = 0, index = 0; y < cells.height; y++)
      for (let x = 0; x < cells.width; x++, index++) {
        const tile = tileAt(cells.x + x, cells.y + y);
        if (tile === tiles[index]) continue;
        const place = [x * side, y * side, side, side] as const;
        if (tiles[index] !== EMPTY) brush.clearRect(...place);
        tiles[index] = tile;
        hasChanged = true;
        if (tile === EMPTY) continue;
        const { source, cutX, cutY, cutWidth } = textures.getFrame(sheet.key, String(tile));
        brush.drawImage(
          source.image as HTMLCanvasElement,
          cutX,
          cutY,
          cutWidth,
          cutWidth,
          ...place,
        );
      }
    // WebGL keeps a copy of the picture, which has to be sent again.
    if (hasChanged) picture.update();
  }
}
