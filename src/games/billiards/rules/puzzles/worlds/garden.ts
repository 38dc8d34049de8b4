import { pond, sleeper, turtle, wall } from '../../table/items';
import { table, world } from '../world';

// prettier-ignore
export const garden = world('garden', 'garden', [
  table('first-dip', 'pull', 1,
    turtle(-120, 0), pond(160, 0, 50)),
  table('two-friends', 'pull', 2,
    turtle(-190, 130), turtle(-190, -130), pond(170, 0, 40),
    wall(-60, -30, 20, 30)),
  table('the-gate', 'pull', 1,
    turtle(-210, -130), pond(210, 130),
    wall(-15, 50, 15, 240), wall(-15, -240, 15, -50)),
  table('first-bank', 'bank', 1,
    turtle(-190, -60), pond(190, -60, 40),
    wall(-20, -240, 20, 90)),
  table('round-the-block', 'bank', 1,
    turtle(-230, 40), pond(230, 40, 40),
    wall(-100, -60, 100, 240)),
  table('zigzag', 'bank', 2,
    turtle(-250, -170), pond(250, 170, 36),
    wall(-130, -240, -100, 90), wall(100, -90, 130, 240)),
  table('wake-up', 'knock', 2,
    turtle(-170, 0), sleeper(50, 0), pond(200, 0, 44)),
  table('the-cut', 'knock', 2,
    turtle(-150, -120), sleeper(140, 70), pond(230, 170, 42),
    wall(-120, 60, 0, 100)),
  table('two-for-one', 'knock', 1,
    turtle(-200, 0), sleeper(40, 20), pond(170, 150, 56), pond(170, -130, 56)),
]);
