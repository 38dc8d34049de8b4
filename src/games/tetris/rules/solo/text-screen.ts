/** One cell of the well on a text screen: 2 rows of 3 characters. */
export function textCell(kind: 'piece' | 'empty' | 'outside'): string[] {
  const row = { piece: '█', empty: ' ', outside: '▒' }[kind].repeat(3);
  return [row, row];
}
