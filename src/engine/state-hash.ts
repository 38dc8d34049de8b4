import { hashOf } from '../core/bytes';
import type { Rules } from './rules';

/** Writes a value so that equal states give equal texts, in whichever order their fields were set. */
function canonical(key: string, value: unknown): unknown {
  if (typeof value === 'function') throw new TypeError(`A state holds a function in "${key}".`);
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>);
  const fields = Object.entries(value).filter(([name]) => name !== 'events');
  return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Two devices that have played the same moves get the same hash. It finds mistakes, and is no signature. */
export function stateHash<State>(
  rules: Pick<Rules<unknown, State, unknown>, 'hashed'>,
  state: State,
): string {
  const text = JSON.stringify(rules.hashed?.(state) ?? state, canonical);
  return (hashOf(text) >>> 0).toString(16).padStart(8, '0');
}
