// Reads what earlier releases of Turtle Billiards stored or shared.
import { PUZZLES } from '../../games/billiards/rules/puzzles/puzzles';
import type { Puzzle } from '../../games/billiards/rules/puzzles/world';
import { mirrored } from '../../games/billiards/rules/table/layout';
import { LONGEST_NAME } from '../../games/billiards/rules/table/schemas';
import { unchanged, type Upgrade } from '../format';
import { withOwnNames } from '../merge';

/** Version 1 of a puzzle or a match called its positions `lie`. */
const renameLie: Upgrade = (data) => ({
  ...(data as object),
  positions: (data as { lie: unknown }).lie,
});

export const puzzleUpgrades: Upgrade[] = [renameLie, unchanged];

export const matchUpgrades: Upgrade[] = [
  renameLie,
  // Before version 3 there was only one table and one rack.
  (data) => ({ ...(data as object), table: 'six', rack: 'ring' }),
];

export const golfRecordsUpgrades: Upgrade[] = [
  // Version 1 held a bare number for each course.
  (data) =>
    Object.fromEntries(
      Object.entries(data as Record<string, unknown>).map(([course, shots]) => [course, { shots }]),
    ),
];

export const freeUpgrades: Upgrade[] = [unchanged];

export const tableUpgrades: Upgrade[] = [unchanged];

export const tableListUpgrades: Upgrade[] = [
  // Version 1 allowed a name to be empty, or the same as another.
  (data) => {
    const { tables } = data as { tables: { name: string }[] };
    const named = tables.map((table, index) =>
      table.name.trim() ? table : { ...table, name: `${index + 1}` },
    );
    return { ...(data as object), tables: withOwnNames([], named, LONGEST_NAME) };
  },
];

/**
 * The daily table was once a mirror image of a shipped one, with the id `ID/x`, `ID/y` or `ID/xy`. Saves, challenges
 * and stars still hold such ids. Returns undefined for any other id.
 */
export function mirroredPuzzle(id: string): Puzzle | undefined {
  const [, name, axes] = /^([^/]*)\/(x|y|xy)$/.exec(id) ?? [];
  const puzzle = PUZZLES.find((each) => each.id === name);
  if (!puzzle) return undefined;
  const scaleX = axes.includes('x') ? -1 : 1;
  const scaleY = axes.includes('y') ? -1 : 1;
  return {
    ...puzzle,
    id,
    layout: mirrored(puzzle.layout, scaleX, scaleY),
    solution: puzzle.solution.map(({ turtle, vx, vy }) => ({
      turtle,
      vx: scaleX * vx,
      vy: scaleY * vy,
    })),
  };
}

/** The first release stored a puzzle without its attempt. The table's id tells where the game came from. */
export function olderPuzzleAttempt({ setup }: { setup: { id: string } }) {
  const level = PUZZLES.findIndex(({ id }) => id === setup.id) + 1;
  return { origin: level > 0 ? ({ kind: 'level', level } as const) : ({ kind: 'given' } as const) };
}
