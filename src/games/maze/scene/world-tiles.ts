import { blend } from '../../../core/colours';
import type { Box } from '../../../core/geometry';
import { paintBox, square, type Brush } from '../../../platform/brush';
import { dots, flat, line, paintDrawing, scatter } from '../../../platform/scenery/drawing';
import { palette } from '../../../platform/theme';
import { identityOf } from '../../../stage/identity';
import type { Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import { fieldSize } from '../../../stage/surface';
import { paintThing, THINGS } from '../art/things';
import {
  cornerCode,
  CORNERS,
  OPEN,
  paintCorner,
  paintCover,
  PLAIN_WALLS,
  RIM,
  WALL,
} from '../art/walls';
import { coloursOf, type World } from '../art/worlds';
import { SYMBOLS } from '../rules/journey/level';
import type { Cell, Maze } from '../rules/maze';
import { scenery } from './scenery';
import { StillTiles } from './still-tiles';
import { EMPTY, tileSize, TileWindow } from './tile-window';

/** A maze as a place to walk in. */
export interface WorldDisplay {
  world: World;
  /** 1 for each cell that the walker has stepped on. */
  visited: Uint8Array;
  /** 1 for each cell that is out of the fog or the dark. Without it, all are. It is replaced, and never changed. */
  seen?: Uint8Array;
  /** What hides the other cells is darkness, and not fog. */
  isUnlit?: boolean;
  /** Returns the symbol of what stands on a cell, if anything does. */
  thingAt?: (cell: Cell) => string | undefined;
}

/** The first floor tiles are paving, plain or with a mark. Each tile is there again for cells that have been walked. */
const FLOOR = { paving: 0, ice: 3, walked: 4, count: 8 };
const ORNAMENTS = 3;
/** The share of cells that have a mark or an ornament. */
const DECORATED = 0.4;
/** Cells of fewer CSS pixels have no paving and no ornaments, which would only blur the way. */
export const SMALLEST_DECORATED = 22;

const PAW_PRINTS =
  dots(6, 39, 44, 61, 66) + dots(2.6, 31, 36, 39, 33, 47, 36, 53, 58, 61, 55, 69, 58);
/** The cover of a corner whose four cells are hidden. The tile after it is the same with stars or wisps of fog. */
const ALL_HIDDEN = 15;
const STARS = [
  flat('M40 30l2 8 8 2-8 2-2 8-2-8-8-2 8-2z' + dots(1.8, 76, 70, 18, 80), '#fdeaa888'),
];
const WISPS = [line('M20 46q10-9 20 0t20 0M42 62q10-9 20 0t20 0', '#8894a855', 4)];
const FRAME_OF_CORNER = Array.from({ length: 81 }, (_, code) => CORNERS.indexOf(code));

/** Returns which of `count` decorations a cell has, or -1 for none. */
function decorationAt({ start, end }: Maze, x: number, y: number, count: number): number {
  const chance = scatter(x, y, start + end) / DECORATED;
  return chance < 1 ? Math.floor(chance * count) : -1;
}

/** The tilemaps of a world, from the bottom up: paving, ice and footprints, walls, ornaments, things, and fog or darkness. */
export class WorldTiles {
  private readonly paving = new StillTiles(this.scene, this.board, 0.55);
  private readonly floor = new TileWindow(this.scene, this.board, 0.6);
  private readonly walls = new StillTiles(this.scene, this.board, 0.65);
  private readonly ornaments = new StillTiles(this.scene, this.board, 0.68);
  private readonly things = new TileWindow(this.scene, this.board, 0.7);
  private readonly cover = new StillTiles(this.scene, this.board, 0.75);

  constructor(
    private readonly scene: StageScene,
    private readonly board: Layer,
  ) {}

  draw(
    maze: Maze,
    { world, visited, seen, isUnlit, thingAt }: WorldDisplay,
    cells: Box,
    scale: number,
  ): void {
    const { width, height, walls } = maze;
    const colours = coloursOf(world, palette.value, isUnlit);
    const tileset = scenery()?.TILESETS[world];
    const details = scale >= SMALLEST_DECORATED ? tileset : undefined;
    const sheet = (name: string, count: number, paint: (brush: Brush, frame: number) => void) =>
      this.scene.pictures.sheet(
        name,
        tileSize(scale),
        count,
        paint,
        [world, !tileset, !details, isUnlit].join(),
      );

    const floors = sheet('floors', FLOOR.count, (brush, frame) => {
      const kind = frame % FLOOR.walked;
      const isWalked = frame >= FLOOR.walked;
      if (kind === FLOOR.ice) paintThing(brush, SYMBOLS.ice, palette.value);
      else if (isWalked)
        paintBox(brush, square(-4, -4, 108), 0, {
          fill: blend(colours.floor, colours.trail, details ? 0.6 : 1),
        });
      if (!details) return;
      if (kind !== FLOOR.ice) paintDrawing(brush, details.floor);
      if (isWalked) paintDrawing(brush, [flat(PAW_PRINTS, `${palette.value.ink}38`)]);
      else if (kind > 0 && kind < FLOOR.ice) paintDrawing(brush, details.marks[kind - 1]);
    });
    const look = `${identityOf(maze)} ${seen ? identityOf(seen) : ''}`;
    const isShown = (cell: Cell, isWall: boolean) =>
      seen?.[cell] !== 0 && Boolean(walls[cell]) === isWall;
    const pavingAt = (x: number, y: number) => FLOOR.paving + decorationAt(maze, x, y, 2) + 1;
    if (details)
      this.paving.fill(look, floors, cells, (x, y) =>
        isShown(y * width + x, false) ? pavingAt(x, y) : EMPTY,
      );
    else this.paving.close();
    this.floor.fill(floors, cells, (x, y) => {
      const cell = y * width + x;
      if (!isShown(cell, false)) return EMPTY;
      const walked = visited[cell] * FLOOR.walked;
      if (thingAt?.(cell) === SYMBOLS.ice) return FLOOR.ice + walked;
      return walked || EMPTY;
    });

    const corners = { ...cells, width: cells.width + 1, height: cells.height + 1 };
    // Half a cell is rounded to whole device pixels, so that no seams show between the tiles.
    const pixels = Math.round(scale * fieldSize.value.ratio);
    const half = Math.round(pixels / 2) / pixels;
    const isInside = (x: number, y: number) => x >= 0 && y >= 0 && x < width && y < height;
    const isHidden = (x: number, y: number) =>
      Number(isInside(x, y) && seen?.[y * width + x] === 0);
    const isSeen = (x: number, y: number) => isInside(x, y) && !isHidden(x, y);
    const wallTiles = sheet('walls', CORNERS.length, (brush, frame) =>
      paintCorner(brush, CORNERS[frame], tileset?.walls ?? PLAIN_WALLS, colours),
    );
    const kindAt = (x: number, y: number, isKnown: boolean) =>
      isInside(x, y) ? (isKnown && walls[y * width + x] ? WALL : OPEN) : RIM;
    const wallAt = (x: number, y: number) => {
      // The rim must not give away where hidden walls join it.
      const isKnown =
        !seen || isSeen(x - 1, y - 1) || isSeen(x, y - 1) || isSeen(x - 1, y) || isSeen(x, y);
      return FRAME_OF_CORNER[
        cornerCode(
          kindAt(x - 1, y - 1, isKnown),
          kindAt(x, y - 1, isKnown),
          kindAt(x - 1, y, isKnown),
          kindAt(x, y, isKnown),
        )
      ];
    };
    this.walls.fill(look, wallTiles, corners, wallAt, half);

    if (details) {
      const ornaments = sheet('ornaments', ORNAMENTS, (brush, frame) =>
        paintDrawing(brush, details.ornaments[frame]),
      );
      this.ornaments.fill(look, ornaments, cells, (x, y) =>
        isShown(y * width + x, true) ? decorationAt(maze, x, y, ORNAMENTS) : EMPTY,
      );
    } else this.ornaments.close();

    if (thingAt) {
      const things = sheet('things', THINGS.length, (brush, frame) =>
        paintThing(brush, THINGS[frame], palette.value),
      );
      this.things.fill(things, cells, (x, y) => {
        const cell = y * width + x;
        const thing = isShown(cell, false) ? thingAt(cell) : undefined;
        return thing && thing !== SYMBOLS.ice ? THINGS.indexOf(thing) : EMPTY;
      });
    } else this.things.close();

    if (!seen) return this.cover.close();
    const covers = sheet('covers', 17, (brush, frame) => {
      paintCover(brush, Math.min(frame, ALL_HIDDEN), colours);
      if (frame > ALL_HIDDEN && details) paintDrawing(brush, isUnlit ? STARS : WISPS);
    });
    const coverAt = (x: number, y: number) => {
      const hidden =
        isHidden(x - 1, y - 1) +
        2 * isHidden(x, y - 1) +
        4 * isHidden(x - 1, y) +
        8 * isHidden(x, y);
      return hidden === ALL_HIDDEN && scatter(x, y) < DECORATED ? ALL_HIDDEN + 1 : hidden || EMPTY;
    };
    this.cover.fill(look, covers, corners, coverAt, half);
  }

  close(): void {
    for (const window of [
      this.paving,
      this.floor,
      this.walls,
      this.ornaments,
      this.things,
      this.cover,
    ])
      window.close();
  }
}
