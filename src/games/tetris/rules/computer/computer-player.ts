import type { Random } from '../../../../core/random';
import type { Attack } from '../config';
import type { Piece } from '../pieces/pieces';
import { afterKey, routeTo, type Key } from '../pieces/routes';
import { tapOf } from '../play/inputs';
import type { Action, Falling, Input, Playfield } from '../play/playfield';
import type { Opponent } from './opponents';
import { observe, type Plan, type Problem } from './search';

/** Finds a plan and passes it to `deliver`, either at once or later from a worker. */
export type Think = (problem: Problem, deliver: (plan: Plan | undefined) => void) => void;

const HELD = { farLeft: 'left', farRight: 'right', soft: 'soft' } as const;

/** The work on one piece. The plan's remaining keys are right only while the piece is at `from`. */
interface Task {
  field: Playfield;
  pieceNumber: number;
  plan?: Plan;
  from?: Piece;
}

/** Plays by the same inputs as a person, one key at a time and at its opponent's pace. */
export class ComputerPlayer {
  private task?: Task;
  private readyAt = 0;

  constructor(
    private readonly opponent: Opponent,
    private readonly attack: Attack,
    private readonly random: Random,
    private readonly think: Think,
    private readonly send: (input: Input) => void,
  ) {}

  /** Call this for every millisecond of play. */
  step(field: Playfield): void {
    const { falling } = field;
    if (!falling) return;
    const isNew = this.task?.field !== field || this.task.pieceNumber !== field.piecesPlaced;
    if (!this.releaseHeldKey(field, falling, isNew)) return;
    if (isNew) this.startTask(field, falling);
    else if (this.task?.plan && field.time >= this.readyAt)
      this.press(this.task, this.task.plan, falling);
  }

  private wait({ time }: Playfield, milliseconds: number): void {
    this.readyAt = time + milliseconds * this.random.between(0.6, 1.4);
  }

  /** Releases a held key once the piece has stopped. Returns whether no key is down any more. */
  private releaseHeldKey(field: Playfield, { piece }: Falling, isNew: boolean): boolean {
    const held = field.softDropping ? 'soft' : field.directions.at(0);
    if (!held) return true;
    if (!isNew && afterKey(field.well, piece, held)) return false;
    this.send({ action: held, value: 0 });
    return true;
  }

  private startTask(field: Playfield, falling: Falling): void {
    const task: Task = (this.task = {
      field,
      pieceNumber: field.piecesPlaced,
      from: falling.piece,
    });
    const { strategy, thinkingTime } = this.opponent;
    this.wait(field, thinkingTime);
    const seed = this.random.below(2 ** 31);
    this.think(
      { observation: observe(field, falling), strategy, attack: this.attack, seed },
      (plan) => (task.plan = plan),
    );
  }

  private press(task: Task, plan: Plan, falling: Falling): void {
    const { field, from } = task;
    this.wait(field, this.opponent.keyTime);
    if (plan.holds) {
      this.tap('hold');
      Object.assign(task, { plan: { ...plan, holds: false }, from: field.falling?.piece });
      return;
    }
    // Gravity may have moved the piece.
    const isOnCourse = from?.x === falling.piece.x && from.y === falling.piece.y;
    const keys = isOnCourse ? plan.keys : routeTo(field.well, falling, plan)?.keys;
    if (!keys) return this.startTask(field, falling);
    const key: Key | undefined = keys.at(0);
    if (!key) return this.tap('drop');
    task.plan = { ...plan, keys: keys.slice(1) };
    task.from = afterKey(field.well, falling.piece, key)?.piece;
    if (key === 'farLeft' || key === 'farRight' || key === 'soft')
      this.send({ action: HELD[key], value: 1 });
    else this.tap(key);
  }

  private tap(action: Action): void {
    tapOf(action).forEach((input) => this.send(input));
  }
}
