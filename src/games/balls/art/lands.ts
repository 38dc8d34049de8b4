import type { Palette } from '../../../platform/theme';
import type { Land } from '../rules/levels/maps';

/** Endless is played in the sky, which is no land of the campaign. */
export type Place = Land | 'endless';

/** The colours of open ground, the marks on it, fenced-off ground, the border around the field, and rock. */
const LAND_COLOURS: Record<Place, { light: string[]; dark: string[] }> = {
  meadow: {
    light: ['#eef7d2', '#c3dd9a', '#8fd06e', '#a9d884', '#7cc4ec'],
    dark: ['#283f33', '#3d5c45', '#4c8a4c', '#3c6844', '#2f6f9f'],
  },
  orchard: {
    light: ['#fbf1d3', '#e6d09a', '#b5cf62', '#e9c67c', '#d9a566'],
    dark: ['#3a392a', '#58543a', '#697f38', '#6b5730', '#86602f'],
  },
  track: {
    light: ['#ecebef', '#cfced9', '#7fc98a', '#8b90a3', '#f6f6f8'],
    dark: ['#2d3138', '#484e5a', '#3f8056', '#4b5163', '#9aa0ad'],
  },
  bath: {
    light: ['#e2f5fb', '#b4dff0', '#8fd0f0', '#f6c6d4', '#f9dc72'],
    dark: ['#1f3b4a', '#31586b', '#4387ad', '#6f4a60', '#a88c35'],
  },
  woods: {
    light: ['#f1e8cf', '#d9c79c', '#5fa877', '#7fae78', '#b4b9c4'],
    dark: ['#33302a', '#4f4938', '#377455', '#2d5240', '#626b78'],
  },
  endless: {
    light: ['#eaf2ff', '#ffffff', '#5560b8', '#3d4690', '#b4b9c4'],
    dark: ['#1e2840', '#2b3958', '#54489f', '#35306e', '#626b78'],
  },
};

export function landColours(land: Place, { dark }: Palette) {
  const [open, mark, grown, rim, rock] = LAND_COLOURS[land][dark ? 'dark' : 'light'];
  return { open, mark, grown, rim, rock };
}
