import type { Cell } from '../board/board';
import type { Knowledge } from './knowledge';

/** Unknown cells that touch exactly the same numbers, and so are equally likely to be mines. */
export interface Group {
  cells: Cell[];
  numbers: Cell[];
}

/** Groups that are linked by numbers. They are ordered so that few numbers are partly filled at any one time. */
export type Region = Group[];

function groupsByNumber(knowledge: Knowledge): Map<Cell, Group[]> {
  const numbersOf = new Map<Cell, Cell[]>();
  const groupsOf = new Map<Cell, Group[]>();
  for (let number = 0; number < knowledge.clues.length; number++) {
    if (!knowledge.isFrontier(number)) continue;
    groupsOf.set(number, []);
    for (const cell of knowledge.unknownAround(number)) {
      const numbers = numbersOf.get(cell);
      if (numbers) numbers.push(number);
      else numbersOf.set(cell, [number]);
    }
  }
  for (const [cell, numbers] of numbersOf) {
    const twin = groupsOf
      .get(numbers[0])
      ?.find(
        (group) =>
          group.numbers.length === numbers.length &&
          group.numbers.every((number, index) => number === numbers[index]),
      );
    const group = twin ?? { cells: [], numbers };
    group.cells.push(cell);
    if (!twin) for (const number of numbers) groupsOf.get(number)?.push(group);
  }
  return groupsOf;
}

/**
 * Builds a region greedily. Of the numbers that it has begun, it always finishes the one with the fewest groups left.
 */
function regionFrom(first: Cell, waiting: Map<Cell, Group[]>): Region {
  const region: Region = [];
  const begun = new Set([first]);
  const left = (number: Cell) => waiting.get(number) ?? [];
  while (begun.size > 0) {
    let next = -1;
    for (const number of begun)
      if (next < 0 || left(number).length < left(next).length) next = number;
    for (const group of left(next)) {
      region.push(group);
      for (const number of group.numbers) {
        waiting.set(
          number,
          left(number).filter((other) => other !== group),
        );
        begun.add(number);
      }
    }
    begun.delete(next);
    waiting.delete(next);
  }
  return region;
}

export function regionsOf(knowledge: Knowledge): Region[] {
  const waiting = groupsByNumber(knowledge);
  const regions = [];
  for (const number of waiting.keys()) regions.push(regionFrom(number, waiting));
  return regions;
}
