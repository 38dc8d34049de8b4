import Phaser from 'phaser';
import { inset, type Box, type Point } from '../../../core/geometry';
import type { Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import { fieldSize } from '../../../stage/surface';
import type { Viewport, Zoom } from '../../../stage/viewport';
import { palette } from '../../../platform/theme';
import { positionOf, type Cell, type Maze } from '../rules/maze';
import { joinedTile, pathTile, type Ground } from './ground';
import { paintPixels } from './pixels';
import { TileWindow } from './tile-window';
import { paintEnd, paintTile, TILE, tileColours } from './tiles';

const MOST_TILES = 5000;
const SMALLEST_TILE = 7;
const MOST_PIXELS = 600_000;

export interface MazeDisplay {
  maze: Maze;
  ground: Ground;
  /** A path to draw in red. */
  path?: ArrayLike<Cell>;
  /** Shows the exercise's X, O and 1 instead of the tiles' pictures. */
  letters?: boolean;
}

let viewsMade = 0;

/** Draws one maze: with tiles when it is zoomed in, and with at most one pixel for each cell when it is zoomed out. */
export class MazePainter {
  readonly over: Layer;
  private readonly under: Layer;
  private readonly tiles: TileWindow;
  private readonly name = `maze-${viewsMade++}`;
  private frames = 0;

  constructor(
    private readonly scene: StageScene,
    readonly viewport: Viewport,
  ) {
    this.under = scene.boardLayer(viewport);
    this.over = scene.layer();
    this.tiles = new TileWindow(scene, this.under);
    scene.own(() => this.tiles.close());
  }

  layOut(area: Box, maze: Maze, zoom: Partial<Zoom> = {}): void {
    this.viewport.layOut(area, maze, { largestFit: Math.max(72, area.height / 10), ...zoom });
  }

  /** Returns the point on the screen for the middle of a cell. The position may lie between cells. */
  onScreen({ x, y }: Point): Point {
    const { box, scale } = this.viewport;
    return { x: box.x + (x + 0.5) * scale, y: box.y + (y + 0.5) * scale };
  }

  draw(display: MazeDisplay): void {
    const { box, scale, visible } = this.viewport;
    const { card, ink } = palette.value;
    const seen = {
      x: box.x + visible.x * scale,
      y: box.y + visible.y * scale,
      width: visible.width * scale,
      height: visible.height * scale,
    };
    if (visible.width <= 0 || visible.height <= 0) return;
    this.under.box(visible, 0, { fill: card });
    if (scale >= SMALLEST_TILE && visible.width * visible.height <= MOST_TILES)
      this.drawTiles(display, visible);
    else this.drawPixels(display, visible);
    if (this.viewport.isFitted) this.over.box(inset(box, -1), 2, { stroke: ink, width: 2.5 });
    if (!display.letters) this.drawEnds(display.maze, seen);
  }

  hide(): void {
    this.tiles.close();
  }

  private drawTiles({ maze, ground, path = [], letters = false }: MazeDisplay, cells: Box): void {
    const colours = palette.value;
    let fills: string[] | undefined;
    const sheet = this.scene.pictures.sheet(
      'tiles',
      this.viewport.scale,
      TILE.count,
      (brush, tile) =>
        paintTile(brush, tile, colours, letters, (fills ??= tileColours(colours))[tile]),
      String(letters),
    );
    const [below, above] = this.tiles.open(sheet, cells);
    for (let y = 0; y < cells.height; y++) {
      for (let x = 0; x < cells.width; x++)
        below[y][x].index = joinedTile(maze, ground, (cells.y + y) * maze.width + cells.x + x);
    }
    for (let index = 0; index < path.length; index++) {
      const x = (path[index] % maze.width) - cells.x;
      const y = Math.floor(path[index] / maze.width) - cells.y;
      const tile =
        x >= 0 && x < cells.width && y >= 0 && y < cells.height ? above[y][x] : undefined;
      // A path may pass a cell twice, so the two shapes are combined.
      if (tile) tile.index = pathTile(maze, path, index) | Math.max(0, tile.index);
    }
  }

  private drawPixels({ maze, ground, path = [] }: MazeDisplay, cells: Box): void {
    this.tiles.close();
    const { ratio } = fieldSize.value;
    const stride = Math.max(
      1,
      Math.floor(1 / (this.viewport.scale * ratio)),
      Math.ceil(Math.sqrt((cells.width * cells.height) / MOST_PIXELS)),
    );
    // Half a pixel is taken off, so that the picture has exactly this many pixels after its size is rounded up.
    const [width, height] = [cells.width, cells.height].map(
      (side) => (Math.ceil(side / stride) - 0.5) / ratio,
    );
    const picture = this.scene.pictures.picture(
      this.name,
      { width, height },
      (brush) => paintPixels(brush, { maze, ground, path, cells, stride }, palette.value),
      String(this.frames++),
    );
    const image = this.under
      .put(picture, cells.x + cells.width / 2, cells.y + cells.height / 2)
      .setDisplaySize(cells.width, cells.height);
    if (stride * this.viewport.scale * ratio >= 3)
      image.texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
  }

  private drawEnds(maze: Maze, seen: Box): void {
    const sheet = this.scene.pictures.sheet(
      'ends',
      Math.max(14, this.viewport.scale * 0.92),
      2,
      (brush, frame) => paintEnd(brush, frame === 0),
    );
    [maze.start, maze.end].forEach((cell, frame) => {
      const { x, y } = this.onScreen(positionOf(maze, cell));
      const isSeen =
        x > seen.x && y > seen.y && x < seen.x + seen.width && y < seen.y + seen.height;
      if (isSeen) this.over.place(sheet, x - sheet.width / 2, y - sheet.height / 2, frame);
    });
  }
}
