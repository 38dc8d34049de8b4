import { distance, range } from '../../../../core/geometry';
import type { Shot } from '../physics/shot';
import { Simulation } from '../physics/simulation';
import { phaseOf, shellsLeft } from '../round/round';
import { isAwake, shellsTaken, type Layout, type Positions } from '../table/layout';
import { aimedShots, fanFrom, shotsAround } from './candidate-shots';
import { estimatorFor } from './estimate';
import { USUAL_AIM_ERROR, worksDespiteError, type AimError, type Outcome } from './tolerance';

/**
 * Shots that solve a table, each of which tolerates the usual error of aim. `score` also counts the shells left
 * behind.
 */
export interface Plan {
  shots: Shot[];
  score: number;
}

export interface Search {
  /** The budget, in steps of the simulation. Time is never counted, so that every device finds the same plan. */
  work: number;
  /** The search ends when it has a plan with this score or better. */
  enough?: number;
  /** After this much work, the search ends as soon as it has any plan. */
  patience?: number;
  /** Shots to try first, because they solved the table from this position or a similar one. */
  lead?: Shot[];
}

interface Tried extends Outcome {
  shot: Shot;
  hits: number;
}

interface Node extends Tried {
  parent?: Node;
  depth: number;
  /** The estimated number of shots of a plan through this node. The node with the lowest rank is searched first. */
  rank: number;
  /** How many fans have been shot from this node. `branches` holds the positions of its children. */
  fans: number;
  branches: Positions[];
}

/** These are tried in order, because a last shot that tolerates a larger error is easier for a player to follow. */
const AIM_ERRORS: AimError[] = [
  { degrees: 2, power: 0.06 },
  { degrees: 1, power: 0.03 },
  USUAL_AIM_ERROR,
];
const BRANCHES = { kept: 3, looked: 30, apart: 45 };
const FINISHES_LOOKED = 12;
const MOST_SHOTS = 16;
/** What a node's rank rises by: for each fan shot from it, for each shot so far, and for each hit in its last shot. */
const WEIGHTS = { fan: 0.45, depth: 0.6, hit: 0.04 };

const table = new Simulation();

const shotsTo = (node: Node): Shot[] => (node.parent ? [...shotsTo(node.parent), node.shot] : []);

/** A best-first search over positions. It expands a position by simulating a fan of real shots. */
class Solver {
  best?: Plan;
  private readonly estimate;
  private readonly open: Node[] = [];
  private left;

  constructor(
    private readonly layout: Layout,
    private readonly start: Positions,
    private readonly search: Search,
  ) {
    this.estimate = estimatorFor(layout, start);
    this.left = search.work;
  }

  run(): this {
    const { work, enough = 1, patience = work, lead = [] } = this.search;
    const isDone = () => this.best && (this.best.score <= enough || work - this.left >= patience);
    const still = this.play(this.start, { turtle: -1, vx: 0, vy: 0 });
    const root: Node = { ...still, depth: 0, rank: 0, fans: 0, branches: [] };
    this.open.push(root);
    this.follow(root, lead);
    while (this.left > 0 && !isDone()) {
      const limit = Math.min(this.best?.score ?? Infinity, MOST_SHOTS);
      const node = this.open
        .filter(({ depth }) => depth + 1 < limit)
        .reduce((a, b) => (b.rank < a.rank ? b : a), root);
      const aimed = node.fans === 0 ? aimedShots(this.layout, node.positions) : [];
      const fan = [...aimed, ...fanFrom(node.positions, node.fans)];
      node.fans++;
      node.rank += WEIGHTS.fan;
      this.branch(node, fan, BRANCHES.kept);
      // Postpone a second fan from the start, so that the first line of play is followed to its end.
      if (node === root && root.fans === 1) root.rank += this.estimate(root.positions);
    }
    return this;
  }

  /** Follows the lead shot by shot. If one of its shots no longer works, similar shots are tried. */
  private follow(node: Node, [shot, ...later]: (Shot | undefined)[]): void {
    const turtle = shot && node.positions.at(shot.turtle);
    if (!turtle || !isAwake(turtle)) return;
    const turns = range(41).map((index) => (index - 20) / 2);
    const child =
      this.branch(node, [shot], 1, later.length === 0).at(0) ??
      (this.best ? undefined : this.branch(node, shotsAround(shot, turns, [0.9, 1, 1.1]), 1).at(0));
    if (child) this.follow(child, later);
  }

