// Typical games fit a link.
import { it } from 'vitest';
import { breadthFirst } from '../rules/solving/breadth-first';
import { walkFormat } from '../rules/formats';
import { newWalk, walkedOn } from '../rules/walk/walk';
import { expectToFitLink } from '../../../testing/link-size';

/** Goes down the way twice over, four cells a move. */
function longWalk(random) {
  let walk = newWalk(20, 1.5, String(random.below(1e9)));
  const way = [...breadthFirst(walk.maze)];
  const half = way.slice(0, way.length / 2);
  const cells = [...half.slice(1), ...half.reverse().slice(1), ...way.slice(1)];
  while (cells.length > 0)
    walk = walkedOn(walk, cells.splice(0, 4), walk.time + 200 + random.below(900));
  return walkFormat.encode(walk);
}

it('a level 20 maze', () => expectToFitLink(longWalk));
