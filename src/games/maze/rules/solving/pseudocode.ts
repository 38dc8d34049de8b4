// A solver in the middle of its work: what waits in its queue or stack, and which line it is on.
import { placeOf, type Cell, type Maze } from '../maze';
import { solve, type SolverName } from './solvers';
import { Tracer } from './trace';

/** The parts of one step: a cell is taken, compared with the end, and its neighbours are added. */
export type Phase = 'take' | 'check' | 'add';
export type Holder = 'queue' | 'stack' | 'ranking';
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
  holder?: Holder;
  /** What comes before the loop. */
  before: Line[];
  loop: Record<Phase, Line>;
}

const searchBy = (holder: Holder, take: Line): Program => ({
  holder,
  before: ['begin'],
  loop: { take, check: 'isEnd', add: 'add' },
});

export const PROGRAMS: Record<SolverName, Program> = {
  bfs: searchBy('queue', 'oldest'),
  dfs: searchBy('stack', 'newest'),
  astar: searchBy('ranking', 'cheapest'),
  greedy: searchBy('ranking', 'nearest'),
  bidirectional: {
    holder: 'queue',
    before: ['beginBoth'],
    loop: { take: 'inTurn', check: 'hasMet', add: 'add' },
  },
  'wall-follower': { before: ['hand'], loop: { take: 'along', check: 'isEnd', add: 'circles' } },
  'dead-end': { ...searchBy('queue', 'oldest'), before: ['fill', 'begin'] },
};

/** Follows a search as far as one step, and notes each waiting cell with its steps from the start. */
class Onlooker extends Tracer {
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
    // A solver also tells of a cell as it takes it, which is no addition.
    const isAdded =
      from === undefined ? !isLast : !isLast || (this.addsLast && from === this.current);
    if (this.isPast || this.taken.has(cell) || !isAdded) return;
    this.hasBegun ||= cell === this.maze.start;
    const steps = from === undefined ? 0 : (this.taken.get(from) ?? 0) + 1;
    // A* takes a cell that waits twice by its cheaper entry.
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

export function insideOf(maze: Maze, solver: SolverName, step: number, phase: Phase) {
  const onlooker = new Onlooker(maze, solver, step, phase === 'add');
  solve(maze, solver, onlooker);
  const { holder, before, loop } = PROGRAMS[solver];
  const { current, hasBegun, waiting } = onlooker;
  const goal = placeOf(maze, maze.end);
  const rankOf = ([cell, steps]: [Cell, number]) => {
    const { x, y } = placeOf(maze, cell);
    return Math.abs(x - goal.x) + Math.abs(y - goal.y) + (solver === 'astar' ? steps : 0);
  };
  const isBefore = step === 0 || (before.includes('fill') && !hasBegun);
  const isFound = current === maze.end && solver !== 'bidirectional';
  const order = holder === 'queue' ? [...waiting] : [...waiting].reverse();
  if (holder === 'ranking') order.sort((a, b) => rankOf(a) - rankOf(b));
  const shown = isFound && phase === 'add' ? 'check' : phase;
  const next = ({ take: 'check', check: isFound ? undefined : 'add', add: undefined } as const)[
    shown
  ];
  return {
    solver,
    line: isBefore ? before[0] : loop[shown],
    nextPhase: isBefore ? undefined : next,
    current,
    /** The next to be taken comes first. */
    waiting: isBefore && before.includes('fill') ? [] : order.map(([cell]) => cell),
  };
}
