import { expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { PUZZLES } from './puzzles/puzzles';
import { afterShot, newRound } from './round/round';
import { isBankedAce } from './stickers';

it('knows a hole in one off two walls, and the shipped tables allow one', () => {
  const { layout, solution } = PUZZLES[0];
  const isBanked = (shot) => isBankedAce(afterShot(newRound(layout), shot), shot);
  expect(isBanked(solution[0])).toBe(false);
  const random = Random.seeded(1);
  const anyShot = () => ({ turtle: 0, vx: random.between(-9, 9), vy: random.between(-9, 9) });
  expect(range(300).some(() => isBanked(anyShot()))).toBe(true);
});
