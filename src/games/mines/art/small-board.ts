import { blend } from '../../../core/colours';
import { paintDisc } from '../../../platform/brush';
import type { SmallBoard } from '../../room-entry';
import { OPEN } from '../rules/board/field';
import type { Race } from '../rules/room/race';
import { meadowColours } from './turf';

/**
 * A big screen is in sight of those who still play. So it shows no numbers and no flags, and the board is turned by
 * half a turn, which makes it quicker to solve a cell than to look it up.
 */
export const smallRace = ({ board: { width, height } }: Race): SmallBoard<Race> => ({
  size: { width, height },
  look: (race) => race,
  paint(brush, { marks, blown }, palette) {
    const { grass, shade, soil } = meadowColours(palette);
    const darker = blend(grass, shade, 0.25);
    const placeOf = (cell: number) => ({
      x: width - 1 - (cell % width),
      y: height - 1 - Math.floor(cell / width),
    });
    brush.fillStyle = palette.dark ? '#8a7659' : soil;
    brush.fillRect(0, 0, width, height);
    marks.forEach((mark, cell) => {
      if (mark === OPEN) return;
      const { x, y } = placeOf(cell);
      brush.fillStyle = (x + y) % 2 === 0 ? grass : darker;
      brush.fillRect(x, y, 1.03, 1.03);
    });
    for (const { x, y } of blown.map(placeOf))
      paintDisc(brush, { x: x + 0.5, y: y + 0.5 }, 0.42, {
        fill: '#1e2b52',
        stroke: palette.crayons[0],
        width: 0.25,
      });
  },
});
