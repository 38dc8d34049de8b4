import { range } from '../../core/geometry';
import { canPlay } from '../protocol/bots';
import type { RoomSettings } from '../protocol/client-messages';
import type { RoomGameId } from '../protocol/room-game';
import type { Series } from '../protocol/series';
import type { Recording } from '../protocol/server-messages';
import type { Network } from './network';
import { REFEREES } from './referees';
import { Round } from './round';
import { fillTeams, isPresent, type Seat } from './seats';

/** Neighbours in a round's list meet in a match. So those who are here come first, and the teams take turns. */
function inPairingOrder(seats: Seat[]): Seat[] {
  const takingTurns = (group: Seat[]) => {
    const turnOf = (seat: Seat) => group.filter(({ team }) => team === seat.team).indexOf(seat);
    return [...group].sort((a, b) => turnOf(a) - turnOf(b) || (a.team ?? 0) - (b.team ?? 0));
  };
  return [true, false].flatMap((isHere) =>
    takingTurns(seats.filter((seat) => isPresent(seat) === isHere)),
  );
}

/** A cup or a single round as it is played: what comes next, who has taken part, and the finished rounds. */
export class SeriesPlay {
  readonly date = this.network.date();
  readonly id = `${this.date}-${this.code}`;
  readonly players = new Set<Seat>();
  readonly rounds: Series['rounds'] = [];
  readonly recordings: Recording[] = [];
  /** The computers that make up the numbers, as in a battle of one. They stay the same throughout a cup. */
  private readonly standIns: Seat[] = [];

  constructor(
    private readonly network: Network,
    private readonly code: string,
    private readonly settings: RoomSettings,
    readonly plan: RoomGameId[],
  ) {}

  get isFinished(): boolean {
    return this.rounds.length >= this.plan.length;
  }

  nextRound(id: number, seated: Seat[], newComputer: () => Seat): Round {
    const { network, settings, standIns } = this;
    const game = this.plan[this.rounds.length];
    const able = seated.filter((seat) => canPlay(seat, game, settings));
    // If all who could play this round have left during a cup, a computer plays it, and the cup goes on.
    const players = able.length > 0 ? able : [newComputer()];
    const random = network.freshRandom();
    const lacking = (REFEREES[game].boardsFor?.(players.length) ?? 0) - players.length;
    const extra = range(Math.max(0, lacking)).map((index) => (standIns[index] ??= newComputer()));
    fillTeams([...players, ...extra], settings.teams);
    const seats = inPairingOrder([...random.shuffle([...players]), ...extra]);
    for (const seat of seats) this.players.add(seat);
    return new Round({ id, game, seats, settings, random, now: network.now() });
  }

  finish(round: Round): void {
    round.settle();
    const recording = round.recording();
    this.recordings.push(recording);
    this.rounds.push({ id: round.id, game: recording.game, rows: round.rows() });
  }
}
