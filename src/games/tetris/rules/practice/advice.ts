import { OPPONENTS } from '../computer/opponents';
import { planFor, sightOf, type Plan } from '../computer/search';
import { tap } from '../play/game';
import type { Rules } from '../modes';
import { cellsOf } from '../pieces/pieces';
import { routesFrom } from '../pieces/routes';
import { carryOut, gameAt, positionAfter, rulesFor, type Pieces, type Position } from './position';
import { meets, setUpNamed, type Goal, type SetUpId } from './set-ups';

function plansAt(position: Position, rules: Rules): Plan[] {
  return [false, true].flatMap((holds) => {
    const game = gameAt(position, rules);
    if (holds) tap(game, 'hold');
    if (!game.falling || game.mayHold === holds) return [];
    return routesFrom(game.well, game.falling).map((route) => ({ ...route, holds }));
  });
}

const gapsIn = (row: string) => row.split('0').length - 1;
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const cellsToCome = ({ queue, held }: Position) =>
  sum(Array.from(queue + held, (sign) => (/\d/.test(sign) ? 2 : 4)));

/** Nothing above the rows that the pieces left can fill is part of a perfect clear. */
function rowsInReach(position: Position, { width }: Rules): number {
  const { pile } = position;
  return pile.length + Math.floor((cellsToCome(position) - sum(pile.map(gapsIn))) / width);
}

function isOutOfReach(position: Position, { kind, count }: Goal): boolean {
  const pieces = position.queue + position.held;
  if (kind === 'chain') return position.chain + pieces.length < count;
  const fullest = position.pile
    .map(gapsIn)
    .sort((a, b) => a - b)
    .slice(0, count);
  return kind === 'spin' && (!pieces.includes('T') || sum(fullest) > cellsToCome(position));
}

/** The pieces that reach the goal from here, if any do. */
export function solve(position: Position, rules: Rules, goal: Goal): Plan[] | undefined {
  const failed = new Set<string>();
  function from(before: Position): Plan[] | undefined {
    const name = [before.pile, before.queue, before.held, before.chain].join();
    if (failed.has(name) || isOutOfReach(before, goal)) return undefined;
    failed.add(name);
    const top = goal.kind === 'perfect' ? rules.height - rowsInReach(before, rules) : 0;
    for (const plan of plansAt(before, rules)) {
      if (cellsOf(plan.piece).some(({ y }) => y < top)) continue;
      const game = gameAt(before, rules);
      let after = before;
      game.onEvent = (event) => {
        if (event.kind !== 'land') return;
        after = positionAfter(before, game, event);
        after.isSolved = meets(goal, event, after);
      };
      carryOut(game, plan);
      const rest = after.isSolved ? [] : from(after);
      if (rest) return [plan, ...rest];
    }
    return undefined;
  }
  return from(position);
}

interface Question {
  pieces: Pieces;
  setUp?: SetUpId;
  position: Position;
}

/** What the computer would do: the next piece of a set-up's solution, or else the strongest opponent's choice. */
export function adviceOn({ pieces, setUp, position }: Question): { plan?: Plan } {
  const rules = rulesFor(pieces);
  if (setUp) return { plan: solve(position, rules, setUpNamed(setUp).goal)?.[0] };
  const game = gameAt(position, rules);
  const sight = game.falling && sightOf(game, game.falling);
  return {
    plan: sight && planFor({ sight, mind: OPPONENTS.owl.mind, attack: rules.attack, seed: 0 }),
  };
}
