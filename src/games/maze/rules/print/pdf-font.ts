// Embeds the arcade's typeface in a PDF, because the standard PDF fonts lack Hungarian, Slovak and Turkish letters.
import latin from '@fontsource/shantell-sans/files/shantell-sans-latin-600-normal.woff?inline';
import extended from '@fontsource/shantell-sans/files/shantell-sans-latin-ext-600-normal.woff?inline';
import { create, type Font } from 'fontkit';
import type { PDFDocument, PDFFont, PDFPage } from 'pdf-lib';

type Fontkit = Parameters<PDFDocument['registerFontkit']>[0];

/**
 * Adapts fontkit to pdf-lib, which wants a font subset as a stream. pdf-lib's own build of fontkit gives one, but drops
 * letters of this typeface.
 */
function withStreams(bytes: Buffer): Font {
  const font = create(bytes) as Font;
  const subset = font.createSubset();
  const stream = {
    on(event: string, listener: (data?: Uint8Array) => void) {
      if (event !== 'error') listener(event === 'data' ? subset.encode() : undefined);
      return stream;
    },
  };
  return Object.assign(font, {
    createSubset: () => Object.assign(subset, { encodeStream: () => stream }),
  });
}

/** Returns a function that writes a line of text, and returns the x at which it ends. */
export async function writerFor(pdf: PDFDocument) {
  pdf.registerFontkit({ create: withStreams } as unknown as Fontkit);
  // The typeface's alternate letters would not copy as text.
  const options = { subset: true, features: { calt: false, liga: false, rlig: false } };
  const [usual, accented] = await Promise.all(
    [latin, extended].map((font) => pdf.embedFont(font, options)),
  );
  const covered = new Set(usual.getCharacterSet());
  return (page: PDFPage, text: string, left: number, baseline: number, size: number) => {
    const runs: { text: string; font: PDFFont }[] = [];
    for (const letter of text) {
      const font = covered.has(letter.charCodeAt(0)) ? usual : accented;
      const last = runs.at(-1);
      if (last?.font === font) last.text += letter;
      else runs.push({ text: letter, font });
    }
    return runs.reduce((x, { text: run, font }) => {
      page.drawText(run, { x, y: page.getHeight() - baseline, size, font });
      return x + font.widthOfTextAtSize(run, size);
    }, left);
  };
}
