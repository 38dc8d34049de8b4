// The rules of one level of the journey.
import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { integerIn } from '../../../../core/limits';
import { Refusal } from '../../../../core/refusal';
import { ILLEGAL_MOVE, type Rules } from '../../../../engine/rules';
import { stageOf } from './stages';
import { isCaught, startOf, type Place } from './level';
import { placesOn } from './search';

export const MOST_STEPS = 10_000;

/** A level is known by its id, since a released level never changes. */
export interface TripSetup {
  id: string;
}

/** One try at a level. */
export interface Trip extends TripSetup {
  /** Every place that the walker has passed, from the start. One step over ice passes several. */
  places: Place[];
  steps: number;
}

/** The directions of the steps that one key or swipe makes. Undo takes them back together. */
export type TripMove = number[];

export const currentPlace = ({ places }: Trip) => places[places.length - 1];

const hasArrived = (trip: Trip) => currentPlace(trip).cell === stageOf(trip.id).maze.end;

function outcome(trip: Trip) {
  if (isCaught(currentPlace(trip))) return 'lost';
  return hasArrived(trip) ? 'won' : undefined;
}

export const journeyRules: Rules<TripSetup, Trip, TripMove> = {
  start: ({ id }) => ({ id, places: [startOf(stageOf(id))], steps: 0 }),
  apply(trip, directions) {
    if (trip.steps + directions.length > MOST_STEPS)
      return new Refusal(say('input.outOfMoves', { limit: MOST_STEPS }));
    const passed = placesOn(stageOf(trip.id), directions, currentPlace(trip))?.slice(1) ?? [];
    if (passed.length === 0) return ILLEGAL_MOVE;
    for (const place of passed) trip.places.push(place);
    trip.steps += directions.length;
    return trip;
  },
  copy: (trip) => ({ ...trip, places: [...trip.places] }),
  outcome,
  progress: (trip) => Number(outcome(trip) === 'won'),
  figure: ({ steps }) => steps,
  elapsed: ({ steps }) => steps,
  moveSchema: v.pipe(v.array(integerIn({ min: 0, max: 3 })), v.minLength(1)),
  mostMoves: MOST_STEPS,
};
