import { computed, signal } from '@preact/signals';
import { say, sentences } from '../../../core/language/phrase';
import type { Host } from '../../../session/host';
import type { RoomMode, RoomSeat } from '../../room-entry';
import type { Cell, Maze } from '../rules/maze';
import { LONGEST_MOVE } from '../rules/room/race';
import { currentCell, type Walk, type WalkMove } from '../rules/walk/rules';
import { exitsOf, glide, stepsTo } from '../rules/walk/steering';
import { describeExits } from './spoken';

export class RoomRaceMode implements RoomMode {
  readonly session = this.seat.session;
  readonly shown = computed(() => this.session.state);
  readonly shortest = computed(() => this.session.state.shortest);
  /** There are no hints in a room. */
  readonly hint = signal(undefined);

  constructor(
    private readonly host: Host,
    private readonly seat: RoomSeat<Maze, Walk, WalkMove>,
  ) {}

  /** The other walkers, each with every cell that it has stepped on. */
  rivals() {
    const { round, playerAt } = this.seat;
    return round.changes
      .watch(round.boards)
      .filter((board) => board !== round.confirmed)
      .map((board) => ({ ...playerAt(board.setup.index), trail: board.at().state.trail }));
  }

  announcePlace(): void {
    this.host.announce(this.describe());
  }

  go(direction: number): { isBlocked: boolean } {
    const { state, isRunning } = this.session;
    const cells = glide(state.maze, currentCell(state), direction);
    const isBlocked = cells.length === 0 && isRunning;
    if (isBlocked) {
      this.host.playSound('thud', { volume: 0.6 });
      this.host.announce(sentences(say('maze.spokenWall'), this.describe()));
    } else this.walk(cells);
    return { isBlocked };
  }

  dragTo(cell: Cell): void {
    const { state } = this.session;
    this.walk(stepsTo(state.maze, currentCell(state), cell));
  }

  private walk(cells: Cell[]): void {
    for (let from = 0; from < cells.length; from += LONGEST_MOVE)
      if (!this.session.move(cells.slice(from, from + LONGEST_MOVE))) return;
    if (cells.length > 0 && !this.session.isOver) this.announcePlace();
  }

  private describe() {
    const { state } = this.session;
    return describeExits(state.maze, currentCell(state), exitsOf(state.maze, currentCell(state)));
  }
}
