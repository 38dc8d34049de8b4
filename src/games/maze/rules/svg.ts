import { placeOf, type Maze } from './maze';

/** The walls as path data in cell units: one stroke, a unit thick, for each run in a row. */
export function wallsPath({ width, height, walls }: Maze): string {
  const rows = [];
  for (let y = 0; y < height; y++) {
    let row = '';
    for (let x = 0; x < width; x++) {
      const from = x;
      while (x < width && walls[y * width + x]) x++;
      if (x > from) row += `M${from} ${y + 0.5}h${x - from}`;
    }
    rows.push(row);
  }
  return rows.join('');
}

export function wayPath(maze: Maze, path: Int32Array): string {
  const turns = path.filter((cell, index) => path[index + 1] - cell !== cell - path[index - 1]);
  const places = Array.from(turns, (cell) => placeOf(maze, cell));
  return `M${places.map(({ x, y }) => `${x + 0.5} ${y + 0.5}`).join('L')}`;
}

/** Black on white and sized for A4. The start is a ring and the end a dot. */
export function svgOf(maze: Maze, path?: Int32Array): string {
  const { width, height } = maze;
  const scale = Math.min(190 / (width + 1), 270 / (height + 1));
  const circle = (cell: number, look: string) =>
    `<circle cx="${placeOf(maze, cell).x + 0.5}" cy="${placeOf(maze, cell).y + 0.5}" r="0.3" ${look}/>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-0.5 -0.5 ${width + 1} ${height + 1}" width="${((width + 1) * scale).toFixed(1)}mm" height="${((height + 1) * scale).toFixed(1)}mm">`,
    `<rect width="${width}" height="${height}" fill="#fff" stroke="#000" stroke-width="0.3"/>`,
    `<path d="${wallsPath(maze)}" stroke="#000" shape-rendering="crispEdges"/>`,
    path
      ? `<path d="${wayPath(maze, path)}" fill="none" stroke="#dc2626" stroke-width="0.4" stroke-linejoin="round"/>`
      : '',
    circle(maze.start, 'fill="#fff" stroke="#000" stroke-width="0.12"'),
    circle(maze.end, 'fill="#000"'),
    '</svg>\n',
  ].join('\n');
}
