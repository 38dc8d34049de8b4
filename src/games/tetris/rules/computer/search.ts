import { power } from '../../../../engine/exact-math';
import { Random } from '../../../../core/random';
import type { Attack } from '../config';
import { cellsOf, type Piece } from '../pieces/pieces';
import { routesFrom, type Place, type Route } from '../pieces/routes';
import { Well } from '../pieces/well';
import { entered } from '../play/piece-motion';
import type { Falling, Playfield } from '../play/playfield';
import { rowsWaiting } from '../play/rubble';
import { attackOf, coloursIn } from '../play/scoring';
import { evaluate, type EvaluationWeights } from './evaluation';
import { countBits, fullRowsOf, Pile, removeRows } from './pile';

export interface Strategy extends EvaluationWeights {
  /** How many pieces it plans ahead. After each of them it keeps the best `beamWidth` piles. */
  depth: number;
  beamWidth: number;
  holds: boolean;
  /** Whether it slides and spins pieces under a roof. */
  slidesUnder: boolean;
  /** The largest random error that is added to the value of a place. */
  noise: number;
  /** The probability that it drops a piece one column beside the intended place. */
  misdropRate: number;
}

export interface Plan extends Route {
  holds: boolean;
}

/** What a player sees of a game, as data that a worker can be sent. */
export function observe(field: Playfield, { piece, kick, dealt }: Falling) {
  const { well, held, mayHold, streak, lastWasHard, piecesTaken } = field;
  const next = field.deal.pieces.slice(piecesTaken, piecesTaken + field.config.nextPieces);
  return {
    held,
    mayHold,
    streak,
    lastWasHard,
    well: Well.copyOf(well),
    pose: { piece, kick },
    queue: [dealt, ...next],
    waiting: rowsWaiting(field),
  };
}

export interface Problem {
  observation: ReturnType<typeof observe>;
  strategy: Strategy;
  attack: Attack;
  seed: number;
}

interface SearchNode {
  pile: Pile;
  /** The well with its colours. It is kept only in modes where colours score. */
  well?: Well;
  held?: Piece;
  /** The index in the queue of the piece to play next. */
  next: number;
  streak: number;
  lastWasHard: boolean;
  waiting: number;
  earned: number;
  value: number;
  first?: Plan;
}

const NO_COLOURS = { patches: [], plainRows: 0 };
/** A later reward is multiplied by this for each piece before it, because rubble may arrive and spoil the plan. */
const DISCOUNT = 0.96;
const BACK_TO_BACK = 1;
const WASTED_T = 0.3;

function sameColourSides(well: Well, piece: Piece): number {
  let sides = 0;
  for (const { x, y } of cellsOf(piece))
    for (let side = 0; side < 4; side++) {
      const nx = x + ((side - 1) % 2);
      const ny = y + ((side - 2) % 2);
      if (well.isInside(nx, ny) && well.at(nx, ny) === piece.colour) sides++;
    }
  return sides;
}

/** Lands a piece. The node's `held` and `next` must already be those that follow this piece. */
function afterLanding(
  node: SearchNode,
  { piece, spin }: Place,
  { strategy, attack: table }: Problem,
): SearchNode {
  const pile = node.pile.with(piece);
  const full = fullRowsOf(pile.columns);
  const rows = countBits(full);
  const well = node.well && Well.copyOf(node.well);
  let earned = well ? strategy.sameColour * sameColourSides(well, piece) : 0;
  let { lastWasHard, waiting } = node;
  well?.add(piece);
  if (piece.shape === 'T' && (rows === 0 || spin !== 'full')) earned -= WASTED_T * strategy.slot;
  if (rows > 0) {
    const cleared = well?.fullRows() ?? [];
    const colours = well ? coloursIn(well, cleared) : NO_COLOURS;
    well?.removeRows(cleared);
    removeRows(pile.columns, full);
    const isHard = rows === 4 || spin !== 'none';
    const attack = attackOf(table, rows, {
      ...colours,
      spin,
      combo: node.streak,
      backToBack: isHard && lastWasHard,
      isPerfect: pile.columns.every((column) => column === 0),
    });
    earned +=
      strategy.attack * attack + strategy.combo * node.streak + (attack < rows ? strategy.burn : 0);
    lastWasHard = isHard;
    waiting = Math.max(0, waiting - attack);
  }
  earned = node.earned + earned * power(DISCOUNT, node.next);
  const outlook =
    evaluate(pile.columns, pile.floor + 1 - waiting, strategy) +
    Number(lastWasHard) * BACK_TO_BACK * strategy.attack;
  const { held, next, first } = node;
  return {
    pile,
    well,
    held,
    next,
    streak: rows > 0 ? node.streak + 1 : 0,
    lastWasHard,
    waiting,
    earned,
    value: earned + outlook,
    first,
  };
}

