import { expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { FIELD, grow, newRun, nextLevel, phaseOf, step } from './fence/fence';
import { fenceFormat } from './formats';
import { rerun, seek } from './rerun';

/** Builds at random, and mostly takes back a wall that broke. Each wall is built after a reload. */
function playRun(seed) {
  const random = Random.seeded(seed);
  const reloaded = (fence) => fenceFormat.decode(fenceFormat.encode(fence));
  let fence = newRun(1, Random.seeded(seed));
  while (phaseOf(fence) !== 'lost' && fence.level < 4) {
    if (phaseOf(fence) === 'cleared') fence = nextLevel(fence);
    range(random.below(30)).forEach(() => step(fence));
    const tried = reloaded(fence);
    grow(tried, random.below(FIELD.columns), random.below(FIELD.rows), random.chance(0.5));
    while (tried.growing) step(tried);
    if (tried.lives === fence.lives || random.chance(0.05)) fence = tried;
  }
  return fence;
}

it('plays a run of several levels again to the last digit, across reloads', () => {
  const runs = range(6).map(playRun);
  expect(runs.some(({ level }) => level >= 3)).toBe(true);
  for (const fence of runs) {
    const { game, marks } = rerun(fence);
    expect(fenceFormat.encode(game)).toBe(fenceFormat.encode(fence));
    expect(marks.at(-1)[1]).toBe(fence.score);
  }
});

it('seeks back and forth to the same moment', () => {
  const { log } = playRun(1);
  const middle = Math.floor(log.steps / 2);
  const direct = fenceFormat.encode(seek(log, middle));
  expect(fenceFormat.encode(seek(log, middle, seek(log, 100)))).toBe(direct);
  expect(fenceFormat.encode(seek(log, middle, seek(log, log.steps)))).toBe(direct);
});
