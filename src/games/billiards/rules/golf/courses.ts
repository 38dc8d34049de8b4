import {
  bumper,
  burrow,
  centre,
  east,
  ice,
  north,
  pond,
  sand,
  shell,
  slant,
  south,
  thorns,
  turtle,
  wall,
  west,
} from '../table/items';
import type { Item } from '../table/layout';
import type { Course, CourseName, Hole } from './golf';

const hole = (par: number, ...layout: Item[]): Hole => ({ par, layout });

/**
 * A course has the scenery of the same name. Rounds and challenges store only their shots, so a hole must never
 * change.
 */
// prettier-ignore
export const COURSES: Record<CourseName, Hole[]> = {
  garden: [
    hole(2, turtle(-240, 0), pond(230, 0, 32), wall(-30, 60, 30, 240), wall(-30, -240, 30, -60), sand(90, 70, 200, 170), sand(90, -170, 200, -70)),
    hole(2, turtle(-250, 160), pond(220, -170, 32), wall(-320, -240, 100, 60), slant(180, 235, 315, 100)),
    hole(2, turtle(-250, 0), pond(240, 0, 30), slant(-90, 0, 0, 90), slant(-90, 0, 0, -90), slant(0, 90, 90, 0), slant(0, -90, 90, 0), thorns(230, 150, 320, 240), thorns(230, -240, 320, -150)),
    hole(3, turtle(-250, -160), pond(-240, 160, 30), wall(-320, -40, 150, 40), sand(230, -80, 320, 80), bumper(0, 170, 26)),
    hole(3, turtle(-250, -130), pond(240, 110, 32), south(-70, -240, 70, 240), wall(70, -240, 95, -20), wall(-95, 20, -70, 240)),
    hole(3, turtle(-260, 0), pond(250, 0, 28), bumper(-110, 0, 28), bumper(0, 110, 28), bumper(0, -110, 28), bumper(110, 0, 28), thorns(-60, 190, 60, 240), thorns(-60, -240, 60, -190)),
    hole(2, turtle(-250, -170), pond(240, -150, 30), wall(-15, -240, 15, 240), burrow(-130, 130), burrow(110, 0), sand(-150, -120, -15, 20), slant(190, 235, 315, 110)),
    hole(3, turtle(-260, -180), pond(250, 180, 30), wall(-140, -240, -115, 110), wall(115, -110, 140, 240), slant(-315, 120, -200, 235), sand(-50, -60, 50, 60), slant(200, -235, 315, -120)),
    hole(4, turtle(-270, -190), pond(30, 0, 28), wall(-320, -130, 200, -105), wall(175, -105, 200, 130), wall(-190, 105, 175, 130), slant(230, -235, 315, -150), slant(230, 235, 315, 150), thorns(110, -105, 175, 105)),
  ],
  beach: [
    hole(2, turtle(-240, -110), pond(230, 110, 32), sand(-120, 0, 20, 240), sand(-20, -240, 120, -70), shell(0, 2)),
    hole(2, turtle(-240, -120), pond(240, -120, 32), sand(-110, -240, 110, 0), east(-320, 120, 130, 240), slant(150, 235, 315, 70)),
    hole(3, turtle(-260, 0), pond(250, 0, 30), north(-170, -240, -60, 240), south(60, -240, 170, 240), wall(-20, -50, 20, 50)),
    hole(3, turtle(-250, 170), pond(-240, -160, 30), sand(-320, -60, 140, 60), shell(-40, 150), shell(220, 0), shell(-40, -150), slant(210, 235, 315, 130), slant(210, -235, 315, -130)),
    hole(2, turtle(-250, 0), pond(230, 140, 30), sand(-40, -240, 60, 240), burrow(-120, -130), burrow(130, -110), bumper(-120, 120, 34)),
    hole(3, turtle(-260, -180), pond(0, 0, 28), sand(-110, -110, 110, -60), sand(-110, -60, -60, 110), wall(-60, 85, 110, 110), centre(295, -70, 320, 70), shell(170, 0)),
    hole(3, turtle(-260, 170), pond(255, 170, 32), wall(-130, -60, 130, 240), south(-320, -110, -200, 80), east(-200, -240, 130, -140), thorns(260, -240, 320, -120), sand(130, -20, 220, 90)),
    hole(3, turtle(-250, -150), pond(250, -150, 30), wall(-110, -240, -90, 240), wall(90, -240, 110, 240), burrow(-200, 130), burrow(0, -140), burrow(0, 150), burrow(200, 120), shell(0, 0)),
    hole(4, turtle(-270, 190), pond(260, -185, 30), wall(-320, 90, 170, 115), wall(-170, -115, 320, -90), west(-150, -60, 150, 60), sand(240, -90, 320, 40), sand(-320, -40, -240, 90), shell(0, 175), shell(0, -180)),
  ],
  lake: [
    hole(2, turtle(-260, -60), pond(250, 60, 30), ice(-200, -240, 190, 240), wall(-20, -60, 20, 60), sand(-200, -240, 190, -170), sand(250, 150, 320, 240)),
    hole(2, turtle(-260, 170), pond(-240, -160, 32), ice(-190, -240, 320, 240), wall(-320, -20, 110, 20), slant(170, 235, 315, 90), slant(170, -235, 315, -90), sand(-80, -240, 60, -200), sand(-80, 20, 60, 70), sand(270, -40, 320, 40)),
    hole(3, turtle(-260, 0), pond(250, 0, 28), ice(-200, -130, 190, 130), thorns(-200, 130, 320, 240), thorns(-200, -240, 320, -130), wall(-90, 0, -65, 130), wall(70, -130, 95, -10)),
    hole(3, turtle(-260, -180), pond(250, 170, 30), ice(-200, -240, 320, 100), bumper(-80, -40, 32), bumper(90, 20, 32), bumper(190, -130, 32), wall(-320, 100, 130, 125), sand(-200, -240, 320, -195), sand(-200, 55, 60, 100)),
    hole(2, turtle(-250, 150), pond(0, 0, 28), ice(-190, -240, 320, 240), slant(-95, 0, 0, 95), slant(-95, 0, 0, -95), centre(295, -90, 320, 90), sand(-190, 195, 320, 240), sand(-190, -240, 320, -195)),
    hole(3, turtle(-260, -170), pond(250, -170, 30), ice(-200, -240, -40, 240), ice(40, -240, 200, 240), south(-40, -170, 40, 240), thorns(-40, -240, 40, -170), wall(-130, -240, -105, -20), wall(105, -240, 130, -20)),
    hole(3, turtle(-260, 170), pond(240, -160, 30), ice(-320, -240, -15, 100), wall(-15, -240, 15, 240), burrow(-160, -150), burrow(110, 150), ice(15, -60, 320, 240), wall(130, -85, 320, -60)),
    hole(3, turtle(-270, 0), pond(260, 0, 28), ice(-220, -240, 210, 240), slant(-150, 235, -30, 30), slant(-150, -235, -70, -100), slant(150, -235, 30, -30), slant(150, 235, 70, 100), shell(0, 0)),
    hole(3, turtle(-270, -190), pond(-40, 20, 28), ice(-220, -240, 320, -130), ice(190, -130, 320, 240), ice(-320, 130, 190, 240), wall(-320, -130, 190, -105), wall(165, -105, 190, 130), wall(-170, 105, 165, 130), slant(220, -235, 315, -140), slant(220, 235, 315, 140), sand(40, -105, 165, 105)),
  ],
};

export const designedCourse = (name: CourseName): Course => ({
  name,
  scenery: name,
  holes: COURSES[name],
});
