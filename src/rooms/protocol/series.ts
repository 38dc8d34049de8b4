// A series is what the host starts: a cup, or a single round. This file has its results, and how they are scored.
import * as v from 'valibot';
import { sum } from '../../core/lists';
import { count, integerIn } from '../../core/limits';
import { FACE, LONGEST_PLAYER_NAME } from '../../storage/formats';
import { BOT_GAME_IDS } from './bots';
import { ROOM_GAME_IDS, UNITS, type Standing } from './room-game';

export const MOST_TEAMS = 4;

export const gameIdSchema = v.picklist(ROOM_GAME_IDS);
export const nameSchema = v.pipe(v.string(), v.maxLength(LONGEST_PLAYER_NAME));

export const playerSchema = v.object({
  id: count,
  /** A player without a name is called by their face and their id. */
  name: nameSchema,
  face: integerIn(FACE),
  isComputer: v.optional(v.boolean()),
  /** The game that this player plays, if it is someone's program. */
  bot: v.optional(v.picklist(BOT_GAME_IDS)),
  team: v.optional(integerIn({ min: 0, max: MOST_TEAMS - 1 })),
});

const rowSchema = v.object({
  player: count,
  place: count,
  points: count,
  figures: v.pipe(v.array(v.tuple([v.picklist(UNITS), count])), v.minLength(1), v.maxLength(2)),
});

export const seriesSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  /** Milliseconds since 1970. */
  date: integerIn({ min: 0, max: 8e15 }),
  plan: v.pipe(v.array(gameIdSchema), v.minLength(1), v.maxLength(ROOM_GAME_IDS.length)),
  /** Everyone who has had a board in it. */
  players: v.array(playerSchema),
  /** The finished rounds, each with its rows from the first place down. */
  rounds: v.array(v.object({ id: count, game: gameIdSchema, rows: v.array(rowSchema) })),
});

export type Player = v.InferOutput<typeof playerSchema>;
export type Row = v.InferOutput<typeof rowSchema>;
export type Series = v.InferOutput<typeof seriesSchema>;

export const isPerson = ({ isComputer, bot }: Player) => !isComputer && !bot;

export const isFinished = ({ plan, rounds }: Series) => rounds.length >= plan.length;

function compareRanks(a: number[], b: number[]): number {
  const differing = a.findIndex((value, index) => value !== b[index]);
  return differing < 0 ? 0 : b[differing] - a[differing];
}

/** Sorts the best first. Equals share a place, and `beaten` counts those who are behind. */
export function placed<Item>(items: Item[], rankOf: (item: Item) => number[]) {
  const sorted = items
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((a, b) => compareRanks(a.rank, b.rank));
  return sorted.map(({ item, rank }) => ({
    ...item,
    place: 1 + sorted.findIndex((other) => compareRanks(other.rank, rank) === 0),
    beaten: sorted.filter((other) => compareRanks(other.rank, rank) > 0).length,
  }));
}

/** A round gives each player one point, and one more for each player behind them. */
export const pointsFor = (beaten: number) => 1 + beaten;

export const rowsOf = (standings: (Standing & { player: number })[]): Row[] =>
  placed(standings, ({ rank }) => rank).map(({ player, place, beaten, figures }) => ({
    player,
    place,
    points: pointsFor(beaten),
    figures,
  }));

/** The players by their points. Of two with equal points, the one who has won more rounds is ahead. */
export function totalsOf({ players, rounds }: Series) {
  const rows = rounds.flatMap((round) => round.rows);
  const totals = players.flatMap((player) => {
    const own = rows.filter((row) => row.player === player.id);
    const points = sum(own.map((row) => row.points));
    const wins = own.filter(({ place }) => place === 1).length;
    return own.length > 0 ? [{ player, points, wins }] : [];
  });
  return placed(totals, ({ points, wins }) => [points, wins]);
}

/** In each round a team gets the average of its players' points, so that a larger team has no advantage. */
export function teamTotalsOf({
  players,
  rounds,
}: {
  players: Player[];
  rounds: { rows: Pick<Row, 'player' | 'points'>[] }[];
}) {
  const teams = new Set(players.flatMap(({ team }) => team ?? []));
  const totals = [...teams].sort().map((team) => {
    const members = new Set(players.filter((each) => each.team === team).map(({ id }) => id));
    const averages = rounds.map(({ rows }) => {
      const points = rows.filter(({ player }) => members.has(player)).map((row) => row.points);
      return sum(points) / Math.max(1, points.length);
    });
    return { team, points: Math.round(10 * sum(averages)) / 10 };
  });
  return placed(totals, ({ points }) => [points]);
}
