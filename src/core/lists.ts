/** Returns a copy with one item changed. `Array.prototype.with` does the same, but Chrome 109 lacks it. */
export function withItem<List extends { slice(): List; readonly [index: number]: unknown }>(
  list: List,
  index: number,
  item: List[number],
): List {
  return Object.assign(list.slice(), { [index]: item });
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
