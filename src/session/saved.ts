import type { Format } from '../storage/format';
import { rebaseValue } from '../storage/rebase';
import { attemptFormat, type Attempt } from './formats';

export interface Saved<State> {
  state: State;
  attempt: Attempt;
}

/** Works out the attempt of a game that an early release stored without one. `data` is as that release wrote it. */
export type OlderAttempt<State> = (state: State, data: Record<string, unknown>) => Partial<Attempt>;

/** Puts the attempt into the game's own envelope, so that one write stores both. */
export function withAttempt<State>(
  format: Format<State>,
  older?: OlderAttempt<State>,
): Format<Saved<State>> {
  const merge = format.merge?.bind(format);
  return {
    name: format.name,
    version: format.version,
    // A state that merges is a collection, such as the editor's tables. The attempt stays this tab's.
    merge:
      merge && ((mine, theirs, key) => ({ ...mine, state: merge(mine.state, theirs.state, key) })),
    rebase: (base, mine, stored, key) => ({
      ...mine,
      state: rebaseValue(format, key, base.state, mine.state, stored.state),
    }),
    encode: ({ state, attempt }) =>
      `${format.encode(state).slice(0, -1)},"attempt":${attemptFormat.encode(attempt)}}`,
    decode(text) {
      const state = format.decode(text);
      const { data, attempt } = JSON.parse(text) as {
        data: Record<string, unknown>;
        attempt?: unknown;
      };
      return {
        state,
        attempt: attempt
          ? attemptFormat.decode(JSON.stringify(attempt))
          : { origin: { kind: 'fresh' }, isTouched: true, ...older?.(state, data) },
      };
    },
  };
}
