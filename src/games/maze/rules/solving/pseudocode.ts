// Shows a solver in the middle of its work: what waits in its queue or stack, and which line of pseudocode it is on.
import { positionOf, type Cell, type Maze } from '../maze';
import { solve, type SolverName } from './solvers';
import { Tracer } from './trace';

/** The parts of one step: a cell is taken, compared with the end, and its neighbours are added. */
export type Phase = 'take' | 'check' | 'add';
export type Container = 'queue' | 'stack' | 'ranking';
export type Line =
  | 'begin'
  | 'beginBoth'
  | 'fill'
  | 'hand'
  | 'oldest'
  | 'newest'
  | 'cheapest'
  | 'nearest'
  | 'inTurn'
  | 'along'
  | 'isEnd'
  | 'hasMet'
  | 'add'
  | 'circles';

interface Program {
  container?: Container;
  /** The lines before the loop. */
  before: Line[];
  loop: Record<Phase, Line>;
}

const searchBy = (container: Container, take: Line): Program => ({
  container,
  before: ['begin'],
  loop: { take, check: 'isEnd', add: 'add' },
});

export const PROGRAMS: Record<SolverName, Program> = {
  bfs: searchBy('queue', 'oldest'),
  dfs: searchBy('stack', 'newest'),
  astar: searchBy('ranking', 'cheapest'),
  greedy: searchBy('ranking', 'nearest'),
  bidirectional: {
    container: 'queue',
    before: ['beginBoth'],
    loop: { take: 'inTurn', check: 'hasMet', add: 'add' },
  },
  'wall-follower': { before: ['hand'], loop: { take: 'along', check: 'isEnd', add: 'circles' } },
  'dead-end': { ...searchBy('queue', 'oldest'), before: ['fill', 'begin'] },
};

/** Follows a search up to one step, and records each waiting cell with its distance from the start. */
class StepTracer extends Tracer {
  readonly waiting = new Map<Cell, number>();
  readonly taken = new Map<Cell, number>();
  current?: Cell;
  hasBegun = false;
  private isPast = false;

  constructor(
    private readonly maze: Maze,
    private readonly solver: SolverName,
    private readonly lastStep: number,
    private readonly addsLast: boolean,
  ) {
    super(maze);
  }

  override see(cell: Cell, from?: Cell): void {
    const isLast = this.taken.size === this.lastStep && this.lastStep > 0;
    // A solver also calls `see` for a cell as it takes it, and that does not add it to the frontier.
    const isAdded =
      from === undefined ? !isLast : !isLast || (this.addsLast && from === this.current);
    if (this.isPast || this.taken.has(cell) || !isAdded) return;
    this.hasBegun ||= cell === this.maze.start;
    const steps = from === undefined ? 0 : (this.taken.get(from) ?? 0) + 1;
    // If a cell is added twice, A* takes it by its cheaper entry.
    if (this.solver === 'astar' && steps > (this.waiting.get(cell) ?? steps)) return;
    this.waiting.delete(cell);
    this.waiting.set(cell, steps);
  }

  override visit(cell: Cell): void {
    if (this.taken.has(cell)) return;
    this.isPast ||= this.taken.size === this.lastStep;
    if (this.isPast) return;
    this.taken.set(cell, this.waiting.get(cell) ?? 0);
    this.waiting.delete(cell);
    this.current = cell;
  }
}

/** Runs the solver again from the start, and returns its state at one phase of one step. */
export function solverStateAt(maze: Maze, solver: SolverName, step: number, phase: Phase) {
  const tracer = new StepTracer(maze, solver, step, phase === 'add');
  solve(maze, solver, tracer);
  const { container, before, loop } = PROGRAMS[solver];
  const { current, hasBegun, waiting } = tracer;
  const goal = positionOf(maze, maze.end);
  const rankOf = ([cell, steps]: [Cell, number]) => {
    const { x, y } = positionOf(maze, cell);
    return Math.abs(x - goal.x) + Math.abs(y - goal.y) + (solver === 'astar' ? steps : 0);
  };
  const isBefore = step === 0 || (before.includes('fill') && !hasBegun);
  const isFound = current === maze.end && solver !== 'bidirectional';
  const order = container === 'queue' ? [...waiting] : [...waiting].reverse();
  if (container === 'ranking') order.sort((a, b) => rankOf(a) - rankOf(b));
  const shown = isFound && phase === 'add' ? 'check' : phase;
  const next = ({ take: 'check', check: isFound ? undefined : 'add', add: undefined } as const)[
    shown
  ];
  return {
    solver,
    line: isBefore ? before[0] : loop[shown],
    nextPhase: isBefore ? undefined : next,
    current,
    /** The cell that will be taken next comes first. */
    waiting: isBefore && before.includes('fill') ? [] : order.map(([cell]) => cell),
  };
}
