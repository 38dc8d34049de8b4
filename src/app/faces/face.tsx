import { loadSvg } from '../../platform/brush';
import { Drawing, type Svg } from '../drawing';
import './face.css';

/** Links and settings hold a face as its index here, so the order never changes. */
export const FACES = [
  'cat',
  'pigtails',
  'cap',
  'curls',
  'frog',
  'owl',
  'robot',
  'alien',
  'pirate',
  'rabbit',
  'panda',
  'monster',
] as const;

const nameOf = (face?: number) => (face === undefined ? 'unknown' : FACES[face]);

const sourceOf = (face?: number) =>
  import(
    /* webpackMode: "lazy-once", webpackChunkName: "faces" */ `../../../assets/faces/${nameOf(face)}.svg`
  ) as Svg;

/** A face for painting on a canvas. */
export const loadFace = async (face: number) => loadSvg((await sourceOf(face)).default);

/** A player's face, as wide as `--face`. Someone whose link holds no face wears a paper bag. */
export function Face({ face }: { face?: number }) {
  return (
    <span class="face" data-face={nameOf(face)}>
      <Drawing load={() => sourceOf(face)} name={nameOf(face)} />
    </span>
  );
}
