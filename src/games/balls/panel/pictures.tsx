import { signal } from '@preact/signals';
import { toBase64 } from '../../../core/bytes';
import { MEGABYTE } from '../../../core/limits';
import { say } from '../../../core/phrase';
import { excerpt, Refusal } from '../../../core/refusal';
import { freshSeed } from '../../../platform/device';
import type { OpenedFile } from '../../../platform/files';
import { StoredSignal } from '../../../platform/storage';
import { loadImage } from '../../../stage/brush';
import { Button, IconButton } from '../../../ui/buttons';
import { chooseFile } from '../../../ui/files';
import { Note, Section } from '../../../ui/layout';
import { BUNDLED_PICTURES, type Look } from '../rules/classic';
import { MOST_PICTURES, picturesFormat } from '../rules/formats';
import { BALL_ART } from '../scene/art';

export const LARGEST_PICTURE = 20 * MEGABYTE;
/** Pictures are kept at this size, so that a dozen fit in the browser's storage. */
const KEPT_SIDE = 192;

const pictures = new StoredSignal(picturesFormat, () => []);
const decoded = signal<ReadonlyMap<string, HTMLImageElement | undefined>>(new Map());

export function looks(): Look[] {
  return [
    ...BUNDLED_PICTURES.map((picture) => ({ picture, aspect: 1 })),
    ...pictures.value.map(({ id, aspect }) => ({ picture: id, aspect })),
  ];
}

/** Nothing while a kept picture is being decoded. One that is gone shows as a beach ball. */
export function imageOf(picture: string): HTMLImageElement | undefined {
  const own = pictures.value.find(({ id }) => id === picture);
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

async function decode({ name, bytes }: OpenedFile): Promise<HTMLImageElement> {
  // Browsers tell bitmap formats by their content, but SVG only by its type.
  const isSvg = new TextDecoder().decode(bytes.subarray(0, 2000)).includes('<svg');
  const decoding = isSvg
    ? loadImage(`data:image/svg+xml;base64,${toBase64(bytes)}`)
    : Promise.reject(new Error());
  const url = URL.createObjectURL(new Blob([bytes]));
  try {
    return await decoding.catch(() => loadImage(url));
  } catch {
    throw new Refusal(say('balls.notAPicture', { name: excerpt(name, 40) }));
  } finally {
    URL.revokeObjectURL(url);
  }
}

export async function addPicture(file: OpenedFile): Promise<Look> {
  const image = await decode(file);
  if (pictures.value.length >= MOST_PICTURES)
    throw new Refusal(say('balls.tooManyPictures', { limit: MOST_PICTURES }));
  const [wide, high] = [image.naturalWidth || KEPT_SIDE, image.naturalHeight || KEPT_SIDE];
  const [width, height] = [wide, high].map((side) =>
    Math.max(1, Math.round((side * KEPT_SIDE) / Math.max(wide, high))),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const brush = canvas.getContext('2d');
  if (brush)
    Object.assign(brush, { imageSmoothingQuality: 'high' }).drawImage(image, 0, 0, width, height);
  const kept = {
    id: `own-${freshSeed()}`,
    name: excerpt(file.name, 40),
    aspect: width / height,
    url: canvas.toDataURL('image/webp', 0.9),
  };
  pictures.value = [...pictures.value, kept];
  return { picture: kept.id, aspect: kept.aspect };
}

export function Pictures({ onRemove }: { onRemove?: (picture: string) => void }) {
  const remove = (id: string) => {
    pictures.value = pictures.value.filter((picture) => picture.id !== id);
    onRemove?.(id);
  };
  return (
    <Section title={say('balls.ownPictures')}>
      {pictures.value.length === 0 ? (
        <Note text={say('balls.picturesNote')} />
      ) : (
        <ul class="list">
          {pictures.value.map(({ id, name, url }) => (
            <li key={id}>
              <span>{name}</span>
              <img src={url} alt="" height={36} class="thumbnail" />
              <IconButton
                label={say('common.remove', { name })}
                icon="trash"
                onClick={() => remove(id)}
              />
            </li>
          ))}
        </ul>
      )}
      <Button label={say('balls.addPicture')} icon="picture" onClick={chooseFile} />
    </Section>
  );
}
