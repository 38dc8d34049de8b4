// The drawings of Fence's lands, in the field's own units. They are fetched after the first frame.
import { inset, range, type Box } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { paintBox, paintDisc, paintLine, type Brush } from '../../../platform/brush';
import type { Palette } from '../../../platform/theme';
import { CLAIMED, FREE, PEN, ROCK } from '../rules/fence/field';
import { forEachCell, FRAME_CORNER, heldAt, type Backdrop, type Ground } from './ground';
import { landColours, type Place } from './lands';
import { LAND_PROPS, paintProp, type PropName } from './props';

/** A prop at scale 1 fits a square with this side. */
const PROP_SIDE = 25;

/** A number from 0 to 1 that depends only on the cell, so that what has grown there stays when the ground is repainted. */
function chanceAt(column: number, row: number, draw: number): number {
  const mixed = 43758.5453 * Math.sin(12.9898 * column + 78.233 * row + 37.719 * draw);
  return mixed - Math.floor(mixed);
}

const pick = (names: PropName[], chance: number) => names[Math.floor(chance * names.length)];

/** Strokes an SVG path at scattered places of the field. */
function scatter(brush: Brush, field: Box, spacing: number, path: string, colour: string): void {
  const shape = new Path2D(path);
  const all = new Path2D();
  for (const column of range(Math.ceil(field.width / spacing)))
    for (const row of range(Math.ceil(field.height / spacing))) {
      const x = (column + 0.2 + 0.6 * chanceAt(column, row, 1)) * spacing;
      const y = (row + 0.2 + 0.6 * chanceAt(column, row, 2)) * spacing;
      all.addPath(
        shape,
        new DOMMatrix().translate(x, y).scale(0.7 + 0.6 * chanceAt(column, row, 3)),
      );
    }
  Object.assign(brush, { strokeStyle: colour, lineWidth: 1.4, lineCap: 'round' });
  brush.stroke(all);
}

/** Marks on open ground are faint, so that players do not mistake them for obstacles. */
const OPEN_GROUND: Record<Place, (brush: Brush, field: Box, mark: string) => void> = {
  meadow(brush, field, mark) {
    for (let x = 0; x < field.width; x += 100)
      paintBox(brush, { ...field, x, width: 50 }, 0, { fill: mark, alpha: 0.25 });
    scatter(brush, field, 62, 'M-2 4q0-5-4-7M0 4v-10M2 4q0-5 4-7', mark);
  },
  orchard(brush, field, mark) {
    for (let y = 25; y < field.height; y += 100)
      paintBox(brush, { ...field, y, height: 50 }, 0, { fill: mark, alpha: 0.25 });
    scatter(brush, field, 70, 'M-8 4l9-5M-6 3Q-5-5 6-4 5 5-6 3M14 14h1m4 3h1', mark);
  },
  track(brush, field, mark) {
    for (const lane of range(5)) {
      const way = 18 + 32 * lane;
      brush.setLineDash(lane % 4 ? [16, 14] : []);
      paintBox(brush, inset(field, way), 200 - way, { stroke: mark, width: 2.5 });
    }
    // The starting line crosses the lanes on the straight, which is along the field's longer side.
    const isUpright = field.height > field.width;
    for (const square of range(16)) {
      const along = 292 + 8 * (square % 2);
      const across = 18 + 8 * square;
      const [x, y] = isUpright ? [across, along] : [along, across];
      paintBox(brush, { x, y, width: 8, height: 8 }, 0, { fill: mark });
    }
  },
  bath(brush, field, mark) {
    scatter(brush, field, 66, 'M-16 0q4-5 8 0t8 0 8 0 8 0', mark);
    scatter(brush, field, 115, 'M0 20a5 5 0 1 0 .1 0M9 15a2 2 0 1 0 .1 0', mark);
  },
  woods(brush, field, mark) {
    scatter(brush, field, 75, 'M-9 4 9-3M0 .5l4 5M3-1l1-5', mark);
    // A beaver has walked across the clearing.
    for (const step of range(24)) {
      const x = (field.width * (step + 0.5)) / 24;
      const y = field.height * (0.55 + 0.22 * Math.sin(step / 3.5)) + (step % 2 ? 7 : -7);
      paintDisc(brush, { x, y }, 2.8, { fill: mark });
      for (const toe of [-1, 0, 1])
        paintDisc(brush, { x: x + 5.5 - Math.abs(toe), y: y + 3.2 * toe }, 1.2, { fill: mark });
    }
  },
  endless(brush, field, mark) {
    const cloud = new Path2D(
      'M-30 12a12 12 0 0 1 0-24 18 18 0 0 1 33-8 14 14 0 0 1 23 8 12 12 0 0 1 2 24z',
    );
    brush.fillStyle = mark;
    for (const index of range(9)) {
      brush.save();
      brush.translate(
        field.width * ((0.12 + index * 0.382) % 1),
        (field.height * (index + 0.6)) / 9,
      );
      brush.scale(0.7 + 0.25 * (index % 3), 0.7 + 0.25 * (index % 3));
      brush.fill(cloud);
      brush.restore();
    }
  },
};

