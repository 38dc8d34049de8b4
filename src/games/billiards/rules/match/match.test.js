import { describe, expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { chooseShot } from '../match/computer';
import { leftOf, newMatch, playShot, winnerOf } from '../match/match';
import { adjustedShot, FULL_POWER } from '../physics/shot';

const east = (power) => ({ turtle: 0, vx: power * FULL_POWER, vy: 0 });

describe('a match', () => {
  const lined = (coat) => ({
    ...newMatch('blue'),
    positions: [
      { x: 0, y: 0, coat: 'green', sunk: false },
      ...[
        [0, 120, coat],
        [-200, -100, 'blue'],
        [200, -100, 'yellow'],
      ].map(([x, y, each]) => ({ x, y, coat: each, sunk: false })),
    ],
  });
  const north = adjustedShot(east(0.6), 90);

  it('goes on after sinking one’s own colour, and passes otherwise', () => {
    expect([playShot(lined('blue'), north).turn, playShot(lined('yellow'), north).turn]).toEqual([
      'blue',
      'yellow',
    ]);
  });

  it('brings a sunk green turtle back, and passes', () => {
    expect(playShot(lined('blue'), adjustedShot(north, 180))).toMatchObject({
      turn: 'yellow',
      positions: { 0: { x: -170, y: 0, sunk: false } },
    });
  });

  it('is played out by the computer, with legal shots', () => {
    const random = Random.seeded(1);
    let match = newMatch('blue');
    while (!winnerOf(match)) {
      const shot = chooseShot(match, match.turn === 'blue' ? 'weak' : 'strong', random);
      expect(Math.hypot(shot.vx, shot.vy)).toBeLessThan(FULL_POWER + 1e-9);
      match = playShot(match, shot);
    }
    expect([winnerOf(match), leftOf(match.positions, 'yellow')]).toEqual(['yellow', 0]);
  });
});
