// The part of the rules that the levels and Endless share.
import * as v from 'valibot';
import { count } from '../../../../core/limits';
import { ILLEGAL_MOVE, type Outcome, type Rules } from '../../../../engine/rules';
import type { FenceEvent } from './events';
import { percentFilled, type Field, type Wall } from './field';
import { MOST_STEPS, stepsIn, timeAfter } from './time';
import { canStart, type WallResult } from './walls';

export const MOST_MOVES = 20_000;

/** What the levels and Endless each do in their own way. */
interface Variant<Setup, State> {
  start: (setup: Setup) => State;
  /** Moves the balls and grows the wall by one step, in place. */
  step: (state: State) => WallResult;
  outcome: (state: State) => Outcome | undefined;
}

export function fenceRules<Setup, State extends Field>({
  start,
  step,
  outcome,
}: Variant<Setup, State>): Rules<Setup, State, Wall> {
  function wallEvent(state: State, result: WallResult, percentBefore: number): FenceEvent {
    if (result === 'broken') return { kind: 'broken', lives: state.lives };
    const percent = percentFilled(state);
    const isFinished = !state.growing && !outcome(state);
    return { kind: 'built', percent, gain: percent - percentBefore, isFinished };
  }

  function advance(state: State, until: number): State {
    while (state.steps < stepsIn(until) && !outcome(state)) {
      const percentBefore = state.growing ? percentFilled(state) : 0;
      const firstEvent = state.events.length;
      state.steps++;
      const result = step(state);
      // The wall's event comes before those of the pens and pickups that the wall has won.
      if (result) state.events.splice(firstEvent, 0, wallEvent(state, result, percentBefore));
    }
    return state;
  }

  return {
    start,
    apply(state, { column, row, upright }) {
      const growing = { column, row, upright, back: 0.5, forth: 0.5 };
      if (outcome(state) || !canStart(state, growing)) return ILLEGAL_MOVE;
      state.growing = growing;
      return state;
    },
    outcome,
    progress: ({ score }) => score,
    figure: ({ score }) => score,
    moveSchema: v.object({ column: count, row: count, upright: v.boolean() }),
    mostMoves: MOST_MOVES,
    realTime: { advance, timeOf: ({ steps }) => timeAfter(steps), longest: timeAfter(MOST_STEPS) },
    hashed: (state) => ({ ...state, world: state.world.save() }),
  };
}
