/** The colour of a cell's value, in a theme's palette. */
export function colourOf(value: number, { crayons, dark }: { crayons: string[]; dark: boolean }) {
  return [...crayons, dark ? '#7fdad8' : '#4cc6c9', dark ? '#7d8b86' : '#a9a9a4'][value - 1];
}