/** Fills each side of the border with as many rows of props as it has room for. */
function paintRim(brush: Brush, { land, field, frame }: Backdrop, colours: Palette): void {
  const random = Random.seeded(land);
  const side = -frame.x;
  const below = frame.y + frame.height - field.height;
  const strips = [
    { ...frame, height: -frame.y },
    { ...field, x: frame.x, width: side },
    { ...field, x: field.width, width: side },
    { ...frame, y: field.height, height: below },
  ];
  for (const { x, y, width, height } of strips) {
    const pitch = Math.min(width, height, 46);
    const columns = Math.max(1, Math.floor(width / (1.12 * pitch)));
    const rows = Math.max(1, Math.floor(height / (1.12 * pitch)));
    for (const row of range(rows))
      for (const column of range(columns))
        paintProp(
          brush,
          random.pick(LAND_PROPS[land].rim),
          x + ((column + 0.5 + random.between(-0.1, 0.1)) * width) / columns,
          y + ((row + 0.5 + random.between(-0.06, 0.06)) * height) / rows,
          (random.between(0.74, 0.92) * pitch) / PROP_SIDE,
          colours,
        );
  }
}

function paintTiles(brush: Brush, { x, y, width, height }: Box): void {
  const grout = { stroke: '#ffffff', width: 1.2, alpha: 0.5 };
  for (let at = x; at < x + width; at += -x) paintLine(brush, [at, y, at, y + height], grout);
  for (let at = y % x; at < height; at += -x)
    paintLine(brush, [x, y + at, x + width, y + at], grout);
}

export function decorateBackdrop(brush: Brush, backdrop: Backdrop, colours: Palette): void {
  const { land, field, frame } = backdrop;
  const { open, mark } = landColours(land, colours);
  brush.save();
  brush.beginPath();
  brush.roundRect(frame.x, frame.y, frame.width, frame.height, FRAME_CORNER);
  brush.clip();
  if (land === 'bath') paintTiles(brush, frame);
  paintRim(brush, backdrop, colours);
  paintBox(brush, field, 0, { fill: open });
  brush.clip();
  OPEN_GROUND[land](brush, field, mark);
  brush.restore();
}

/** Paints one cell of a land's wall. */
export function paintWall(
  brush: Brush,
  land: Place,
  { x, y, width: cell }: Box,
  isUpright: boolean,
  colours: Palette,
): void {
  brush.save();
  brush.translate(x + cell / 2, y + cell / 2);
  if (isUpright) brush.rotate(Math.PI / 2);
  paintProp(brush, LAND_PROPS[land].wall, 0, 0, cell / PROP_SIDE, colours);
  brush.restore();
}

/** Fenced-off ground has a wall wherever a ball can reach it, and grows over everywhere else. */
export function decorateGround(brush: Brush, ground: Ground, colours: Palette): void {
  const { land, grid, pillars } = ground;
  const { cell } = grid;
  const { small, large, rock, pillar } = LAND_PROPS[land];
  const scale = cell / PROP_SIDE;
  const isOpen = (column: number, row: number) => heldAt(ground, column, row) === FREE;
  const isOpenAbove = (column: number, row: number) =>
    isOpen(column, row - 1) || isOpen(column, row + 1);
  const isOpenBeside = (column: number, row: number) =>
    isOpen(column - 1, row) || isOpen(column + 1, row);
  const isWall = (column: number, row: number) =>
    [-1, 0, 1].some((down) => isOpenBeside(column, row + down) || isOpen(column, row + down));
  const isOvergrown = (column: number, row: number) =>
    heldAt(ground, column, row) === CLAIMED && !isWall(column, row);
  /** Whether a large prop stands on the square of four cells that has this cell at its top left. */
  const hasLarge = (column: number, row: number) =>
    chanceAt(column, row, 4) < LAND_PROPS[land].largeShare &&
    range(4).every((corner) => isOvergrown(column + (corner & 1), row + (corner >> 1)));

  forEachCell(ground, (held, column, row) => {
    const put = (name: PropName, size: number, across = 0.5, down = 0.5) =>
      paintProp(brush, name, (column + across) * cell, (row + down) * cell, size * scale, colours);
    const chance = chanceAt(column, row, 1);
    if (held === PEN) put('straw', 1);
    if (held === ROCK) put(pick(rock, chance), 1);
    if (held !== CLAIMED) return;
    if (isWall(column, row)) {
      const runsDown =
        heldAt(ground, column, row - 1) === CLAIMED || heldAt(ground, column, row + 1) === CLAIMED;
      const isUpright = isOpenBeside(column, row) && (runsDown || !isOpenAbove(column, row));
      const box = { x: column * cell, y: row * cell, width: cell, height: cell };
      paintWall(brush, land, box, isUpright, colours);
    } else if (hasLarge(column & ~1, row & ~1)) {
      if (column % 2 === 0 && row % 2 === 0) put(pick(large, chance), 1.9, 1, 1);
    } else if (chanceAt(column, row, 5) < 0.7) {
      const [across, down] = [2, 3].map((draw) => 0.38 + 0.24 * chanceAt(column, row, draw));
      put(pick(small, chance), 0.82, across, down);
    }
  });
  if (pillar) for (const { x, y } of pillars) paintProp(brush, pillar, x, y, 2.15 * scale, colours);
}
