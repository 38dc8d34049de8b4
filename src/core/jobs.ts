export type Report = (fraction: number) => void;

/** What a game's worker can do. Each job takes one input, and may report how far it has come, from 0 to 1. */
export type Jobs = Record<string, (input: never, report: Report) => unknown>;
