import { range } from '../../core/geometry';
import { Random } from '../../core/random';
import { endlessType } from '../../games/balls/rules/endless/formats';
import { DAILY_LEVEL, setupFrom } from '../../games/balls/rules/endless/rules';
import { ballsIn, distanceToBox, isFree } from '../../games/balls/rules/fence/field';
import { finishedWallBox } from '../../games/balls/rules/fence/walls';
import { levelType } from '../../games/balls/rules/levels/formats';
import { LEVELS, setupOf } from '../../games/balls/rules/levels/levels';
import { randomWall, wallAt } from '../fence-play';

const CANDIDATES = 6;

/** Takes the wall that is farthest from the balls among a few random ones. That is enough to clear some levels. */
function move(field, random) {
  const clearance = (wall) => {
    if (!isFree(field, wall.column, wall.row)) return -1;
    const box = finishedWallBox(field, wall);
    return Math.min(...ballsIn(field).map((ball) => distanceToBox(box, field.world.centre(ball))));
  };
  return range(CANDIDATES)
    .map(() => randomWall(field, random))
    .reduce((best, wall) => (clearance(wall) > clearance(best) ? wall : best));
}

const fenceBot = {
  move,
  illegalMove: ({ grid }) => wallAt(grid.columns, 0, true),
  longestWait: 1500,
};

export const bots = {
  'balls levels': {
    ...fenceBot,
    type: levelType,
    deal: (random) => setupOf(random.pick(LEVELS)),
  },
  'balls endless': {
    ...fenceBot,
    type: endlessType,
    deal: (random) => setupFrom(random.pick([1, 1, DAILY_LEVEL]), Random.seeded(random.below(1e9))),
  },
};
