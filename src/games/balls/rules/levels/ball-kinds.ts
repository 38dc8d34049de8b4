/**
 * `letter` stands for the ball on a level's map, and `speed` is in units per step.
 * Saves hold a kind's index in this list, so add new kinds only at the end.
 */
export const BALL_KINDS = [
  { name: 'plain', letter: 'b', radius: 14, speed: 2.2, mass: 1 },
  { name: 'heavy', letter: 'h', radius: 23, speed: 1.7, mass: 30 },
  { name: 'quick', letter: 'q', radius: 12, speed: 3.8, mass: 1 },
  { name: 'splitter', letter: 's', radius: 19, speed: 1.9, mass: 2 },
  { name: 'chewer', letter: 'c', radius: 16, speed: 2, mass: 1 },
  { name: 'half', letter: '', radius: 12, speed: 2.5, mass: 1 },
  { name: 'lamb', letter: 'l', radius: 20, speed: 1, mass: 3 },
  { name: 'chick', letter: 'k', radius: 14, speed: 1.4, mass: 1 },
] as const;

export type BallKindName = (typeof BALL_KINDS)[number]['name'];

export const kindNamed = (name: BallKindName) => BALL_KINDS.findIndex((kind) => kind.name === name);
