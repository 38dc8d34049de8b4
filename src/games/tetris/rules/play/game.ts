import type { Deal } from '../pieces/deal';
import { atLevel, LONGEST_GAME, type Rules } from '../modes';
import { end, enterNext, fall, hardDrop, hold, land, shift, turn } from './moves';
import { HANDLING, type Action, type Falling, type Game, type Handling } from './state';
import { Well } from '../pieces/well';

export const USUAL_HANDLING = { repeatDelay: 160, repeatRate: 35, softRate: 30 };

/** Milliseconds: about the time that it takes to see a piece lock. */
export const DROP_GUARD = 200;

const QUARTER_TURNS = { turn: 1, turnBack: -1, flip: 2 } as const;

/** `begun` is for a game that does not start from an empty well. */
export function newGame(rules: Rules, deal: Deal, begun?: Partial<Game>): Game {
  const game: Game = {
    rules,
    deal,
    inputs: [],
    well: new Well(rules, rules.hiddenRows),
    time: 0,
    phase: 'playing',
    entersAt: 0,
    waiting: [],
    mayHold: false,
    // A replay that does not set the guard was played without one.
    handling: { ...USUAL_HANDLING, dropGuard: 0 },
    directions: [],
    charge: 0,
    softDropping: false,
    piecesTaken: 0,
    piecesPlaced: 0,
    rubbleRows: 0,
    rubbleAt: rules.rubble?.[0] ?? 0,
    score: 0,
    rows: 0,
    level: 1,
    streak: 0,
    lastWasHard: false,
    lockedAt: -Infinity,
    incoming: [],
    outgoing: [],
    attackMade: 0,
    ...begun,
  };
  enterNext(game);
  return game;
}

const stepOf = (direction: 'left' | 'right') => (direction === 'left' ? -1 : 1);

function act(game: Game, action: Action): void {
  const { falling } = game;
  if (!falling) {
    // A drop is not kept: it would throw away a piece that the player has not seen yet.
    if (action !== 'drop') game.waiting.push(action);
  } else if (action === 'left' || action === 'right') shift(game, falling, stepOf(action));
  else if (action === 'turn' || action === 'turnBack' || action === 'flip')
    turn(game, falling, QUARTER_TURNS[action]);
  else if (action === 'soft' || action === 'down') fall(game, falling, 1);
  else if (action === 'fast') falling.fast = true;
  else if (action === 'drop' && game.time - game.lockedAt >= game.handling.dropGuard)
    hardDrop(game, falling);
  else if (action === 'hold') hold(game, falling);
}

function progressOf(game: Game, measure: { rows: number } | { time: number }): number {
  return 'rows' in measure ? game.rows / measure.rows : game.time / measure.time;
}

/** What follows any change: the goal, the level, the next piece, and instant repeats. */
function settle(game: Game): void {
  const { goal, levelEvery } = game.rules;
  if (game.phase !== 'playing') return;
  if (goal && progressOf(game, goal) >= 1) return end(game, 'finished');
  if (game.time >= LONGEST_GAME.time) return end(game, goal ? 'lost' : 'finished');
  if (levelEvery && progressOf(game, levelEvery) >= game.level) {
    game.level++;
    game.onEvent?.({ kind: 'level' });
  }
  if (!game.falling && game.time >= game.entersAt) {
    enterNext(game);
    for (const action of game.waiting.splice(0)) act(game, action);
  }
  const { falling, handling } = game;
  const direction = game.directions.at(-1);
  if (!falling) return;
  if (direction && handling.repeatRate === 0 && game.charge >= handling.repeatDelay) {
    while (shift(game, falling, stepOf(direction)));
  }
  if (game.softDropping && handling.softRate === 0) while (fall(game, falling, 1));
}

const isSetting = (action: Action): action is keyof Handling =>
  HANDLING.some((setting) => setting === action);

/** Applies one input at the game's present time, and records it. */
export function input(game: Game, action: Action, value: number): void {
  if (game.phase !== 'playing') return;
  game.inputs.push({ time: game.time, action, value });
  if (isSetting(action)) {
    game.handling[action] = value;
    return;
  }
  if (action === 'left' || action === 'right') {
    const leading = game.directions.at(-1);
    game.directions = game.directions.filter((direction) => direction !== action);
    if (value) game.directions.push(action);
    if (game.directions.at(-1) !== leading) game.charge = Math.max(0, value - 1);
  }
  if (action === 'soft') game.softDropping = value === 1;
  if (value) act(game, action);
  settle(game);
}

export function tap(game: Game, action: Action): void {
  input(game, action, 1);
  if (action === 'left' || action === 'right' || action === 'soft') input(game, action, 0);
}

function repeatShift(game: Game): void {
  const direction = game.directions.at(-1);
  if (!direction) return;
  const { repeatDelay, repeatRate } = game.handling;
  const overdue = ++game.charge - repeatDelay;
  if (game.falling && overdue >= 0 && overdue % repeatRate === 0)
    shift(game, game.falling, stepOf(direction));
}

function pullDown(game: Game, falling: Falling): void {
  const { lock, gravity, fastDelay } = game.rules;
  if (lock && !game.well.fits(falling.piece, 0, 1)) {
    falling.sinceFall = 0;
    if (++falling.resting < lock.delay) return;
    game.lockedAt = game.time;
    return land(game, falling);
  }
  const usual = falling.fast && fastDelay !== undefined ? fastDelay : atLevel(gravity, game.level);
  const delay = game.softDropping ? Math.min(usual, game.handling.softRate) : usual;
  if (++falling.sinceFall >= delay && !fall(game, falling, Number(game.softDropping)))
    land(game, falling);
}

/** Runs the game up to `time`, a millisecond at a time, so that frames make no difference. */
export function advance(game: Game, time: number): void {
  while (game.phase === 'playing' && game.time + 1 <= time) {
    game.time++;
    repeatShift(game);
    if (game.falling) pullDown(game, game.falling);
    settle(game);
  }
}
