import { bumper, centre, ice, pond, sand, sleeper, thorns, turtle, wall } from '../../table/items';
import { table, world } from '../world';

// prettier-ignore
export const wood = world('wood', 'wood', [
  table('boing', 'bumper', 1,
    turtle(-200, -140), pond(190, -140, 40),
    wall(-20, -240, 20, 20), bumper(0, 190, 70), sand(-320, 170, -80, 240), sand(80, 170, 320, 240)),
  table('pinball', 'bumper', 2,
    turtle(-250, 60), turtle(-250, -60), pond(250, 0, 38),
    bumper(-70, 0), bumper(40, 120), bumper(40, -120), bumper(140, 0, 26)),
  table('mind-the-thorns', 'thorns', 1,
    turtle(-220, -40), pond(220, -40, 38),
    thorns(-70, -240, 70, 110)),
  table('garden-path', 'thorns', 2,
    turtle(-240, -170), pond(220, 170, 36),
    thorns(-320, -100, 130, 240), sand(150, -240, 320, -130)),
  table('prickly-sleeper', 'thorns', 2,
    turtle(-230, 0), sleeper(90, 0), pond(210, 0, 40),
    thorns(-100, 60, 320, 240), thorns(-100, -240, 320, -60), thorns(270, -60, 320, 60)),
  table('homing', 'centre', 1,
    turtle(-230, -20), pond(0, 0, 28),
    wall(-80, -70, -55, 70), wall(-80, -95, 80, -70), wall(55, -70, 80, 70), centre(-70, 215, 70, 240)),
  table('through-the-middle', 'centre', 1,
    turtle(110, -180), pond(-230, 0, 36),
    wall(-15, 50, 15, 240), wall(-15, -240, 15, -50), centre(290, -60, 320, 60), thorns(-320, 90, -15, 240), thorns(-320, -240, -15, -90)),
  table('compass', 'centre', 2,
    turtle(-250, 170), turtle(250, -170), pond(0, 0, 28),
    wall(-90, 45, -45, 90), wall(45, 45, 90, 90), wall(-90, -90, -45, -45), wall(45, -90, 90, -45), centre(-60, 220, 60, 240), centre(-60, -240, 60, -220)),
  table('the-whole-yard', 'mixed', 4,
    turtle(-260, -170), turtle(-260, 170), sleeper(200, -40), pond(265, 20, 42), pond(0, 0, 26),
    bumper(-130, 0, 34), sand(60, 110, 200, 240), ice(-160, -240, 200, -120), thorns(230, 130, 320, 240), centre(-60, 220, 40, 240), wall(70, -30, 90, 70)),
]);
