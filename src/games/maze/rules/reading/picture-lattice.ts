// Where the rows and columns of a pictured maze lie, found from the straight edges of its ink.
import { range, type Box } from '../../../../core/geometry';
import type { Ink } from './picture-ink';

/** A row or a column of the picture, in pixels. */
export interface Band {
  from: number;
  length: number;
}

export interface Lattice {
  columns: Band[];
  rows: Band[];
  /** Among `lines`, every other band is a line, from the first to the last. `uneven` bands have no common pitch. */
  kind: 'cells' | 'lines' | 'uneven';
}

/** One direction of the box, with the places along it where ink begins and ends. */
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

/** The shortest lengths that are common among the runs of ink and of paper: a wall's thickness, and a corridor's width. */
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
    // A length that is no whole number of pixels comes out as two.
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
interface Pen {
  thickness: number;
  cutOff: number;
}

const spanOf = ({ length }: Axis, { thickness, cutOff }: Pen) => length + 2 * cutOff - thickness;

/** The bands of `count` rooms along an axis, if every edge lies where they would put one. */
function bandsOf(axis: Axis, count: number, pen: Pen): Band[] | undefined {
  const { thickness, cutOff } = pen;
  const pitch = spanOf(axis, pen) / count;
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

/** The coarsest lattice that has all the edges in a box. */
export function latticeOf(ink: Ink, box: Box): Lattice {
  const { wall, corridor } = commonRuns(ink, box);
  const across = axisOf(ink, box, false, 0.6 * corridor);
  const down = axisOf(ink, box, true, 0.6 * corridor);
  const pens = [
    { thickness: wall, cutOff: 0 },
    ...(wall < corridor / 3 ? [{ thickness: wall, cutOff: wall / 2 }] : []),
    { thickness: 0, cutOff: 0 },
  ];
  for (let count = 1; count <= box.width; count++)
    for (const pen of pens) {
      const pitch = spanOf(across, pen) / count;
      // No room is wider than the corridors, and a lattice finer than the walls fits any picture.
      const room = pitch - pen.thickness;
      if (room > 1.3 * corridor + 1 && room > 1.3 * wall + 1) continue;
      if (pitch < 0.8 * Math.min(wall, corridor) || room < 0.3 * corridor) continue;
      const columns = bandsOf(across, count, pen);
      const rows = columns && bandsOf(down, Math.round(spanOf(down, pen) / pitch), pen);
      if (columns && rows) return { columns, rows, kind: pen.thickness > 0 ? 'lines' : 'cells' };
    }
  return { columns: unevenBands(across), rows: unevenBands(down), kind: 'uneven' };
}
