import { breadthFirst } from '../../games/maze/rules/solving/breadth-first';

export const uses = { maze: breadthFirst };
