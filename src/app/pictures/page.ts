// What every shared picture has: a page of the exercise book or a chalkboard, a heading and the player's signature.
import type { Box, Point } from '../../core/geometry';
import { fontOf, paintBox, paintLine, type Brush } from '../../platform/brush';
import { PREVIEW, type Preview } from '../../platform/preview';
import { settings } from '../../platform/settings';
import type { Palette } from '../../platform/theme';
import { loadFace } from '../faces/face';
import { siteAddress } from '../route';

/** In pixels. Messengers and photo feeds show a picture of these proportions whole. */
export const PAGE = { width: 1080, height: 1350 };
/** The writing on the page keeps between these two. */
export const LEFT = 120;
export const RIGHT = 1010;

const SQUARE = 45;
/** The moment of a game's animation that a picture shows. */
const STILL_SECONDS = 4.2;

interface Pen {
  size: number;
  colour: string;
  align?: CanvasTextAlign;
  /** A text that would be wider than this is written smaller. */
  width?: number;
}

/** Writes one line on a baseline, and returns its width. */
export function write(brush: Brush, text: string, at: Point, pen: Pen): number {
  const { size, colour, align = 'left', width = RIGHT - LEFT } = pen;
  brush.font = fontOf(size);
  brush.font = fontOf(size * Math.min(1, width / brush.measureText(text).width));
  brush.fillStyle = colour;
  brush.textAlign = align;
  brush.fillText(text, at.x, at.y);
  return brush.measureText(text).width;
}

export function paintCard(brush: Brush, box: Box, palette: Palette): void {
  const shadow = { ...box, x: box.x + 10, y: box.y + 10 };
  paintBox(brush, shadow, 24, { fill: palette.accent, alpha: 0.5 });
  paintBox(brush, box, 24, { fill: palette.card, stroke: palette.ink, width: 5 });
}

/** Paints the drawing from a game's card in the menu, in the middle of a box. */
export function paintPreview(brush: Brush, preview: Preview, box: Box, palette: Palette): void {
  const scale = Math.min(box.width / PREVIEW.width, box.height / PREVIEW.height);
  brush.save();
  brush.translate(box.x + box.width / 2, box.y + box.height / 2);
  brush.scale(scale, scale);
  brush.translate(-PREVIEW.width / 2, -PREVIEW.height / 2);
  brush.beginPath();
  brush.rect(0, 0, PREVIEW.width, PREVIEW.height);
  brush.clip();
  preview(brush, STILL_SECONDS, palette);
  brush.restore();
}

function paintPaper(brush: Brush, palette: Palette): void {
  paintBox(brush, { x: 0, y: 0, ...PAGE }, 0, { fill: palette.paper });
  const grid = { stroke: palette.grid, width: 2 };
  for (let at = 0; at < PAGE.height; at += SQUARE) {
    paintLine(brush, [0, at, PAGE.width, at], grid);
    paintLine(brush, [at, 0, at, PAGE.height], grid);
  }
  if (palette.dark) paintBox(brush, { x: 0, y: 0, ...PAGE }, 0, { stroke: '#a9744a', width: 44 });
  else paintLine(brush, [70, 0, 70, PAGE.height], { stroke: '#e8564f', width: 4, alpha: 0.5 });
}

async function paintSignature(brush: Brush, { ink, faint, accent }: Palette): Promise<void> {
  const { name, face } = settings.peek();
  brush.drawImage(await loadFace(face), LEFT, 1165, 135, 135);
  write(brush, name.trim(), { x: LEFT + 155, y: 1252 }, { size: 54, colour: ink, width: 340 });
  const logo = { size: 48, align: 'right' } as const;
  const taken = write(brush, ' Arcade', { x: RIGHT, y: 1238 }, { ...logo, colour: accent });
  write(brush, 'Recess', { x: RIGHT - taken, y: 1238 }, { ...logo, colour: ink });
  const address = siteAddress().replace(/^\w+:\/\/|\/(index\.html)?$/g, '');
  write(
    brush,
    address,
    { x: RIGHT, y: 1280 },
    { size: 26, colour: faint, align: 'right', width: 380 },
  );
}

export async function paintPage(
  brush: Brush,
  palette: Palette,
  title: string,
  subtitle: string,
): Promise<void> {
  // A canvas does not wait for a typeface, and the page may not yet have needed these letters.
  await document.fonts.load(fontOf(50), title + subtitle + settings.peek().name).catch(() => []);
  paintPaper(brush, palette);
  write(brush, title, { x: LEFT, y: 135 }, { size: 84, colour: palette.accent });
  write(brush, subtitle, { x: LEFT, y: 195 }, { size: 38, colour: palette.faint });
  await paintSignature(brush, palette);
}
