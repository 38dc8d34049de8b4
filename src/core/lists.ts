/** A copy with one item changed. Chrome 109 has no `with`. */
export function withItem<List extends { slice(): List; readonly [index: number]: unknown }>(
  list: List,
  index: number,
  item: List[number],
): List {
  return Object.assign(list.slice(), { [index]: item });
}
