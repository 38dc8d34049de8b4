import type { Box } from '../../../../core/geometry';

/** (0,0) is the centre and y runs upwards, so a box's `x` and `y` are its bottom-left corner. */
export const TABLE: Box = { x: -320, y: -240, width: 640, height: 480 };

export const TURTLE_RADIUS = 14;
export const MOST_RECTANGLES = 2000;
export const MOST_TURTLES = 200;
export const MOST_PONDS_AND_BUMPERS = 200;
/** The limit for switches, burrows and shells together. */
export const MOST_SMALL_ITEMS = 200;
