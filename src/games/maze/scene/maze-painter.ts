import Phaser from 'phaser';
import { inset, type Box, type Point } from '../../../core/geometry';
import type { Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import { fieldSize } from '../../../stage/surface';
import type { Viewport, Zoom } from '../../../stage/viewport';
import { palette } from '../../../platform/theme';
import { positionOf, type Cell, type Maze } from '../rules/maze';
import { coloursOf } from '../art/worlds';
import { joinedTile, pathTile, type Ground } from './ground';
import { paintPixels } from './pixels';
import { drawSurround } from './surround';
import { tileSize, TileWindow } from './tile-window';
import { paintEnd, paintThread, paintTile, TILE, tileColours } from './tiles';
import { SMALLEST_DECORATED, WorldTiles, type WorldDisplay } from './world-tiles';

const MOST_TILES = 5000;
/** A place can show more, because its walls are painted only once. */
const MOST_STILL_TILES = 12_000;
const SMALLEST_TILE = 7;
const MOST_PIXELS = 600_000;
/** A place is drawn in blocks of this many cells each way, so that panning seldom has to paint its walls again. */
const BLOCK = 4;
/** The CSS pixels around a maze that is not a place. */
const MARGIN = 10;

export interface MazeDisplay {
  maze: Maze;
  ground: Ground;
  /** A path to draw in red. */
  path?: ArrayLike<Cell>;
  /** Shows the exercise's X, O and 1 instead of the tiles' pictures. */
  letters?: boolean;
  /** Draws the maze as a place. `ground` then serves only for cells that are too small for tiles. */
  place?: WorldDisplay;
}

let viewsMade = 0;

/** Draws one maze: with tiles when it is zoomed in, and with at most one pixel for each cell when it is zoomed out. */
export class MazePainter {
  readonly over: Layer;
  private readonly under: Layer;
  private readonly tiles: TileWindow;
  private readonly path: TileWindow;
  private readonly world: WorldTiles;
  private readonly name = `maze-${viewsMade++}`;
  private frames = 0;

  constructor(
    private readonly scene: StageScene,
    readonly viewport: Viewport,
  ) {
    this.under = scene.boardLayer(viewport);
    this.over = scene.layer();
    this.tiles = new TileWindow(scene, this.under, 0.7);
    this.path = new TileWindow(scene, this.under, 0.8);
    this.world = new WorldTiles(scene, this.under);
  }

  /** The maze on the screen, with the rim of half a cell that a place has. */
  get rimBox(): Box {
    return inset(this.viewport.box, -this.viewport.scale / 2);
  }

  layOut(area: Box, maze: Maze, zoom: Partial<Zoom> = {}): void {
    this.viewport.layOut(area, maze, zoom);
  }

  /** Fits a maze to the whole canvas, with room for its rim if it has one. */
  fill({ maze, place }: MazeDisplay, zoom: Partial<Zoom>): void {
    const { area } = this.scene;
    const cell = Math.min(area.width / (maze.width + 1), area.height / (maze.height + 1));
    this.layOut(inset(area, Math.max(MARGIN, place ? cell / 2 + 2 : 0)), maze, zoom);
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
    const { maze, place, letters } = display;
    const most = place ? MOST_STILL_TILES : MOST_TILES;
    const hasTiles = scale >= SMALLEST_TILE && visible.width * visible.height <= most;
    if (place) drawSurround(this.scene, this.under, this.viewport, place.world, this.rimBox);
    if (!hasTiles) this.drawPixels(display, visible);
    else if (place) this.drawPlace(display, place);
    else {
      this.under.box(visible, 0, { fill: card });
      this.drawTiles(display, visible);
    }
    if (this.viewport.isFitted && !(place && hasTiles))
      this.over.box(inset(box, -1), 2, { stroke: ink, width: 2.5 });
    if (!letters) this.drawEnds(maze, seen, place ? 0.72 : 0.92);
  }

  hide(): void {
    this.tiles.close();
    this.path.close();
    this.world.close();
  }

  private drawPlace(display: MazeDisplay, place: WorldDisplay): void {
    const { maze } = display;
    // A place goes on to the canvas's edge, which is outside the viewport's area.
    const around = inset(this.viewport.visible, -1);
    const before = (cell: number) => Math.max(0, BLOCK * Math.floor(cell / BLOCK));
    const after = (cell: number) => BLOCK * Math.ceil(cell / BLOCK);
    const x = before(around.x);
    const y = before(around.y);
    const width = Math.min(maze.width, after(around.x + around.width)) - x;
    const height = Math.min(maze.height, after(around.y + around.height)) - y;
    const cells = { x, y, width, height };
    this.under.box(inset(cells, -0.1), 0, { fill: coloursOf(place.world, palette.value).floor });
    this.world.draw(maze, place, cells, this.viewport.scale);
    this.drawPath(display, cells);
  }

  private sheetOf(name: string, first: number, count: number, letters = false) {
    const colours = palette.value;
    let fills: string[] | undefined;
    return this.scene.pictures.sheet(
      name,
      tileSize(this.viewport.scale),
      count,
      (brush, frame) =>
        paintTile(
          brush,
          first + frame,
          colours,
          letters,
          (fills ??= tileColours(colours))[first + frame],
        ),
      String(letters),
    );
  }

  private drawTiles(display: MazeDisplay, cells: Box): void {
    const { maze, ground, letters } = display;
    const sheet = this.sheetOf('tiles', 0, TILE.count, letters);
    this.tiles.fill(sheet, cells, (x, y) => joinedTile(maze, ground, y * maze.width + x));
    this.drawPath(display, cells);
  }

  private drawPath({ maze, path = [], letters, place }: MazeDisplay, cells: Box): void {
    if (path.length === 0) return this.path.close();
    const { scale } = this.viewport;
    const sheet =
      place && scale >= SMALLEST_DECORATED
        ? this.scene.pictures.sheet('thread', tileSize(scale), 16, (brush, sides) =>
            paintThread(brush, sides, palette.value),
          )
        : this.sheetOf('path', TILE.path, 16, letters);
    const rows = this.path.open(sheet, cells);
    for (let index = 0; index < path.length; index++) {
      const x = (path[index] % maze.width) - cells.x;
      const y = Math.floor(path[index] / maze.width) - cells.y;
      const tile = x >= 0 && x < cells.width && y >= 0 && y < cells.height ? rows[y][x] : undefined;
      // A path may pass a cell twice, so the two shapes are combined.
      if (tile) tile.index = (pathTile(maze, path, index) - TILE.path) | Math.max(0, tile.index);
    }
  }

  private drawPixels({ maze, ground, path = [], place }: MazeDisplay, cells: Box): void {
    this.hide();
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
      (brush) =>
        paintPixels(
          brush,
          { maze, ground, path, cells, stride, world: place?.world },
          palette.value,
        ),
      String(this.frames++),
    );
    const image = this.under
      .put(picture, cells.x + cells.width / 2, cells.y + cells.height / 2)
      .setDisplaySize(cells.width, cells.height);
    if (stride * this.viewport.scale * ratio >= 3)
      image.texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
  }

  private drawEnds(maze: Maze, seen: Box, share: number): void {
    const sheet = this.scene.pictures.sheet(
      'ends',
      Math.max(14, this.viewport.scale * share),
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
