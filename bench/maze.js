import EasyStar from 'easystarjs';
import PathFinding from 'pathfinding';
import { breadthFirst } from '../src/games/maze/rules/solving/breadth-first';
import { generate } from '../src/games/maze/rules/generating/generate';
import { writeMaze } from '../src/games/maze/rules/files/write';
import { withSite } from './browser.js';
import { compareCommand, timeWorksheets } from './maze-command.js';
import { finish, heading, median, ms, quick, report, timed, times } from './report.js';

const KINDS = {
  perfect: { generator: 'backtracker' },
  looped: { generator: 'backtracker', loops: 10 },
  '25% random': { generator: 'random', density: 25 },
  // Here every way needs a detour, so the solver has to flood the maze. It has no target.
  ...(!quick && { '35% random': { generator: 'random', density: 35 } }),
};

/** How many times faster than the fastest peer ours must be. */
const TARGETS = { perfect: 10, looped: 10, '25% random': 15 };

const mazeOf = (kind, side) =>
  generate({ width: side, height: side, seed: 'bench', loops: 0, ...KINDS[kind] }).maze;
const matrixOf = ({ walls, width, height }) =>
  times(height, (y) => [...walls.subarray(y * width, (y + 1) * width)]);

/** Each goes from the same array of rows to the number of cells on a shortest way. */
const SOLVERS = {
  ours(rows) {
    const walls = new Uint8Array(rows.length * rows[0].length);
    // This is a loop because `set` can take longer over plain arrays than the search does.
    let cell = 0;
    for (const row of rows) for (let x = 0; x < row.length; x++) walls[cell++] = row[x];
    return breadthFirst({
      width: rows[0].length,
      height: rows.length,
      walls,
      start: 0,
      end: walls.length - 1,
    }).length;
  },
  'pathfinding A*': (rows) =>
    new PathFinding.AStarFinder().findPath(
      0,
      0,
      rows.length - 1,
      rows.length - 1,
      new PathFinding.Grid(rows),
    ).length,
  'pathfinding BFS': (rows) =>
    new PathFinding.BreadthFirstFinder().findPath(
      0,
      0,
      rows.length - 1,
      rows.length - 1,
      new PathFinding.Grid(rows),
    ).length,
  easystarjs(rows) {
    const star = new EasyStar.js();
    let cells;
    star.setGrid(rows);
    star.setAcceptableTiles([0]);
    star.enableSync();
    star.findPath(0, 0, rows.length - 1, rows.length - 1, (path) => (cells = path.length));
    star.calculate();
    return cells;
  },
};

function measure(solver, rows, runs) {
  let cells;
  return { time: median(times(runs, () => timed(() => (cells = solver(rows))))), cells };
}

for (const kind of Object.keys(KINDS)) {
  heading(`1001×1001, ${kind}: from a matrix to a shortest way`);
  const rows = matrixOf(mazeOf(kind, 1001));
  const [ours, ...peers] = Object.entries(SOLVERS).map(([name, solver]) => {
    const result = measure(solver, rows, name === 'ours' ? 15 : quick ? 1 : 5);
    report(name, `${ms(result.time)}, ${result.cells - 1} steps`);
    return result;
  });
  const speedUp = Math.min(...peers.map(({ time }) => time)) / ours.time;
  report(
    `speed, ${kind}`,
    `${speedUp.toFixed(1)} times the fastest peer`,
    `${TARGETS[kind]} times, equal lengths`,
    TARGETS[kind] && speedUp >= TARGETS[kind] && peers.every(({ cells }) => cells === ours.cells),
  );
}

heading('Four times the cells, on the looped maze, where the search covers nearly all of it');
const [small, large] = [1001, 2001].map((side) => matrixOf(mazeOf('looped', side)));
const growth = median(
  times(quick ? 7 : 21, () => timed(() => SOLVERS.ours(large)) / timed(() => SOLVERS.ours(small))),
);
report('2001² against 1001²', `${growth.toFixed(1)} times the time`, 'at most 5', growth <= 5);

compareCommand('4096×4096, looped', writeMaze(mazeOf('looped', 4096)));

timeWorksheets();

heading('A 2048×2048 maze, opened and solved in the page');
const megabytes = await withSite(async ({ page, go, heap }) => {
  await go('maze?mode=solve');
  await page.setInputFiles('#file', {
    name: 'labirent.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(writeMaze(mazeOf('looped', 2048))),
  });
  await page.waitForFunction(() =>
    /2048×2048.*Visited\D*[1-9]/.test(document.querySelector('.score').textContent),
  );
  return heap();
});
report('heap', `${megabytes.toFixed(0)} MB`, 'under 150 MB', megabytes < 150);
finish('maze');
