import { burrow, pond, sand, shell, sleeper, thorns, turtle, wall } from '../../table/items';
import { table, world } from '../world';

// prettier-ignore
export const beach = world('beach', 'beach', [
  table('first-shell', 'shell', 1,
    turtle(-200, -60), pond(200, -60, 40), shell(-100, 83), shell(100, 83)),
  table('string-of-pearls', 'shell', 1,
    turtle(-130, -50), pond(190, -50, 38),
    shell(-20, 60), shell(80, 160), shell(226, 146), shell(265, 25), sand(-320, 80, -140, 240), sand(-60, -240, 100, -100)),
  table('beachcomber', 'shell', 2,
    turtle(-250, 160), pond(-230, -160, 38),
    wall(-320, -15, 90, 15), shell(-100, 130), shell(60, 95), shell(60, -95), shell(-100, -130), sand(170, -90, 320, 90)),
  table('down-the-hole', 'burrow', 1,
    turtle(-250, -100), pond(240, 100, 38),
    wall(-15, -240, 15, 240), burrow(-110, -30), burrow(100, 30)),
  table('back-door', 'burrow', 1,
    turtle(-200, 40), pond(220, 150, 36),
    wall(-15, -240, 15, 240), burrow(-120, -120), burrow(120, -110), thorns(15, 60, 110, 240)),
  table('which-hole', 'burrow', 1,
    turtle(-250, 0), pond(250, 150, 36),
    wall(-15, -240, 15, 240), wall(15, -15, 320, 15), burrow(-110, 100), burrow(100, -130), burrow(-110, -100), burrow(100, 130), thorns(190, -240, 320, -15)),
  table('special-delivery', 'burrow', 2,
    turtle(-260, 110), sleeper(-160, 110), pond(240, -110, 48),
    wall(-15, -240, 15, 240), burrow(-70, 110, 30), burrow(90, -110, 30), sand(-320, -240, -15, -40)),
  table('treasure-island', 'shell', 2,
    turtle(-260, -180), pond(0, 0, 30),
    wall(-110, -110, 110, -90), wall(-110, 90, 110, 110), wall(-110, -90, -90, 90), wall(90, -90, 110, 90),
    burrow(220, 160), burrow(-55, -50), shell(-100, -180), shell(80, -180), shell(225, 0), sand(170, -240, 320, -120)),
]);
