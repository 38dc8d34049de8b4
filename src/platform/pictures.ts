import { toBase64 } from '../core/bytes';
import { say } from '../core/phrase';
import { excerpt, Refusal } from '../core/refusal';
import type { OpenedFile } from '../session/mode';
import { loadImage } from './brush';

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

export async function readPicture(file: OpenedFile, side: number) {
  const image = await decode(file);
  const [wide, high] = [image.naturalWidth || side, image.naturalHeight || side];
  const [width, height] = [wide, high].map((each) =>
    Math.max(1, Math.round((each * side) / Math.max(wide, high))),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const brush = canvas.getContext('2d');
  if (brush)
    Object.assign(brush, { imageSmoothingQuality: 'high' }).drawImage(image, 0, 0, width, height);
  return { aspect: width / height, url: canvas.toDataURL('image/webp', 0.9) };
}
