import { power } from '../../../../engine/exact-math';
import { Random } from '../../../../core/random';
import type { Attack } from '../modes';
import { entered } from '../play/moves';
import { cellsOf, type Piece } from '../pieces/pieces';
import { routesFrom, type Place, type Route } from '../pieces/routes';
import { rowsWaiting } from '../play/rubble';
import { attackOf, coloursIn } from '../play/scoring';
import type { Falling, Game } from '../play/state';
import { Well } from '../pieces/well';
import { judge, type Taste } from './judge';
import { bitsIn, fullRowsOf, Pile, removeRows } from './pile';

export interface Mind extends Taste {
  /** How many pieces it plans for, and how many piles it keeps in mind for each. */
  depth: number;
  breadth: number;
  holds: boolean;
  /** Whether it slides and spins pieces under a roof. */
  tucks: boolean;
  /** By how much it may misjudge a place. */
  roughness: number;
  /** How often it lands one column off. */
  slips: number;
}

export interface Plan extends Route {
  holds: boolean;
}

/** What a player sees of a game, as data that a worker can be sent. */
export function sightOf(game: Game, { piece, kick, dealt }: Falling) {
  const { well, held, mayHold, streak, lastWasHard, piecesTaken } = game;
  const next = game.deal.pieces.slice(piecesTaken, piecesTaken + game.rules.nextPieces);
  return {
    held,
    mayHold,
    streak,
    lastWasHard,
    well: Well.copyOf(well),
    pose: { piece, kick },
    queue: [dealt, ...next],
    waiting: rowsWaiting(game),
  };
}

export interface Problem {
  sight: ReturnType<typeof sightOf>;
  mind: Mind;
  attack: Attack;
  seed: number;
}

interface Line {
  pile: Pile;
  /** Only where colours count. */
  well?: Well;
  held?: Piece;
  /** The place in the queue of the piece to play. */
  next: number;
  streak: number;
  lastWasHard: boolean;
  waiting: number;
  earned: number;
  value: number;
  first?: Plan;
}

const NO_COLOURS = { patches: [], plainRows: 0 };
/** What comes later is less sure, and rubble may come first. */
const PATIENCE = 0.96;
const BACK_TO_BACK = 1;
const WASTED_T = 0.3;

function kinOf(well: Well, piece: Piece): number {
  let kin = 0;
  for (const { x, y } of cellsOf(piece))
    for (let side = 0; side < 4; side++) {
      const nx = x + ((side - 1) % 2);
      const ny = y + ((side - 2) % 2);
      if (well.isInside(nx, ny) && well.at(nx, ny) === piece.colour) kin++;
    }
  return kin;
}

/** Lands a piece on a line that has its hold and its queue set for after that. */
function after(line: Line, { piece, spin }: Place, { mind, attack: table }: Problem): Line {
  const pile = line.pile.with(piece);
  const full = fullRowsOf(pile.columns);
  const rows = bitsIn(full);
  const well = line.well && Well.copyOf(line.well);
  let earned = well ? mind.kinship * kinOf(well, piece) : 0;
  let { lastWasHard, waiting } = line;
  well?.add(piece);
  if (piece.shape === 'T' && (rows === 0 || spin !== 'full')) earned -= WASTED_T * mind.slot;
  if (rows > 0) {
    const cleared = well?.fullRows() ?? [];
    const colours = well ? coloursIn(well, cleared) : NO_COLOURS;
    well?.removeRows(cleared);
    removeRows(pile.columns, full);
    const isHard = rows === 4 || spin !== 'none';
    const attack = attackOf(table, rows, {
      ...colours,
      spin,
      combo: line.streak,
      backToBack: isHard && lastWasHard,
      isPerfect: pile.columns.every((column) => column === 0),
    });
    earned += mind.attack * attack + mind.combo * line.streak + (attack < rows ? mind.burn : 0);
    [lastWasHard, waiting] = [isHard, Math.max(0, waiting - attack)];
  }
  earned = line.earned + earned * power(PATIENCE, line.next);
  const outlook =
    judge(pile.columns, pile.floor + 1 - waiting, mind) +
    Number(lastWasHard) * BACK_TO_BACK * mind.attack;
  const { held, next, first } = line;
  return {
    pile,
    well,
    held,
    next,
    streak: rows > 0 ? line.streak + 1 : 0,
    lastWasHard,
    waiting,
    earned,
    value: earned + outlook,
    first,
  };
}

/** The piece whose turn it is, and the one that holding brings. */
function choicesOn(line: Line, { sight: { queue }, mind }: Problem) {
  const { held, next } = line;
  const own = queue.at(next);
  const other = held ?? queue.at(next + 1);
  if (!own) return [];
  const choices = [{ piece: own, holds: false, line: { ...line, next: next + 1 } }];
  if (mind.holds && other && (other.shape !== own.shape || other.colour !== own.colour))
    choices.push({
      piece: other,
      holds: true,
      line: { ...line, held: own, next: next + (held ? 1 : 2) },
    });
  return choices;
}

/** The first piece goes only where the keys can really take it. */
function openings(problem: Problem, random: Random): Line[] {
  const { sight, mind } = problem;
  const { held, streak, lastWasHard, waiting } = sight;
  const well = Well.copyOf(sight.well);
  const hasColours = problem.attack.patch.length > 0 && mind.kinship > 0;
  const start: Line = {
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
    .filter(({ piece, holds }) => !holds || (sight.mayHold && well.fits(piece)))
    .flatMap(({ piece, holds, line }) =>
      routesFrom(well, holds ? { piece: entered(well, piece) } : sight.pose)
        .filter(({ keys }) => mind.tucks || !keys.includes('soft'))
        .map((route) =>
          after(
            { ...line, earned: random.between(0, mind.roughness), first: { ...route, holds } },
            route,
            problem,
          ),
        ),
    );
}

/** Lines that differ only in the order of their pieces have the same outlook, and count once. */
function bestOf(lines: Line[], count: number): Line[] {
  const best = new Map<string, Line>();
  for (const line of lines.sort((a, b) => b.value - a.value)) {
    const name = `${line.pile.columns.join()} ${line.held?.shape} ${line.held?.colour} ${line.well ? line.earned : ''}`;
    if (!best.has(name)) best.set(name, line);
    if (best.size === count) break;
  }
  return [...best.values()];
}

function slipOf(plan: Plan, lines: Line[], way: number): Plan | undefined {
  return lines.find(
    ({ first }) =>
      first?.holds === plan.holds &&
      first.piece.turn === plan.piece.turn &&
      first.piece.x === plan.piece.x + way,
  )?.first;
}

/** A beam search over the pieces in sight. */
export function planFor(problem: Problem): Plan | undefined {
  const { mind, seed } = problem;
  const random = Random.seeded(seed);
  const firsts = openings(problem, random);
  let lines = bestOf(firsts, mind.breadth);
  for (let depth = 1; depth < mind.depth; depth++) {
    const further: Line[] = [];
    for (const from of lines)
      for (const { piece, line } of choicesOn(from, problem))
        for (const place of line.pile.placesFor(piece)) further.push(after(line, place, problem));
    if (further.length === 0) break;
    lines = bestOf(further, mind.breadth);
  }
  const plan = lines.at(0)?.first;
  return (plan && random.chance(mind.slips) && slipOf(plan, firsts, random.pick([-1, 1]))) || plan;
}
