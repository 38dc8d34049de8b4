import { journeyType } from '../../games/maze/rules/journey/formats';
import { stageOf, STAGES } from '../../games/maze/rules/journey/stages';
import { currentPlace } from '../../games/maze/rules/journey/rules';
import { shortestSolution } from '../../games/maze/rules/journey/search';
import { glide } from '../../games/maze/rules/journey/steering';
import { RIGHT } from '../../games/maze/rules/maze';
import { breadthFirst } from '../../games/maze/rules/solving/breadth-first';
import { walkType } from '../../games/maze/rules/walk/formats';
import { levelMaze } from '../../games/maze/rules/walk/levels';
import { currentCell } from '../../games/maze/rules/walk/rules';
import { glide as glideInMaze } from '../../games/maze/rules/walk/steering';

export const bots = {
  'maze journey': {
    type: journeyType,
    deal: (random) => ({ id: random.pick(STAGES).id }),
    move(trip, random) {
      const level = stageOf(trip.id);
      const best = random.chance(0.7)
        ? shortestSolution(level, currentPlace(trip))?.[0]
        : undefined;
      return glide(level, currentPlace(trip), best ?? random.below(4));
    },
    // No level is this wide, and nothing turns a walker back from its right edge.
    illegalMove: () => Array(200).fill(RIGHT),
  },
  'maze walk': {
    type: walkType,
    // The first ten levels use each generator twice: without loops, and then with them.
    deal: (random) => ({
      maze: levelMaze(1 + random.below(10), random.between(0.3, 3), String(random.below(1e9))),
      isFogged: random.chance(0.5) || undefined,
    }),
    move(walk, random) {
      const start = currentCell(walk);
      if (random.chance(0.4)) return glideInMaze(walk.maze, start, random.below(4));
      return [...breadthFirst({ ...walk.maze, start }).subarray(1, 2 + random.below(8))];
    },
    illegalMove: (walk) => [currentCell(walk)],
    longestWait: 900,
  },
};
