/** The letter that stands for each pickup on a level's map. Saves depend on this order, so add new ones only at the end. */
export const PICKUP_LETTERS = { gem: '$', heart: '+', snail: '~', bolt: '!' };

export type PickupName = keyof typeof PICKUP_LETTERS;

export const PICKUP_NAMES = Object.keys(PICKUP_LETTERS) as PickupName[];
