import { joined, numeral, say, type Text } from '../../core/language/phrase';
import { csvFileOf } from '../../core/text/csv';
import { language, t } from '../../platform/language';
import type { Figure } from '../../rooms/protocol/room-game';
import { totalsOf, type Player, type Row, type Series } from '../../rooms/protocol/series';
import { gameName } from './games';
import { figureText, figureTexts, kindOf, nameOf, teamName } from './texts';

const numberOf = ([unit, value]: Figure) =>
  unit === 'time' ? Math.floor(value / 10) / 100 : value;

/** A spreadsheet would take "1:05" for a time of day. */
const wordsOf = (figure: Figure) =>
  figure[0] === 'time'
    ? say('result.seconds', { seconds: numeral(numberOf(figure), 2) })
    : figureText(figure);

const cellsOf = ({ place, points, figures }: Row) => [
  place,
  points,
  numberOf(figures[0]),
  t(joined(figureTexts(figures, wordsOf), ' · ')),
];

function markedName(player: Player): string {
  const kind = kindOf(player);
  return kind ? `${nameOf(player)} (${t(kind)})` : nameOf(player);
}

/** One row for each player, with their total and then four columns for each round. */
export function csvOfSeries(series: Series): string {
  const hasTeams = series.players.some(({ team }) => team !== undefined);
  const ifTeams = (cell: Text) => (hasTeams ? [t(cell)] : []);
  const columns = [say('room.place'), say('room.points'), say('room.result'), say('room.inWords')];
  const head = [
    t(say('room.place')),
    t(say('room.name')),
    ...ifTeams(say('room.teamColumn')),
    t(say('room.points')),
    ...series.rounds.flatMap(({ game }) =>
      columns.map((column) => t(joined([gameName(game), column], ': '))),
    ),
  ];
  const rows = totalsOf(series).map(({ player, place, points }) => [
    place,
    markedName(player),
    ...ifTeams(player.team === undefined ? '' : teamName(player.team)),
    points,
    ...series.rounds.flatMap(({ rows: all }) => {
      const row = all.find((each) => each.player === player.id);
      return row ? cellsOf(row) : columns.map(() => '');
    }),
  ]);
  return csvFileOf([head, ...rows], language.value);
}
