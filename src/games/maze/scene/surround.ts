import { inset, type Box } from '../../../core/geometry';
import { remSize } from '../../../platform/device';
import { paintDrawing, scatter } from '../../../platform/scenery/drawing';
import { groundOf } from '../../../platform/scenery/grounds';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import type { StageScene } from '../../../stage/scene';
import type { Viewport } from '../../../stage/viewport';
import type { World } from '../art/worlds';
import { scenery } from './scenery';

/** The largest and the smallest side of a prop, as a share of the canvas's shorter side. */
const PROP_SIDE = { most: 0.2, least: 0.09 };

/** The room to leave for the score, in rem. */
const SCORE = { width: 12, height: 18 };

/** Returns the strips of the canvas that the board leaves free. */
function marginsOf({ width, height }: Box, board: Box): Box[] {
  const right = board.x + board.width;
  const bottom = board.y + board.height;
  return board.x > board.y
    ? [
        { x: 0, y: 0, width: board.x, height },
        { x: right, y: 0, width: width - right, height },
      ]
    : [
        { x: 0, y: 0, width, height: board.y },
        { x: 0, y: bottom, width, height: height - bottom },
      ];
}

/** Draws the land around a maze, on the board's own layer. `board` is the maze with its rim, on the screen. */
export function drawSurround(
  scene: StageScene,
  layer: Layer,
  viewport: Viewport,
  world: World,
  board: Box,
): void {
  const { area } = scene;
  const { scale } = viewport;
  const ground = {
    ...viewport.toGrid(area),
    width: area.width / scale,
    height: area.height / scale,
  };
  layer.box(inset(ground, -1), 0, { fill: groundOf(world, palette.value) });
  const art = scenery();
  if (!art || !viewport.isFitted) return;

  const shorter = Math.min(area.width, area.height);
  const side = Math.min(PROP_SIDE.most * shorter, 0.9 * Math.max(board.x, board.y));
  if (side < PROP_SIDE.least * shorter) return;
  const { mark, props } = art.drawingsOf(world, palette.value);
  const drawings = [mark, ...props];
  const sheet = scene.pictures.sheet(
    'surround',
    side,
    drawings.length,
    (brush, frame) => paintDrawing(brush, drawings[frame]),
    world,
  );
  let placed = 0;
  marginsOf(area, board).forEach((margin, salt) => {
    const columns = Math.max(1, Math.floor(margin.width / (1.05 * side)));
    const rows = Math.max(1, Math.floor(margin.height / (1.05 * side)));
    const across = margin.width / columns;
    const down = margin.height / rows;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        // The score stands at the board's upper left corner.
        const isUnderScore =
          salt === 0 &&
          board.x > board.y &&
          row * down < SCORE.height * remSize.value &&
          (column + 0.7) * across > board.x - SCORE.width * remSize.value;
        const isProp = (row + column + salt) % 2 === 0 && !isUnderScore;
        const size = side * (isProp ? 0.8 + 0.2 * scatter(column, row, salt) : 0.6);
        const { x, y } = viewport.toGrid({
          x:
            margin.x +
            column * across +
            size / 2 +
            (across - size) * scatter(column, row, salt + 2),
          y: margin.y + row * down + size / 2 + (down - size) * scatter(column, row, salt + 4),
        });
        layer
          .put(sheet, x, y, isProp ? 1 + (placed++ % props.length) : 0)
          .setDisplaySize(size / scale, size / scale);
      }
    }
  });
}
