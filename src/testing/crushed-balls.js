/** Light balls are crushed between a heavy one and a wall, with thousands of hits in one step. */
export const CRUSHED_BALLS = {
  isPlane: false,
  elasticity: 0.1,
  hasWalls: true,
  balls: [
    [0.1, 2.45, -5],
    [0.1, 0.95, 0],
    [10, 0.32, -5],
    [0.1, 1.87, 0],
    [0.1, 3.02, -5],
  ].map(([mass, x, vx]) => ({ mass, x, y: 1.2, vx, vy: 0 })),
};
