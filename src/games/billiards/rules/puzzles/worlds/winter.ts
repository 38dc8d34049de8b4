import { ice, pond, sand, sleeper, turtle, wall } from '../../table/items';
import { table, world } from '../world';

// prettier-ignore
export const winter = world('winter', 'lake', [
  table('sandpit', 'sand', 1,
    turtle(-230, 0), pond(220, 0, 36),
    sand(-110, -110, 130, 110)),
  table('soft-landing', 'sand', 2,
    turtle(-240, 160), pond(60, -180, 36),
    wall(-320, -20, 130, 20), sand(170, -130, 320, 110)),
  table('dunes', 'sand', 2,
    turtle(-250, 120), turtle(-250, -120), pond(240, 0, 36),
    sand(-150, 60, -90, 240), sand(-150, -240, -90, -60), sand(60, -50, 100, 50)),
  table('thin-ice', 'ice', 1,
    turtle(-270, -190), pond(260, -170, 40),
    ice(-220, -240, 200, 240), wall(-30, -240, 10, 60), wall(150, -240, 180, -90)),
  table('long-slide', 'ice', 1,
    turtle(-270, 180), pond(250, -180, 38),
    ice(-220, -120, 320, 240), sand(-320, -240, 190, -120), wall(-120, 20, 120, 50)),
  table('curling', 'ice', 2,
    turtle(-250, 0), sleeper(110, 0), pond(250, 0, 40),
    ice(-170, -80, 190, 80), wall(-170, 80, 190, 100), wall(-170, -100, 190, -80)),
]);
