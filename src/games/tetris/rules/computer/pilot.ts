import type { Random } from '../../../../core/random';
import { input, tap } from '../play/game';
import type { Attack } from '../modes';
import type { Piece } from '../pieces/pieces';
import { afterKey, routeTo, type Key } from '../pieces/routes';
import type { Falling, Game } from '../play/state';
import type { Opponent } from './opponents';
import { sightOf, type Plan, type Problem } from './search';

/** Solves a problem, now or later. */
export type Think = (problem: Problem, deliver: (plan: Plan | undefined) => void) => void;

const HELD = { farLeft: 'left', farRight: 'right', soft: 'soft' } as const;

/** The keys that are left for one piece. They hold while the piece is at `from`. */
interface Task {
  game: Game;
  number: number;
  plan?: Plan;
  from?: Piece;
}

/** A computer player's hands: it presses a player's keys, one at a time. */
export class Pilot {
  private task?: Task;
  private readyAt = 0;

  constructor(
    private readonly opponent: Opponent,
    private readonly attack: Attack,
    private readonly random: Random,
    private readonly think: Think,
  ) {}

  /** Call for every millisecond of its game. */
  step(game: Game): void {
    const { falling } = game;
    if (!falling) return;
    const isNew = this.task?.game !== game || this.task.number !== game.piecesPlaced;
    if (!this.letGo(game, falling, isNew)) return;
    if (isNew) this.look(game, falling);
    else if (this.task?.plan && game.time >= this.readyAt)
      this.press(this.task, this.task.plan, falling);
  }

  private wait({ time }: Game, milliseconds: number): void {
    this.readyAt = time + milliseconds * this.random.between(0.6, 1.4);
  }

  /** Lets a held key go once the piece has stopped. Says whether the hand is free. */
  private letGo(game: Game, { piece }: Falling, isNew: boolean): boolean {
    const held = game.softDropping ? 'soft' : game.directions.at(0);
    if (!held) return true;
    if (!isNew && afterKey(game.well, piece, held)) return false;
    input(game, held, 0);
    return true;
  }

  private look(game: Game, falling: Falling): void {
    const task: Task = (this.task = { game, number: game.piecesPlaced, from: falling.piece });
    const { mind, thinking } = this.opponent;
    this.wait(game, thinking);
    const seed = this.random.below(2 ** 31);
    this.think(
      { sight: sightOf(game, falling), mind, attack: this.attack, seed },
      (plan) => (task.plan = plan),
    );
  }

  private press(task: Task, plan: Plan, falling: Falling): void {
    const { game, from } = task;
    this.wait(game, this.opponent.keying);
    if (plan.holds) {
      tap(game, 'hold');
      Object.assign(task, { plan: { ...plan, holds: false }, from: game.falling?.piece });
      return;
    }
    // Gravity may have moved the piece.
    const isOnCourse = from?.x === falling.piece.x && from.y === falling.piece.y;
    const keys = isOnCourse ? plan.keys : routeTo(game.well, falling, plan)?.keys;
    if (!keys) return this.look(game, falling);
    const key: Key | undefined = keys.at(0);
    if (!key) return tap(game, 'drop');
    task.plan = { ...plan, keys: keys.slice(1) };
    task.from = afterKey(game.well, falling.piece, key)?.piece;
    if (key === 'farLeft' || key === 'farRight' || key === 'soft') input(game, HELD[key], 1);
    else tap(game, key);
  }
}