  /** Plays the shots and notes any that solve the table. The `most` best of the others become new nodes. */
  private branch(node: Node, shots: Shot[], most: number, mustFinish = false): Node[] {
    const tried = this.playAll(node, shots);
    this.finish(node, tried);
    if (mustFinish || node.depth + 2 >= (this.best?.score ?? Infinity)) return [];
    const depth = node.depth + 1;
    const ranked = tried
      .filter((each) => phaseOf(each) === 'playing')
      .map((each) => ({
        ...each,
        rank: WEIGHTS.depth * depth + this.estimate(each.positions) + WEIGHTS.hit * each.hits,
      }))
      .sort((a, b) => a.rank - b.rank);
    const children: Node[] = [];
    let looked = 0;
    for (const each of ranked) {
      if (children.length === most || looked === BRANCHES.looked || this.left <= 0) break;
      if (node.branches.some((other) => areClose(other, each.positions))) continue;
      looked++;
      if (!this.toleratesError(node, each.shot, USUAL_AIM_ERROR)) continue;
      node.branches.push(each.positions);
      children.push({ ...each, parent: node, depth, fans: 0, branches: [] });
    }
    this.open.push(...children);
    return children;
  }

  private finish(node: Node, tried: Tried[]): void {
    const scoreOf = ({ positions }: Tried) =>
      node.depth + 1 + shellsLeft({ layout: this.layout, positions });
    const bestOf = (all: Tried[]) =>
      all
        .filter((each) => phaseOf(each) === 'solved')
        .filter((each) => scoreOf(each) < (this.best?.score ?? Infinity))
        .sort((a, b) => scoreOf(a) - scoreOf(b) || a.hits - b.hits)
        .slice(0, FINISHES_LOOKED);
    const found = bestOf(tried);
    // A fan may have hit only the edge of the range of working shots, so similar shots are tried too.
    const nearby = found
      .slice(0, tried.length > 1 ? 3 : 0)
      .flatMap(({ shot }) => shotsAround(shot, [-1.5, -0.7, 0.7, 1.5], [1, 1.08]));
    const finishes = bestOf([...found, ...this.playAll(node, nearby)]);
    for (const score of new Set(finishes.map(scoreOf))) {
      for (const aimError of AIM_ERRORS) {
        const sure = finishes.find(
          (each) =>
            scoreOf(each) === score &&
            this.toleratesError(node, each.shot, aimError) &&
            (aimError === USUAL_AIM_ERROR || this.toleratesError(node, each.shot, USUAL_AIM_ERROR)),
        );
        if (sure) return void (this.best = { shots: [...shotsTo(node), sure.shot], score });
      }
    }
  }

  private toleratesError({ positions }: Node, shot: Shot, aimError: AimError): boolean {
    return this.left > 0 && worksDespiteError((each) => this.play(positions, each), shot, aimError);
  }

  private playAll({ positions }: Node, shots: Shot[]): Tried[] {
    return shots
      .flatMap((shot) => (this.left > 0 ? [this.play(positions, shot)] : []))
      .filter(({ penalties }) => penalties === 0);
  }

  private play(positions: Positions, shot: Shot): Tried {
    const { world } = table.load(this.layout, positions).shoot(shot);
    let hits = 0;
    for (; table.isMoving && table.penalties === 0; hits += world.hits.count) table.step();
    // Every three further discs add about the cost of one more step.
    this.left -= (table.steps + 8) * (1 + (world.count - 1) / 3) + hits;
    const { penalties, areGatesOpen } = table;
    return { shot, hits, positions: table.positions, penalties, areGatesOpen };
  }
}

const areClose = (these: Positions, those: Positions) =>
  shellsTaken(these).length === shellsTaken(those).length &&
  these.every(
    (turtle, index) =>
      turtle.sunk === those[index].sunk &&
      (turtle.sunk || distance(turtle, those[index]) < BRANCHES.apart),
  );

/** Returns the best plan found within the budget, or undefined. That does not prove that there is no solution. */
export function solve(layout: Layout, positions: Positions, search: Search): Plan | undefined {
  if (phaseOf({ positions }) !== 'playing') return undefined;
  return new Solver(layout, positions, search).run().best;
}
