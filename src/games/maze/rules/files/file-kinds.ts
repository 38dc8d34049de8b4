import { MEGABYTE } from '../../../../core/limits';

export const LARGEST_FILE = { page: 30 * MEGABYTE, command: 300 * MEGABYTE };
/**
 * The longest side of a picture, in pixels. Getting the pixels holds up the page, which a link must never do, so a
 * picture in a link has a lower limit.
 */
export const LARGEST_PICTURE = { file: 4096, link: 1024 };

/** Recognises a PNG, a JPEG or a GIF by its first bytes. */
export const isPicture = (bytes: Uint8Array) =>
  /^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/.test(String.fromCharCode(...bytes.subarray(0, 6)));
