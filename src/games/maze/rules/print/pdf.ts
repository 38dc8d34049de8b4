// Writes worksheets as a PDF, with one maze on each page, and four answers on each page of the key.

import {
  concatTransformationMatrix,
  drawObject,
  PageSizes,
  PDFDocument,
  popGraphicsState,
  pushGraphicsState,
  type PDFPage,
  type PDFRef,
} from 'pdf-lib';
import type { Box } from '../../../../core/geometry';
import { say, type Phrase } from '../../../../core/language/phrase';
import type { Drawing, Stroke } from './drawing';
import { writerFor } from './pdf-font';
import type { Paper } from './options';

export interface PdfOptions {
  drawings: Drawing[];
  /** It is undefined for a maze of the player's own. */
  level?: number;
  hasKey: boolean;
  paper: Paper;
  translate: (text: Phrase) => string;
}

/** Lengths on the page are in points. */
const MARGIN = 44;
const HEAD = 74;
const SIZES = { a4: PageSizes.A4, letter: PageSizes.Letter };
const OPERATORS: Record<string, string> = { M: 'm', L: 'l', C: 'c', Z: 'h' };

const rgbOf = (colour: string) =>
  [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255).toFixed(2)).join(' ');

function contentOf({ path, colour, width = 0, fill }: Stroke): string {
  const outline = path.replace(
    /([MLCZ])([^MLCZ]*)/g,
    (_, command: string, numbers: string) => `${numbers} ${OPERATORS[command]}\n`,
  );
  const look = [
    colour && `${rgbOf(colour)} RG ${width.toFixed(3)} w`,
    fill && `${rgbOf(fill)} rg`,
  ].filter(Boolean);
  return `${look.join(' ')}\n${outline}${colour && fill ? 'B' : fill ? 'f' : 'S'}\n`;
}

/**
 * Makes a form object, which is stored once and shown on its sheet and in the key. It is written directly, because
 * pdf-lib's own path functions create an object for every line.
 */
function formOf({ context }: PDFDocument, strokes: Stroke[], { x, y, width, height }: Box): PDFRef {
  const form = { Type: 'XObject', Subtype: 'Form', BBox: [x, y, x + width, y + height] };
  return context.register(context.flateStream(`1 J 1 j\n${strokes.map(contentOf).join('')}`, form));
}

/** Shows forms as large as they fit in the middle of `area`, which is measured from the top of the page. */
function show(page: PDFPage, forms: PDFRef[], box: Box, area: Box): void {
  const scale = Math.min(area.width / box.width, area.height / box.height);
  const x = area.x + area.width / 2 - scale * (box.x + box.width / 2);
  const y = area.y + area.height / 2 - scale * (box.y + box.height / 2);
  page.pushOperators(
    pushGraphicsState(),
    concatTransformationMatrix(scale, 0, 0, -scale, x, page.getHeight() - y),
    ...forms.map((form) => drawObject(page.node.newXObject('Maze', form))),
    popGraphicsState(),
  );
}

export async function pdfOf({ drawings, level, hasKey, paper, translate }: PdfOptions) {
  // Without dates, the same seed gives the same file.
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const write = await writerFor(pdf);
  const [width, height] = SIZES[paper];
  const body = {
    x: MARGIN,
    y: MARGIN + HEAD,
    width: width - 2 * MARGIN,
    height: height - 2 * MARGIN - HEAD,
  };
  const titleOf = (index: number) =>
    translate(
      drawings.length > 1 ? say('maze.print.numbered', { number: index + 1 }) : say('maze.title'),
    );
  const forms = drawings.map(({ strokes, box }) => formOf(pdf, strokes, box));
  pdf.setTitle(translate(say('maze.print.title')));

  drawings.forEach(({ box }, index) => {
    const page = pdf.addPage([width, height]);
    const titleEnd = write(page, titleOf(index), MARGIN, MARGIN + 22, 26);
    if (level)
      write(page, translate(say('maze.levelNumber', { level })), titleEnd + 12, MARGIN + 22, 11);
    write(page, translate(say('maze.print.task')), MARGIN, MARGIN + 48, 12);
    const nameEnd = write(page, translate(say('maze.print.name')), 0.56 * width, MARGIN + 22, 12);
    const y = height - MARGIN - 24;
    page.drawLine({ start: { x: nameEnd + 6, y }, end: { x: width - MARGIN, y }, thickness: 0.6 });
    show(page, [forms[index]], box, body);
  });

  const across = drawings.length > 1 ? 2 : 1;
  for (let first = 0; hasKey && first < drawings.length; first += across ** 2) {
    const page = pdf.addPage([width, height]);
    write(page, translate(say('maze.check.title')), MARGIN, MARGIN + 22, 26);
    drawings.slice(first, first + across ** 2).forEach(({ box, solution }, place) => {
      const wide = body.width / across;
      const high = (body.height + 30) / across;
      const x = body.x + wide * (place % across);
      const y = body.y - 30 + high * Math.floor(place / across);
      write(
        page,
        solution ? titleOf(first + place) : translate(say('maze.noSolution')),
        x,
        y + 14,
        12,
      );
      const layers = [...(solution ? [formOf(pdf, [solution], box)] : []), forms[first + place]];
      show(page, layers, box, { x, y: y + 22, width: wide - 12, height: high - 34 });
    });
  }
  return new Uint8Array(await pdf.save({ objectsPerTick: Infinity }));
}
