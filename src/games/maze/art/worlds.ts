// The worlds of the journey, in the plain colours that a maze has until their scenery has loaded.
import { blend } from '../../../core/colours';
import type { Landscape } from '../../../platform/scenery/grounds';
import type { Palette } from '../../../platform/theme';
import { LANDS, type Land } from '../rules/journey/stages';

/** Each has its floor and the top of its walls on paper, the same on the chalkboard, and its walker's colour. */
const COLOURS = {
  garden: ['#f7efd2', '#4ea457', '#2f3629', '#55a35f', '#f3d3a4'],
  farm: ['#fbf3dc', '#dba432', '#3b3024', '#c99a3c', '#fff7e0'],
  snow: ['#fbfdff', '#6f9fdc', '#5b6c82', '#a9c8f0', '#44517a'],
  canals: ['#f6e6cf', '#3c9ccb', '#6b5e52', '#1c5478', '#f2a04d'],
  moon: ['#f0ecfa', '#7d68bf', '#25223d', '#8f7dd1', '#8fdc7c'],
  night: ['#f3e7b3', '#2f6a68', '#77744f', '#1f4d50', '#b98a5f'],
  desert: ['#fdf0d0', '#d2794a', '#3f2f24', '#c9804f', '#d3c6bb'],
  castle: ['#f6e9df', '#8790a8', '#382d38', '#8d96ad', '#c9d2e2'],
} satisfies Partial<Record<Landscape, string[]>>;

export type World = keyof typeof COLOURS;

export const WORLD_OF: Record<Land, World> = {
  keys: 'garden',
  gates: 'farm',
  ice: 'snow',
  bridges: 'canals',
  portals: 'moon',
  dark: 'night',
  guard: 'desert',
  all: 'castle',
};

/** Endless passes through the journey's worlds in order, one for each level. */
export const worldAt = (level: number): World => WORLD_OF[LANDS[(level - 1) % LANDS.length]];

/** With `isUnlit`, darkness hides the unseen cells. Otherwise fog does. */
export function coloursOf(world: World, { dark }: Palette, isUnlit = false) {
  const [floor, top] = COLOURS[world].slice(dark ? 2 : 0);
  const cover = isUnlit ? '#141b33' : dark ? '#16221f' : '#d9dee6';
  return {
    floor,
    top,
    side: blend(top, '#1e2040', 0.38),
    outline: dark ? '#0d1418' : '#1e2b52',
    trail: dark ? blend(floor, '#7fbaee', 0.32) : blend(floor, '#f5c030', 0.42),
    /** The fog or the darkness over cells that have not been seen. */
    cover,
  };
}

export type WorldColours = ReturnType<typeof coloursOf>;

export const walkerColourOf = (world: World) => COLOURS[world][4];
