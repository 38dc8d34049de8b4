import { beach } from './worlds/beach';
import { brook } from './worlds/brook';
import { garden } from './worlds/garden';
import { mill } from './worlds/mill';
import { winter } from './worlds/winter';
import { wood } from './worlds/wood';

export const WORLDS = [garden, winter, wood, brook, beach, mill];

/** The tables of the map, in order. */
export const PUZZLES = WORLDS.flatMap(({ puzzles }) => puzzles);
