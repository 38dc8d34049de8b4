import { listOf, say, sentences, type Phrase, type Text } from '../../core/language/phrase';
import type { StoredResults } from '../../rooms/client/formats';
import { isFinished, teamTotalsOf, totalsOf, type Series } from '../../rooms/protocol/series';
import { playerIn } from './players';
import { nameOf, teamName } from './texts';

/** With more winners than this, the verdict only counts them. */
const MOST_NAMED = 3;

function victoryOf(names: Text[]): Phrase {
  if (names.length === 1) return say('challenge.lost', { name: names[0] });
  if (names.length > MOST_NAMED) return say('room.manyWin', { count: names.length });
  return say('billiards.golf.shared', { names: listOf(names) });
}

const placesIn = (series: Series) =>
  isFinished(series)
    ? totalsOf(series).map(({ player, place }) => ({ player: player.id, place }))
    : series.rounds[series.rounds.length - 1].rows;

/** Who has won the last round, or the whole series once it is over, and where the player stands in it. */
export function verdictOf({ series, you }: StoredResults): { text: Phrase; isWon: boolean } {
  const playerOf = playerIn(series.players);
  const places = placesIn(series);
  const own = places.find(({ player }) => player === you)?.place;
  const standing = own ? [say('challenge.place', { place: own, count: places.length })] : [];
  const teams = isFinished(series) ? teamTotalsOf(series).filter(({ place }) => place === 1) : [];
  if (teams.length > 0)
    return {
      text: sentences(victoryOf(teams.map(({ team }) => teamName(team))), ...standing),
      isWon: teams.some(({ team }) => team === playerOf(you).team),
    };
  const names = places
    .filter(({ place }) => place === 1)
    .map(({ player }) => nameOf(playerOf(player)));
  const isWon = own === 1;
  if (names.length > 1 && names.length === places.length)
    return { text: say('challenge.drawn'), isWon: false };
  // In a round of matches, each pair has its own winner.
  if (isWon && (names.length === 1 || series.plan[0] === 'billiards-match'))
    return { text: say('challenge.won'), isWon };
  return { text: sentences(victoryOf(names), ...standing), isWon };
}
