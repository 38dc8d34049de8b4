import { signal } from '@preact/signals';
import { loadImage } from '../../../platform/brush';
import type { PictureLibrary } from '../modes/picture-library';
import { BUNDLED_PICTURES } from '../rules/pictures/pictures';
import { BALL_ART } from './art';

const decoded = signal<ReadonlyMap<string, HTMLImageElement | undefined>>(new Map());

/** Returns undefined while a stored picture is being decoded. A picture that has been deleted shows as a beach ball. */
export function imageOf(pictures: PictureLibrary, picture: string): HTMLImageElement | undefined {
  const own = pictures.own.value.find(({ id }) => id === picture);
  const fallback = BALL_ART.get(BUNDLED_PICTURES[0]);
  if (!own) return BALL_ART.get(picture) ?? fallback;
  const note = (image?: HTMLImageElement) =>
    (decoded.value = new Map(decoded.peek()).set(picture, image));
  if (!decoded.value.has(picture)) {
    note();
    loadImage(own.url).then(note, () => note(fallback));
  }
  return decoded.value.get(picture);
}
