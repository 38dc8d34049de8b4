import { range } from '../../core/geometry';
import { visible } from '../../core/text/invisible';
import { FACE_COUNT, LONGEST_PLAYER_NAME } from '../../storage/formats';
import { withOwnNames } from '../../storage/merge';
import type { Hello } from '../protocol/client-messages';
import { RATES, TIMES } from '../protocol/limits';
import type { Player } from '../protocol/series';
import type { Connection } from './network';
import { RateLimiter } from './rate-limiter';

export interface Seat extends Player {
  /** A computer has none. */
  secret?: string;
  connection?: Connection;
  /** When the connection was lost. It is minus infinity for a player who has left for good. */
  lostAt: number;
  returns: RateLimiter;
}

export const isPresent = (seat: Seat) => seat.isComputer === true || seat.connection !== undefined;

export const isAway = (seat: Seat, now: number) =>
  !isPresent(seat) && now - seat.lostAt > TIMES.away;

/** Who sits in a room, under which name and in which team. The first seat is the host's. */
export class Seats {
  all: Seat[] = [];
  private lastId = 0;

  get host(): Seat {
    return this.all[0];
  }

  get computerCount(): number {
    return this.all.filter(({ isComputer }) => isComputer).length;
  }

  /** A name that is taken gets a number. Someone who has left gets their `earlier` seat back, with its points. */
  addPerson(
    { secret, name: typed, face, bot }: Pick<Hello, 'secret' | 'name' | 'face' | 'bot'>,
    earlier?: Seat,
  ): Seat {
    const cleaned = visible(typed.replace(/\s+/g, ' ')).trim();
    const named = withOwnNames<{ name: string }>(
      this.all,
      [{ name: cleaned }],
      LONGEST_PLAYER_NAME,
    );
    const name = cleaned && named[this.all.length].name;
    return this.seat(Object.assign(earlier ?? this.newSeat(), { secret, name, face, bot }));
  }

  addComputer(): Seat {
    return this.seat(this.newComputer());
  }

  /** A computer that has no seat in the room yet. It wears a face that the fewest others have. */
  newComputer(): Seat {
    const wearers = (face: number) => this.all.filter((seat) => seat.face === face).length;
    const [face] = range(FACE_COUNT).sort((a, b) => wearers(a) - wearers(b) || b - a);
    return { ...this.newSeat(), isComputer: true, face };
  }

  remove(seat: Seat): void {
    this.all = this.all.filter((other) => other !== seat);
    Object.assign(seat, { connection: undefined, lostAt: -Infinity });
  }

  private newSeat(): Seat {
    const returns = new RateLimiter(RATES.returns);
    return { id: ++this.lastId, name: '', face: 0, lostAt: 0, returns };
  }

  private seat(seat: Seat): Seat {
    this.all.push(seat);
    return seat;
  }
}

/** Puts each player who has no team into the smallest one. With one team, nobody has any. */
export function fillTeams(players: Seat[], teams: number): void {
  if (teams < 2) return;
  const sizeOf = (team: number) => players.filter((seat) => seat.team === team).length;
  for (const seat of players) seat.team ??= range(teams).sort((a, b) => sizeOf(a) - sizeOf(b))[0];
}
