// A shot is slow to simulate, so each state points to the one before it. Undo and replays follow those links.

export interface WithPast<State> {
  /** The state before the last move. The first state has none. */
  previous?: State;
}

export const takeBack = <State extends WithPast<State>>(state: State) => state.previous ?? state;

export const withoutPast = <State extends WithPast<State>>(state: State): State => ({
  ...state,
  previous: undefined,
});

/** Returns all the states of a game, from the first to this one. Index `n` is the state before move `n`. */
export function statesUpTo<State extends WithPast<State>>(last: State): State[] {
  const states = [];
  for (let state: State | undefined = last; state; state = state.previous) states.push(state);
  return states.reverse();
}
