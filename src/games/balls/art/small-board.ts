import { paintDisc } from '../../../platform/brush';
import type { SmallBoard } from '../../room-entry';
import { ballsIn, boundsOf, CLAIMED, PEN, PILLAR, ROCK } from '../rules/fence/field';
import { wallBox } from '../rules/fence/walls';
import { BALL_KINDS } from '../rules/levels/ball-kinds';
import { GRID, levelOf } from '../rules/levels/levels';
import type { Round } from '../rules/levels/round';
import { colourOf, INK } from './balls';
import { cellsHolding } from './ground';
import { landColours } from './lands';

/** Balls are drawn larger than to scale, so that they can be seen from afar. */
const BALL_SCALE = 1.35;

export function smallFence(first: Round): SmallBoard<Round> {
  const { land, pillars } = levelOf(first);
  const size = boundsOf(GRID);
  let ground: { filled: Uint8Array; paths: Path2D[] } | undefined;
  return {
    size,
    look: ({ steps }) => steps,
    paint(brush, round, palette) {
      const { filled, growing, world } = round;
      const { open, grown, rock } = landColours(land, palette);
      if (ground?.filled !== filled) {
        const pathOf = (kind: number) => cellsHolding({ grid: GRID, filled, land, pillars }, kind);
        ground = { filled, paths: [CLAIMED, PEN, ROCK, PILLAR].map(pathOf) };
      }
      brush.fillStyle = open;
      brush.fillRect(0, 0, size.width, size.height);
      ground.paths.forEach((path, index) => {
        brush.fillStyle = [grown, palette.crayons[2], rock, rock][index];
        brush.fill(path);
      });
      if (growing) {
        const box = wallBox(GRID, growing, growing.back ?? 0.5, growing.forth ?? 0.5);
        brush.fillStyle = palette.crayons[1];
        brush.fillRect(box.x, box.y, box.width, box.height);
      }
      for (const ball of ballsIn(round)) {
        const { name, radius } = BALL_KINDS[world.tag(ball)];
        const look = { fill: colourOf(name, palette), stroke: INK, width: 4 };
        paintDisc(brush, world.centre(ball), BALL_SCALE * radius, look);
      }
    },
  };
}