/** The pieces that can be played next: the one whose turn it is, and the one that a hold would bring. */
function choicesOn(node: SearchNode, { observation: { queue }, strategy }: Problem) {
  const { held, next } = node;
  const own = queue.at(next);
  const other = held ?? queue.at(next + 1);
  if (!own) return [];
  const choices = [{ piece: own, holds: false, node: { ...node, next: next + 1 } }];
  if (strategy.holds && other && (other.shape !== own.shape || other.colour !== own.colour))
    choices.push({
      piece: other,
      holds: true,
      node: { ...node, held: own, next: next + (held ? 1 : 2) },
    });
  return choices;
}

/** The nodes after the first piece. Unlike the later pieces, it goes only to places that the keys can really reach. */
function firstNodes(problem: Problem, random: Random): SearchNode[] {
  const { observation, strategy } = problem;
  const { held, streak, lastWasHard, waiting } = observation;
  const well = Well.copyOf(observation.well);
  const hasColours = problem.attack.patch.length > 0 && strategy.sameColour > 0;
  const start: SearchNode = {
    pile: Pile.of(well),
    well: hasColours ? well : undefined,
    held,
    next: 0,
    streak,
    lastWasHard,
    waiting,
    earned: 0,
    value: 0,
  };
  return choicesOn(start, problem)
    .filter(({ piece, holds }) => !holds || (observation.mayHold && well.fits(piece)))
    .flatMap(({ piece, holds, node }) =>
      routesFrom(well, holds ? { piece: entered(well, piece) } : observation.pose)
        .filter(({ keys }) => strategy.slidesUnder || !keys.includes('soft'))
        .map((route) =>
          afterLanding(
            { ...node, earned: random.between(0, strategy.noise), first: { ...route, holds } },
            route,
            problem,
          ),
        ),
    );
}

/** The best nodes. Those that reach the same pile by another order of pieces count only once. */
function bestOf(nodes: SearchNode[], count: number): SearchNode[] {
  const best = new Map<string, SearchNode>();
  for (const node of nodes.sort((a, b) => b.value - a.value)) {
    const name = `${node.pile.columns.join()} ${node.held?.shape} ${node.held?.colour} ${node.well ? node.earned : ''}`;
    if (!best.has(name)) best.set(name, node);
    if (best.size === count) break;
  }
  return [...best.values()];
}

function misdropOf(plan: Plan, nodes: SearchNode[], way: number): Plan | undefined {
  return nodes.find(
    ({ first }) =>
      first?.holds === plan.holds &&
      first.piece.turn === plan.piece.turn &&
      first.piece.x === plan.piece.x + way,
  )?.first;
}

/** Chooses where to put the falling piece, by a beam search over the pieces that a player can see. */
export function planFor(problem: Problem): Plan | undefined {
  const { strategy, seed } = problem;
  const random = Random.seeded(seed);
  const firsts = firstNodes(problem, random);
  let nodes = bestOf(firsts, strategy.beamWidth);
  for (let depth = 1; depth < strategy.depth; depth++) {
    const further: SearchNode[] = [];
    for (const from of nodes)
      for (const { piece, node } of choicesOn(from, problem))
        for (const place of node.pile.placesFor(piece))
          further.push(afterLanding(node, place, problem));
    if (further.length === 0) break;
    nodes = bestOf(further, strategy.beamWidth);
  }
  const plan = nodes.at(0)?.first;
  return (
    (plan &&
      random.chance(strategy.misdropRate) &&
      misdropOf(plan, firsts, random.pick([-1, 1]))) ||
    plan
  );
}
