/** Work is counted in steps, not in time, so that every machine gives the same answer. */
export interface Budget {
  work: number;
}

/** Thrown by a search when its budget has run out. */
export class TooMuchWork extends Error {}

/** Runs a search. Returns undefined if its budget runs out. */
export function withinBudget<T>(search: () => T): T | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}
