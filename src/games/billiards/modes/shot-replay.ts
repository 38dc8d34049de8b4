import type { Replay } from '../../../session/replay/replay';
import type { Shot } from '../rules/physics/shot';
import { Simulation } from '../rules/physics/simulation';
import { rememberShot, type Round } from '../rules/round/round';

/** The milliseconds for which the turtles rest before each shot. */
const PAUSE = 500;

/** Every move is a shot, except for golf's step to the next hole. */
export type TableMove = Shot | 'nextHole';

export type LoggedShots<State> = Pick<
  Replay<unknown, State, TableMove>,
  'log' | 'firstMove' | 'after'
>;

/** Shows the shots of a replay one after another, each in a simulation that the scene runs. */
export class ShotReplay<State> {
  readonly simulation = new Simulation();
  private nextMove = this.replay.firstMove;
  private rested = 0;
  private started?: { round: Round; shot: Shot };

  constructor(
    private readonly replay: LoggedShots<State>,
    private readonly roundOf: (state: State) => Round,
    { startsAtOnce }: { startsAtOnce: boolean },
  ) {
    const { layout, positions } = roundOf(replay.after(replay.firstMove).state);
    this.simulation.load(layout, positions);
    if (startsAtOnce) this.startNextShot();
  }

  /** Call this for each frame in which the turtles are at rest. Returns false once the replay is over. */
  rest(elapsed: number): boolean {
    if (this.nextMove >= this.replay.log.moves.length) return false;
    this.rested += elapsed;
    return this.rested < PAUSE || this.startNextShot();
  }

  private startNextShot(): boolean {
    const { replay, simulation, started } = this;
    if (started) rememberShot(started.round, started.shot, simulation);
    this.rested = 0;
    while (this.nextMove < replay.log.moves.length) {
      const { moves, state } = replay.after(this.nextMove);
      // The rules have refused a move, so the replay ends there.
      if (moves.length < this.nextMove) return false;
      const { move } = replay.log.moves[this.nextMove++];
      if (move === 'nextHole') continue;
      const round = this.roundOf(state);
      simulation.load(round.layout, round.positions).shoot(move);
      this.started = { round, shot: move };
      return true;
    }
    return false;
  }
}
