import type { Palette } from '../../../platform/theme';

export const feltOf = ({ dark }: Palette) => (dark ? '#2c4a3f' : '#eef6e2');

/** Dark blue, as the exercise asks. On the chalkboard it is as dark as still stands out. */
export const wallInkOf = ({ dark }: Palette) => (dark ? '#4f7fe8' : '#14267e');
