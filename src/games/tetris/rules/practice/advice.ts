import { sum } from '../../../../core/lists';
import { OPPONENTS } from '../computer/opponents';
import { observe, planFor, type Plan } from '../computer/search';
import type { ModeConfig } from '../config';
import { cellsOf } from '../pieces/pieces';
import { routesFrom } from '../pieces/routes';
import { hold } from '../play/piece-motion';
import { afterPlacing } from './placement';
import { playfieldAt, practiceConfig, type Pieces, type Position } from './position';
import { setUpNamed, type Goal, type SetUpId } from './set-ups';

function plansAt(position: Position, config: ModeConfig): Plan[] {
  return [false, true].flatMap((holds) => {
    const field = playfieldAt(position, config);
    if (holds && field.falling) hold(field, field.falling);
    if (!field.falling || field.mayHold === holds) return [];
    return routesFrom(field.well, field.falling).map((route) => ({ ...route, holds }));
  });
}

const gapsIn = (row: string) => row.split('0').length - 1;
const cellsToCome = ({ queue, held }: Position) =>
  sum(Array.from(queue + held, (sign) => (/\d/.test(sign) ? 2 : 4)));

/** The most rows that the remaining pieces can fill. A perfect clear cannot use any row above these. */
function rowsInReach(position: Position, { width }: ModeConfig): number {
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

/** Searches for placements that reach the goal. Returns undefined if there are none. */
export function solve(position: Position, config: ModeConfig, goal: Goal): Plan[] | undefined {
  const failed = new Set<string>();
  function from(before: Position): Plan[] | undefined {
    const name = [before.pile, before.queue, before.held, before.chain].join();
    if (failed.has(name) || isOutOfReach(before, goal)) return undefined;
    failed.add(name);
    const top = goal.kind === 'perfect' ? config.height - rowsInReach(before, config) : 0;
    for (const plan of plansAt(before, config)) {
      if (cellsOf(plan.piece).some(({ y }) => y < top)) continue;
      const after = afterPlacing(before, config, plan, goal);
      const rest = after?.isSolved ? [] : after && from(after);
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
  const config = practiceConfig(pieces);
  if (setUp) return { plan: solve(position, config, setUpNamed(setUp).goal)?.[0] };
  const field = playfieldAt(position, config);
  const observation = field.falling && observe(field, field.falling);
  return {
    plan:
      observation &&
      planFor({ observation, strategy: OPPONENTS.owl.strategy, attack: config.attack, seed: 0 }),
  };
}
