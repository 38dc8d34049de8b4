// The playground and Collisions count in centimetres, grams and steps, and show metres, kilograms and seconds.
import { STEPS_PER_SECOND } from '../../../../physics/world';

export const METRE = 100;
export const KILOGRAM = 1000;
export const METRE_A_SECOND = METRE / STEPS_PER_SECOND;
export const METRE_A_SECOND_SQUARED = METRE_A_SECOND / STEPS_PER_SECOND;
export const JOULE = KILOGRAM * METRE_A_SECOND ** 2;
