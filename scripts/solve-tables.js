// For each puzzle and each hole whose stored solution no longer works, finds one within par and stores it.
import { readFileSync, writeFileSync } from 'node:fs';
import { proves } from '../src/games/billiards/rules/generator/fresh-tables';
import { COURSES } from '../src/games/billiards/rules/golf/courses';
import { PUZZLES } from '../src/games/billiards/rules/puzzles/puzzles';
import { solve } from '../src/games/billiards/rules/solver/solver';
import { firstPositions } from '../src/games/billiards/rules/table/layout';

const WORK = 8_000_000;

function solveAll(tables, file) {
  const stored = JSON.parse(readFileSync(file, 'utf8'));
  const solutions = tables.map(({ id, layout, par }) => {
    const works = (shots) => shots && shots.length <= par && proves(layout, shots);
    if (works(stored[id])) return [id, stored[id]];
    const shots = solve(layout, firstPositions(layout), { work: WORK })?.shots;
    if (works(shots)) return [id, shots];
    console.error(`${id}: no solution within par that takes every shell`);
    process.exitCode = 1;
    return [id, undefined];
  });
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(solutions), null, 2)}\n`);
}

solveAll(PUZZLES, 'assets/levels/solutions.json');
solveAll(
  Object.entries(COURSES).flatMap(([name, holes]) =>
    holes.map((hole, index) => ({ ...hole, id: `${name}-${index + 1}` })),
  ),
  'src/games/billiards/rules/golf/course-solutions.json',
);
