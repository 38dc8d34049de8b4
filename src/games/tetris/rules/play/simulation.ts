// How a playfield answers inputs and the passing of time.
import { atLevel, LONGEST_GAME, type ModeConfig } from '../config';
import type { Deal } from '../pieces/deal';
import { Well } from '../pieces/well';
import { USUAL_HANDLING } from './inputs';
import { end, enterNext, fall, hardDrop, hold, land, shift, turn } from './piece-motion';
import { isHandling, type Action, type Falling, type Input, type Playfield } from './playfield';

const QUARTER_TURNS = { turn: 1, turnBack: -1, flip: 2 } as const;

/** `initial` overrides the usual start. Practice uses it to begin with a pile. */
export function newPlayfield(
  config: ModeConfig,
  deal: Deal,
  initial?: Partial<Playfield>,
): Playfield {
  const level = config.firstLevel ?? 1;
  const field: Playfield = {
    config,
    deal,

    well: new Well(config, config.hiddenRows),
    time: 0,
    phase: 'playing',
    entersAt: 0,
    waiting: [],
    mayHold: false,
    // The guard is off until an input sets it, so that replays from before the guard still play the same.
    handling: { ...USUAL_HANDLING, dropGuard: 0 },
    directions: [],
    charge: 0,
    softDropping: false,
    piecesTaken: 0,
    piecesPlaced: 0,
    rubbleRows: 0,
    rubbleAt: config.rubble ? atLevel(config.rubble, level) : 0,
    score: 0,
    rows: 0,
    level,
    splits: [],
    streak: 0,
    lastWasHard: false,
    lockedAt: -Infinity,
    incoming: [],
    outgoing: [],
    attackMade: 0,
    highlights: { rows: 0, spinRows: 0, plainRows: 0, combo: 0 },
    events: [],
    ...initial,
  };
  enterNext(field);
  return field;
}

const stepOf = (direction: 'left' | 'right') => (direction === 'left' ? -1 : 1);

function act(field: Playfield, action: Action): void {
  const { falling } = field;
  if (!falling) {
    // Other presses wait for the next piece. A drop does not, since the player has not seen that piece yet.
    if (action !== 'drop') field.waiting.push(action);
  } else if (action === 'left' || action === 'right') shift(field, falling, stepOf(action));
  else if (action === 'turn' || action === 'turnBack' || action === 'flip')
    turn(field, falling, QUARTER_TURNS[action]);
  else if (action === 'soft' || action === 'down') fall(field, falling, 1);
  else if (action === 'fast') falling.fast = true;
  else if (action === 'drop' && field.time - field.lockedAt >= field.handling.dropGuard)
    hardDrop(field, falling);
  else if (action === 'hold') hold(field, falling);
}

function progressOf(field: Playfield, measure: { rows: number } | { time: number }): number {
  return 'rows' in measure ? field.rows / measure.rows : field.time / measure.time;
}

/** Checks the goal and the level, brings in the next piece, and carries out the repeats that are set to be instant. */
function afterChange(field: Playfield): void {
  const { goal, levelEvery, firstLevel = 1 } = field.config;
  if (field.phase !== 'playing') return;
  if (goal && progressOf(field, goal) >= 1) return end(field, 'finished');
  if (field.time >= LONGEST_GAME.time || field.piecesPlaced >= LONGEST_GAME.pieces)
    return end(field, goal ? 'lost' : 'finished');
  if (levelEvery && progressOf(field, levelEvery) >= field.level - firstLevel + 1) {
    field.level++;
    field.events.push({ kind: 'level' });
  }
  if (!field.falling && field.time >= field.entersAt) {
    enterNext(field);
    for (const action of field.waiting.splice(0)) act(field, action);
  }
  const { falling, handling } = field;
  const direction = field.directions.at(-1);
  if (!falling) return;
  if (direction && handling.repeatRate === 0 && field.charge >= handling.repeatDelay) {
    while (shift(field, falling, stepOf(direction)));
  }
  if (field.softDropping && handling.softRate === 0) while (fall(field, falling, 1));
}

/** Applies one input at the playfield's present time. `isLegal` says whether a player could make it. */
export function applyInput(field: Playfield, { action, value }: Input): void {
  if (field.phase !== 'playing') return;

  if (isHandling(action)) {
    field.handling[action] = value;
    return;
  }
  if (action === 'left' || action === 'right') {
    const leading = field.directions.at(-1);
    field.directions = field.directions.filter((direction) => direction !== action);
    if (value) field.directions.push(action);
    if (field.directions.at(-1) !== leading) field.charge = Math.max(0, value - 1);
  }
  if (action === 'soft') field.softDropping = value === 1;
  if (value) act(field, action);
  afterChange(field);
}

function repeatShift(field: Playfield): void {
  const direction = field.directions.at(-1);
  if (!direction) return;
  const { repeatDelay, repeatRate } = field.handling;
  const overdue = ++field.charge - repeatDelay;
  if (field.falling && overdue >= 0 && overdue % repeatRate === 0)
    shift(field, field.falling, stepOf(direction));
}

function pullDown(field: Playfield, falling: Falling): void {
  const { lock, gravity, fastDelay } = field.config;
  if (lock && !field.well.fits(falling.piece, 0, 1)) {
    falling.sinceFall = 0;
    if (++falling.resting < lock.delay) return;
    field.lockedAt = field.time;
    land(field, falling);
    return;
  }
  const usual = falling.fast && fastDelay !== undefined ? fastDelay : atLevel(gravity, field.level);
  const delay = field.softDropping ? Math.min(usual, field.handling.softRate) : usual;
  if (++falling.sinceFall >= delay && !fall(field, falling, Number(field.softDropping)))
    land(field, falling);
}

/** Runs the game up to `time`, a millisecond at a time, so that frames make no difference. */
export function advance(field: Playfield, time: number): void {
  while (field.phase === 'playing' && field.time + 1 <= time) {
    field.time++;
    repeatShift(field);
    if (field.falling) pullDown(field, field.falling);
    afterChange(field);
  }
}

/**
 * The part of a playfield that its hash covers. A replay knows more of the deal than the game did at that time, and
 * the splits make no difference to the play.
 */
export const withoutDeal = (field: Playfield) => ({ ...field, deal: undefined, splits: undefined });
