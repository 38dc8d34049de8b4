import { Random } from '../../../core/random';
import { grow, newRun, nextLevel, phaseOf, step, type Fence, type Log } from './fence/fence';

export const startOf = ({ level, random }: Log) => newRun(level, Random.restored(random));

/** Brings a logged run to a step. Going back, or without `from`, it starts afresh. */
export function seek(
  log: Log,
  steps: number,
  from?: Fence,
  onBuilt?: (fence: Fence) => void,
): Fence {
  let fence = from?.log && from.log.steps <= steps ? from : startOf(log);
  while (fence.log && fence.log.steps < Math.min(steps, log.steps) && phaseOf(fence) !== 'lost') {
    if (phaseOf(fence) === 'cleared') fence = nextLevel(fence);
    const wall = log.walls.at(fence.log?.walls.length ?? 0);
    if (wall && wall[0] === fence.log?.steps) grow(fence, wall[1], wall[2], wall[3]);
    if (step(fence) === 'built') onBuilt?.(fence);
  }
  return fence;
}

export function rerun({ log }: Fence) {
  const marks: [steps: number, score: number][] = [];
  const note = (fence: Fence) => marks.push([fence.log?.steps ?? 0, fence.score]);
  return log && { game: seek(log, log.steps, undefined, note), marks };
}
