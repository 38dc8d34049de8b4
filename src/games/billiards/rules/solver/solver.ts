import { distance, range } from '../../../../core/geometry';
import type { Shot } from '../physics/shot';
import { Simulation } from '../physics/simulation';
import { phaseOf, shellsLeft } from '../round/round';
import { isAwake, shellsTaken, type Layout, type Positions } from '../table/layout';
import { aimedShots, fanFrom, shotsAround } from './candidate-shots';
import { estimatorFor } from './estimate';
import { USUAL_AIM_ERROR, worksDespiteError, type AimError, type Outcome } from './tolerance';

/** Shots that clear a table, each of which forgives a `USUAL_AIM_ERROR`. `score` counts the shells that they leave too. */
export interface Plan {
  shots: Shot[];
  score: number;
}

export interface Search {
  /** Steps of the world. It never counts time, so that every device finds the same plan. */
  work: number;
  /** A plan this good ends the search. */
  enough?: number;
  /** After this much work, any plan ends it. */
  patience?: number;
  /** Shots that cleared the table from here or from near here. */
  lead?: Shot[];
}

interface Tried extends Outcome {
  shot: Shot;
  hits: number;
}

interface Node extends Tried {
  parent?: Node;
  depth: number;
  /** The estimate of all its shots. The lowest is searched first. */
  rank: number;
  /** How many fans have been shot from it, and where its children have left the turtles. */
  fans: number;
  branches: Positions[];
}

/** A finishing shot that forgives more is easier to follow, and is taken first. */
const AIM_ERRORS: AimError[] = [
  { degrees: 2, power: 0.06 },
  { degrees: 1, power: 0.03 },
  USUAL_AIM_ERROR,
];
const BRANCHES = { kept: 3, looked: 30, apart: 45 };
const FINISHES_LOOKED = 12;
const MOST_SHOTS = 16;
/** Ranks: what a fan that has been shot adds, what a shot taken counts, and what a hit costs a hand. */
const WEIGHTS = { fan: 0.45, depth: 0.6, hit: 0.04 };

const table = new Simulation();

const shotsTo = (node: Node): Shot[] => (node.parent ? [...shotsTo(node.parent), node.shot] : []);

/** A search for the best position first, each by a fan of real shots. */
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
    const isContent = () =>
      this.best && (this.best.score <= enough || work - this.left >= patience);
    const still = this.play(this.start, { turtle: -1, vx: 0, vy: 0 });
    const root: Node = { ...still, depth: 0, rank: 0, fans: 0, branches: [] };
    this.open.push(root);
    this.follow(root, lead);
    while (this.left > 0 && !isContent()) {
      const limit = Math.min(this.best?.score ?? Infinity, MOST_SHOTS);
      const node = this.open
        .filter(({ depth }) => depth + 1 < limit)
        .reduce((a, b) => (b.rank < a.rank ? b : a), root);
      const aimed = node.fans === 0 ? aimedShots(this.layout, node.positions) : [];
      const fan = [...aimed, ...fanFrom(node.positions, node.fans)];
      node.fans++;
      node.rank += WEIGHTS.fan;
      this.branch(node, fan, BRANCHES.kept);
      // The first dive should end before the start is looked at again.
      if (node === root && root.fans === 1) root.rank += this.estimate(root.positions);
    }
    return this;
  }

  /** Takes each shot of the lead as it is, or else one close to it. */
  private follow(node: Node, [shot, ...later]: (Shot | undefined)[]): void {
    const turtle = shot && node.positions.at(shot.turtle);
    if (!turtle || !isAwake(turtle)) return;
    const turns = range(41).map((index) => (index - 20) / 2);
    const child =
      this.branch(node, [shot], 1, later.length === 0).at(0) ??
      (this.best ? undefined : this.branch(node, shotsAround(shot, turns, [0.9, 1, 1.1]), 1).at(0));
    if (child) this.follow(child, later);
  }

  /** Plays the shots, notes any that finish, and adds the best that go on to the search. */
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
    // A fan may only have grazed the way in.
    const nearby = found
      .slice(0, tried.length > 1 ? 3 : 0)
      .flatMap(({ shot }) => shotsAround(shot, [-1.5, -0.7, 0.7, 1.5], [1, 1.08]));
    const finishes = bestOf([...found, ...this.playAll(node, nearby)]);
    for (const score of new Set(finishes.map(scoreOf))) {
      for (const slip of AIM_ERRORS) {
        const sure = finishes.find(
          (each) =>
            scoreOf(each) === score &&
            this.toleratesError(node, each.shot, slip) &&
            (slip === USUAL_AIM_ERROR || this.toleratesError(node, each.shot, USUAL_AIM_ERROR)),
        );
        if (sure) return void (this.best = { shots: [...shotsTo(node), sure.shot], score });
      }
    }
  }

  private toleratesError({ positions }: Node, shot: Shot, slip: AimError): boolean {
    return this.left > 0 && worksDespiteError((each) => this.play(positions, each), shot, slip);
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
    // A step costs about as much again for every three discs.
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

/** The best plan that so much work finds. Nothing is no proof that there is none. */
export function solve(layout: Layout, positions: Positions, search: Search): Plan | undefined {
  if (phaseOf({ positions }) !== 'playing') return undefined;
  return new Solver(layout, positions, search).run().best;
}
