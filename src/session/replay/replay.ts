import type { Emitter } from '../../core/emitter';
import type { Game, SavedGame } from '../../engine/move-log';
import { copyOf } from '../../engine/play';
import { takeEvents, type EventOf, type Rules } from '../../engine/rules';
import { Seeker, type Moment } from '../../engine/seeker';
import { Changes } from '../changes';
import type { Host } from '../host';

/** The milliseconds that one seek may take of a frame. A longer one goes on in the next frames. */
const WORK_PER_FRAME = 12;
/** A jump of more milliseconds than this is a seek, and what happened on the way is not shown. */
const LONGEST_SHOWN_JUMP = 1000;

export interface ReplayOptions<State> {
  /** The index of the move that the replay begins with. */
  firstMove?: number;
  /** The replay shows moves that were made elsewhere, and the result waits for it. */
  isCatchUp?: boolean;
  events?: Emitter<EventOf<State>>;
}

/** A logged game at any moment, for watching it or racing its ghost. It never holds up the page. */
export class Replay<Setup, State, Move> {
  readonly firstMove = this.options.firstMove ?? 0;
  readonly isCatchUp = this.options.isCatchUp ?? false;
  private readonly seeker = new Seeker(this.rules, this.log);
  private readonly changes = new Changes();
  private snapshot?: Game<Setup, State, Move>;
  private isBehind = false;

  constructor(
    private readonly host: Pick<Host, 'now' | 'after'>,
    private readonly rules: Rules<Setup, State, Move>,
    readonly log: SavedGame<Setup, State, Move>,
    private readonly options: ReplayOptions<State> = {},
  ) {}

  /** The game at a time. While a long seek is under way it is an earlier one, and the reader is drawn again. */
  at(time: number): Game<Setup, State, Move> {
    return this.seek({ time: Math.floor(time), moves: Infinity });
  }

  /** As `at`, after so many moves. The length of the result's `moves` tells whether it is there yet. */
  after(moves: number): Game<Setup, State, Move> {
    return this.seek({ time: this.log.moves[moves - 1]?.time ?? 0, moves });
  }

  private seek(moment: Moment): Game<Setup, State, Move> {
    const { host, seeker } = this;
    const deadline = host.now() + WORK_PER_FRAME;
    const jump = moment.time - seeker.game.time;
    const isThere = seeker.seek(moment, () => host.now() < deadline);
    const events = takeEvents(seeker.game.state);
    if (jump >= 0 && jump <= LONGEST_SHOWN_JUMP)
      for (const event of events) this.options.events?.emit(event);
    if (!isThere && !this.isBehind) {
      this.isBehind = true;
      host.after(0, () => {
        this.isBehind = false;
        this.changes.notify();
      });
    }
    return this.changes.watch(this.present());
  }

  /** A turn-based game is the same object until another move is made, so that scenes can compare the two. */
  private present(): Game<Setup, State, Move> {
    const { game } = this.seeker;
    if (this.rules.realTime) return { ...game };
    if (this.snapshot?.moves.length !== game.moves.length) this.snapshot = copyOf(this.rules, game);
    return this.snapshot;
  }
}

/** The log of a game without a clock, with a time for each move. `pace` gives the milliseconds that a move takes. */
export function paced<Setup, State, Move>(
  log: SavedGame<Setup, State, Move>,
  pace: (move: Move) => number,
): SavedGame<Setup, State, Move> {
  let time = 0;
  const moves = log.moves.map(({ move }) => ({ move, time: (time += pace(move)) }));
  return { ...log, moves, time };
}
