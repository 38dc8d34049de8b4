// Finds the rows and columns of a maze in a picture, from the straight edges of its ink.
import { range, type Box } from '../../../../../core/geometry';
import type { Ink } from './ink';

/** A row or a column of the picture, in pixels. */
export interface Band {
  from: number;
  length: number;
}

export interface Lattice {
  columns: Band[];
  rows: Band[];
  /**
   * With `cells`, all bands are equal. With `lines`, every second band is a line, including the first and the last.
   * `uneven` bands have no regular spacing.
   */
  kind: 'cells' | 'lines' | 'uneven';
}

/** The width or the height of a box, with the offsets at which ink begins (`rises`) and ends (`falls`). */
interface Axis extends Band {
  rises: number[];
  falls: number[];
}

/** Reads the box along its rows or, if it is turned, along its columns. */
function viewOf({ width, marks }: Ink, box: Box, isTurned: boolean) {
  const first = box.y * width + box.x;
  const step = isTurned ? width : 1;
  const lineStep = isTurned ? 1 : width;
  return {
    from: isTurned ? box.y : box.x,
    length: isTurned ? box.height : box.width,
    lines: isTurned ? box.width : box.height,
    inkAt: (along: number, line: number) => marks[first + along * step + line * lineStep],
  };
}

/** Estimates the thickness of a wall and the width of a corridor, as the shortest common runs of ink and of paper. */
function commonRuns(ink: Ink, box: Box): { wall: number; corridor: number } {
  const counts = range(2).map(() => new Uint32Array(Math.max(box.width, box.height) + 2));
  for (const isTurned of [false, true]) {
    const { length, lines, inkAt } = viewOf(ink, box, isTurned);
    for (let line = 0; line < lines; line++)
      for (let along = 1, start = 0; along <= length; along++) {
        if (along < length && inkAt(along, line) === inkAt(start, line)) continue;
        counts[inkAt(start, line)][along - start]++;
        start = along;
      }
  }
  const [corridor, wall] = counts.map((runs) => {
    const most = runs.reduce((highest, count) => Math.max(highest, count));
    const least = runs.findIndex((count) => count > 0 && count >= most / 4);
    // A length that is not a whole number of pixels appears as two neighbouring lengths, so they are averaged.
    return least > 2
      ? least + runs[least + 1] / (runs[least] + runs[least + 1])
      : Math.max(1, least);
  });
  return { wall, corridor };
}

/** An edge counts only where it runs straight for `shortest` pixels, which letters and specks do not. */
function axisOf(ink: Ink, box: Box, isTurned: boolean, shortest: number): Axis {
  const { from, length, lines, inkAt } = viewOf(ink, box, isTurned);
  const axis: Axis = { from, length, rises: [], falls: [] };
  for (let along = 1; along < length; along++) {
    let hasRise = false;
    let hasFall = false;
    for (let line = 0, run = 0, last = 0; line < lines; line++) {
      const change = inkAt(along, line) - inkAt(along - 1, line);
      run = change === last ? run + 1 : 1;
      last = change;
      hasRise ||= change > 0 && run >= shortest;
      hasFall ||= change < 0 && run >= shortest;
    }
    if (hasRise) axis.rises.push(along);
    if (hasFall) axis.falls.push(along);
  }
  return axis;
}

/** How thick the lines between cells are, and how much of the outermost line lies outside the box. */
interface LineStyle {
  thickness: number;
  cutOff: number;
}

const spanOf = ({ length }: Axis, { thickness, cutOff }: LineStyle) =>
  length + 2 * cutOff - thickness;

/** Divides an axis into `count` rooms. Returns undefined unless every edge of the ink fits that division. */
function bandsOf(axis: Axis, count: number, lineStyle: LineStyle): Band[] | undefined {
  const { thickness, cutOff } = lineStyle;
  const pitch = spanOf(axis, lineStyle) / count;
  if (count < 1 || pitch < thickness + 0.9) return undefined;
  const slack = thickness === 0 ? 0.2 * pitch : Math.min(pitch / 4, Math.max(1.3, 0.04 * pitch));
  const fits = (at: number) => Math.abs(at - pitch * Math.round(at / pitch)) <= slack;
  if (!axis.rises.every((at) => fits(at + cutOff))) return undefined;
  if (!axis.falls.every((at) => fits(at + cutOff - thickness))) return undefined;
  const lineAt = (index: number) => axis.from - cutOff + index * pitch;
  const rooms = range(count).map((index) => ({
    from: lineAt(index) + thickness,
    length: pitch - thickness,
  }));
  if (thickness === 0) return rooms;
  return range(2 * count + 1).map((index) =>
    index % 2 ? rooms[index >> 1] : { from: lineAt(index >> 1), length: thickness },
  );
}

function unevenBands({ from, length, rises, falls }: Axis): Band[] {
  const edges = [...new Set([0, ...rises, ...falls, length])].sort((a, b) => a - b);
  return edges
    .slice(1)
    .map((to, index) => ({ from: from + edges[index], length: to - edges[index] }));
}

/** Finds the coarsest lattice that explains all edges in a box. */
export function latticeOf(ink: Ink, box: Box): Lattice {
  const { wall, corridor } = commonRuns(ink, box);
  const across = axisOf(ink, box, false, 0.6 * corridor);
  const down = axisOf(ink, box, true, 0.6 * corridor);
  const lineStyles = [
    { thickness: wall, cutOff: 0 },
    ...(wall < corridor / 3 ? [{ thickness: wall, cutOff: wall / 2 }] : []),
    { thickness: 0, cutOff: 0 },
  ];
  for (let count = 1; count <= box.width; count++)
    for (const lineStyle of lineStyles) {
      const pitch = spanOf(across, lineStyle) / count;
      // No room is wider than the corridors, and a lattice finer than the walls fits any picture.
      const room = pitch - lineStyle.thickness;
      if (room > 1.3 * corridor + 1 && room > 1.3 * wall + 1) continue;
      if (pitch < 0.8 * Math.min(wall, corridor) || room < 0.3 * corridor) continue;
      const columns = bandsOf(across, count, lineStyle);
      const rows = columns && bandsOf(down, Math.round(spanOf(down, lineStyle) / pitch), lineStyle);
      if (columns && rows)
        return { columns, rows, kind: lineStyle.thickness > 0 ? 'lines' : 'cells' };
    }
  return { columns: unevenBands(across), rows: unevenBands(down), kind: 'uneven' };
}
