import { toBase64 } from '../core/bytes';
import type { Pixels } from '../core/limits';
import { say } from '../core/language/phrase';
import { excerpt, Refusal } from '../core/refusal';
import type { OpenedFile } from '../session/files';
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
    throw new Refusal(say('input.notAPicture', { name: excerpt(name, 40) }));
  } finally {
    URL.revokeObjectURL(url);
  }
}

export async function readPixels(file: OpenedFile, longestSide: number): Promise<Pixels> {
  const image = await decode(file);
  const width = image.naturalWidth;
  const height = image.naturalHeight;
  if (Math.max(width, height) > longestSide)
    throw new Refusal(
      say('input.sizePastLimit', { width, height, widest: longestSide, tallest: longestSide }),
    );
  const brush = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  brush?.drawImage(image, 0, 0);
  return {
    width,
    height,
    data: brush?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray(),
  };
}

export async function readPicture(file: OpenedFile, side: number) {
  const image = await decode(file);
  const wide = image.naturalWidth || side;
  const high = image.naturalHeight || side;
  const [width, height] = [wide, high].map((each) =>
    Math.max(1, Math.round((each * side) / Math.max(wide, high))),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const brush = canvas.getContext('2d');
  if (brush)
    Object.assign(brush, { imageSmoothingQuality: 'high' }).drawImage(image, 0, 0, width, height);
  return { aspect: width / height, url: canvas.toDataURL('image/webp', 0.9) };
}
