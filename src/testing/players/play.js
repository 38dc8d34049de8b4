// A player of a format has a `start` and the `actions` that its mode offers. An action gives the next
// state, or nothing where it changes the state in place. `view` is what must survive being stored.
import { Refusal } from '../../core/refusal';

export const within = (random, { min, max }) =>
  random.pick([min, max, min + random.below(max - min + 1)]);

const NAMES = ['a', 'A', 'a (2)', 'első', 'two\u2028lines', 'no\u200bgap', '"}\\', '🐢'.repeat(20)];
export const anyName = (random) => random.pick(NAMES);

/** A form, of which each action sets one field. */
export function form(fields) {
  const set = (name) => (state, random) => ({ ...state, [name]: fields[name](random) });
  const actions = Object.keys(fields).map(set);
  return { start: (random) => actions.reduce((state, act) => act(state, random), {}), actions };
}

export const onOrOff = (random) => random.chance(0.5);
export const oneOf =
  (...choices) =>
  (random) =>
    random.pick(choices);
export const numberIn = (range) => (random) => within(random, range);

/** Yields the state at the start, and after each of so many random actions. */
export function* statesOf({ start, actions }, random, count, state = start(random)) {
  yield state;
  for (let turn = 0; turn < count; turn++) {
    try {
      state = random.pick(actions)(state, random) ?? state;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    yield state;
  }
}
