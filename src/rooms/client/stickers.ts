import type { EarnedStickers } from '../../core/stickers';
import { isFinished, isPerson, totalsOf } from '../protocol/series';
import type { StoredResults } from './formats';

/** A host earns a sticker for a cup with at least this many people in it. */
const PARTY = 4;

/** Only games with other people count, so computers and bots alone earn nothing. */
export function stickersIn({ series, you, isHost }: StoredResults): EarnedStickers {
  const people = series.players.filter(isPerson).map(({ id }) => id);
  const isRival = (player: number) => player !== you && people.includes(player);
  const rounds = series.rounds.flatMap(({ rows }) => {
    const own = rows.find(({ player }) => player === you);
    const rivals = rows.filter(({ player }) => isRival(player));
    return own && rivals.length > 0 ? [{ own, rivals }] : [];
  });
  const isWholeCup = series.plan.length > 1 && isFinished(series);
  const totals = totalsOf(series);
  const leaders = totals.filter(({ place }) => place === 1).map(({ player }) => player.id);
  return {
    'room-together': rounds.length > 0,
    'room-round': rounds.some(
      ({ own, rivals }) => own.place === 1 && rivals.some(({ place }) => place > 1),
    ),
    'room-cup': isWholeCup && leaders.includes(you) && people.some((id) => !leaders.includes(id)),
    'room-host': isWholeCup && isHost && people.length >= PARTY,
  };
}
