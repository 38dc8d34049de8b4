// The balls and the pickups of the levels. A kind's place in its list is stored, so the lists only grow.

/** `letter` stands for it on a level's map. Speeds are units a step. */
export const BREEDS = [
  { name: 'plain', letter: 'b', radius: 14, speed: 2.2, mass: 1 },
  { name: 'heavy', letter: 'h', radius: 23, speed: 1.7, mass: 30 },
  { name: 'quick', letter: 'q', radius: 12, speed: 3.8, mass: 1 },
  { name: 'splitter', letter: 's', radius: 19, speed: 1.9, mass: 2 },
  { name: 'chewer', letter: 'c', radius: 16, speed: 2, mass: 1 },
  { name: 'half', letter: '', radius: 12, speed: 2.5, mass: 1 },
] as const;

export type BreedName = (typeof BREEDS)[number]['name'];

export const breedNamed = (name: BreedName) => BREEDS.findIndex((breed) => breed.name === name);

export const PICKUPS = { gem: '$', heart: '+', snail: '~', bolt: '!' };

export type PickupName = keyof typeof PICKUPS;

export const PICKUP_NAMES = Object.keys(PICKUPS) as PickupName[];
