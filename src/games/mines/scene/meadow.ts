import { blend } from '../../../core/colours';
import { contains, distance, inset, type Box, type Point } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { SHEET_UNITS } from '../../../platform/brush';
import { INK, inked, paintDrawing, type Parts } from '../../../platform/scenery/drawing';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import { FIND_DRAWINGS, TRINKETS } from '../art/finds';
import { LANDMARKS, PLANTS } from '../art/meadow';
import { meadowColours } from '../art/turf';
import type { Find } from '../rules/board/finds';

/** A find is painted at this many CSS pixels at most, however far the player zooms in. */
const LARGEST_FIND = 900;

/** The places of the landmarks, as fractions of a margin's depth and of the canvas's side. The score and the tips have the other places. */
const BESIDE = [
  { isAfter: true, depth: 0.55, along: 0.2 },
  { isAfter: false, depth: 0.35, along: 0.84 },
  { isAfter: true, depth: 0.25, along: 0.5 },
  { isAfter: false, depth: 0.68, along: 0.56 },
  { isAfter: true, depth: 0.75, along: 0.62 },
];

interface Placed extends Point {
  frame: number;
}

/** Scatters the landmarks and the plants over the canvas, clear of the board. */
function scatter(area: Box, board: Box, size: number) {
  const isWide = board.x > board.y;
  const margin = isWide ? board.x : board.y;
  const landmarks = BESIDE.map(({ isAfter, depth, along }, frame): Placed => {
    const away = Math.min(Math.max(depth * margin, 0.62 * size), margin - 0.5 * size);
    const [start, length] = isWide ? [board.x, board.width] : [board.y, board.height];
    const out = isAfter ? start + length + away : start - away;
    return isWide
      ? { x: out, y: along * area.height, frame }
      : { x: along * area.width, y: out, frame };
  }).filter(
    (place, index, all) =>
      margin > 1.1 * size &&
      all.slice(0, index).every((other) => distance(place, other) > 0.9 * size),
  );
  const random = Random.seeded('meadow');
  const plants: Placed[] = [];
  for (let y = 0; y < area.height; y += 0.6 * size)
    for (let x = 0; x < area.width; x += 0.6 * size) {
      const place = {
        x: x + random.between(0.1, 0.45) * size,
        y: y + random.between(0.1, 0.45) * size,
        frame: random.below(2 * PLANTS.length),
      };
      const isFree =
        !contains(board, place.x, place.y, 0.3 * size) &&
        landmarks.every((other) => distance(place, other) > 0.65 * size);
      if (isFree && place.frame < PLANTS.length) plants.push(place);
    }
  return { landmarks, plants };
}

/** The scenery of the field: what stands around it, and what lies buried under it. It draws in cells. */
export class Meadow {
  private scattered?: { key: string } & ReturnType<typeof scatter>;

  constructor(
    private readonly scene: StageScene,
    private readonly layer: Layer,
  ) {}

  drawSurroundings(): void {
    const { area, viewport } = this.scene;
    if (!viewport.isFitted) return;
    const { box } = viewport;
    const size = Math.round(0.22 * Math.min(area.width, area.height));
    const key = `${area.width} ${area.height} ${box.x} ${box.y}`;
    if (this.scattered?.key !== key)
      this.scattered = { key, ...scatter(area, inset(box, -6), size) };
    const draw = (
      name: string,
      drawings: Parts[],
      places: Placed[],
      side: number,
      line: number,
    ) => {
      const sheet = this.sheetOf(name, drawings, side, line, true);
      for (const place of places) {
        const { x, y } = viewport.toGrid(place);
        this.layer.put(sheet, x, y, place.frame, 1 / viewport.scale);
      }
    };
    draw('plants', PLANTS, this.scattered.plants, 0.36 * size, 2.4);
    draw('landmarks', LANDMARKS, this.scattered.landmarks, size, 1.8);
  }

  /** Draws the find in the middle of the board, and trinkets towards the ends of a long one. */
  drawFind(find: Find, alpha: number, growth = 1): void {
    const { area, viewport } = this.scene;
    const across = viewport.box.width / viewport.scale;
    const down = viewport.box.height / viewport.scale;
    const cells = 0.9 * Math.min(across, down);
    const side = Math.min(LARGEST_FIND, area.width, area.height);
    const picture = this.scene.pictures.picture(
      'find',
      { width: side, height: side },
      (brush) => {
        brush.scale(side / SHEET_UNITS, side / SHEET_UNITS);
        paintDrawing(brush, inked(FIND_DRAWINGS[find], INK, 0.9));
      },
      find,
    );
    this.layer
      .put(picture, across / 2, down / 2, undefined, (growth * cells) / picture.width)
      .setAlpha(alpha);
    const spare = (Math.max(across, down) - cells) / 2;
    if (spare < 0.25 * cells) return;
    const sheet = this.sheetOf('trinkets', TRINKETS, 0.3 * side, 3);
    TRINKETS.forEach((_, frame) => {
      const along = (frame % 2 ? 1 : -1) * (cells / 2 + spare * (frame < 2 ? 0.55 : 0.45));
      const aside = (frame < 2 ? -1 : 1) * cells * (frame % 2 ? 0.2 : 0.27);
      const [x, y] = across > down ? [along, aside] : [aside, along];
      this.layer
        .put(sheet, across / 2 + x, down / 2 + y, frame, (0.27 * cells) / sheet.width)
        .setAlpha(alpha);
    });
  }

  private sheetOf(name: string, drawings: Parts[], side: number, line: number, isDimmed = false) {
    const colours = palette.value;
    const { lawn } = meadowColours(colours);
    // What stands around the field is paler than the field, so that it does not draw the eye.
    const dim = (colour: string) =>
      isDimmed ? blend(colour, lawn, colours.dark ? 0.4 : 0.12) : colour;
    return this.scene.pictures.sheet(name, side, drawings.length, (brush, frame) =>
      paintDrawing(
        brush,
        inked(
          drawings[frame].map(([path, fill, width]) => [path, fill && dim(fill), width]),
          isDimmed ? dim(colours.ink) : INK,
          line,
        ),
      ),
    );
  }
}
