import type { Report } from '../../../core/jobs';
import type { Pixels, Size } from '../../../core/limits';
import { Random } from '../../../core/random';
import { decodeText } from '../../../core/text/text';
import { checkingJobs } from '../../../storage/game-type';
import { mazeIn } from '../rules/files/png-chunk';
import { GAME_TYPES } from '../rules/game-types';
import { breadthFirst } from '../rules/solving/breadth-first';
import type { Screen } from '../rules/checking/candidates';
import { chooseMaze, classifyFile } from '../rules/checking/choose-maze';
import type { Symbols } from '../rules/checking/drawn-answer';
import type { NamedBytes } from '../rules/checking/contents';
import { reportOn } from '../rules/checking/report';
import { generate, type Recipe } from '../rules/generating/generate';
import { LARGEST_SIDE, type Maze } from '../rules/maze';
import { chanceMatrix, solvableMatrix } from '../rules/generating/random-matrix';
import { readMaze } from '../rules/read';
import type { Overrides } from '../rules/reading/overrides';
import { interpret } from '../rules/reading/interpret';
import { pictureGrid } from '../rules/reading/picture/picture-grid';
import { solve, type SolverName } from '../rules/solving/solvers';
import { Tracer } from '../rules/solving/trace';

/** A job that finds nothing returns 'none', because undefined tells its caller that it was cancelled. */
export const jobs = {
  ...checkingJobs(GAME_TYPES),
  matrix({ size, seed, pureChance }: { size: Size; seed: number; pureChance: boolean }) {
    return (pureChance ? chanceMatrix : solvableMatrix)(size, Random.seeded(seed));
  },
  read({ source, overrides }: { source: Uint8Array | Pixels; overrides?: Overrides }) {
    const largestSide = LARGEST_SIDE.page;
    return 'data' in source
      ? interpret(pictureGrid(source, largestSide), overrides)
      : readMaze(decodeText(source), { largestSide, ...overrides });
  },
  mazeInPng: (png: Uint8Array) => mazeIn(png) ?? ('none' as const),
  chooseMaze: ({ files, screen }: { files: NamedBytes[]; screen: Screen }) =>
    chooseMaze(files, screen),
  classifyFile: ({ file, screen }: { file: NamedBytes; screen: Screen }) =>
    classifyFile(file, screen),
  report: ({ files, maze, symbols }: { files: NamedBytes[]; maze: Maze; symbols?: Symbols }) =>
    reportOn(files, maze, symbols),
  generate: ({ recipe, keepsOrder }: { recipe: Recipe; keepsOrder: boolean }, report: Report) =>
    generate(recipe, { keepsOrder, report }),
  shortestPath: (maze: Maze) => breadthFirst(maze) ?? ('none' as const),
  race({ maze, solvers }: { maze: Maze; solvers: SolverName[] }, report: Report) {
    return solvers.map((solver, index) => {
      report(index / solvers.length);
      const tracer = new Tracer(maze);
      const { path, circled } = solve(maze, solver, tracer);
      return { solver, circled, trace: tracer.finish(path) };
    });
  },
  search(maze: Maze) {
    const tracer = new Tracer(maze);
    return tracer.finish(breadthFirst(maze, tracer));
  },
};

export type MazeJobs = typeof jobs;
