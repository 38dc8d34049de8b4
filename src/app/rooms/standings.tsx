import { numeral, say } from '../../core/language/phrase';
import { t } from '../../platform/language';
import type { Figure } from '../../rooms/protocol/room-game';
import { pointsFor, teamTotalsOf } from '../../rooms/protocol/series';
import { Face } from '../faces/face';
import { TeamTag, Who } from './players';
import { colourOf, figureText, nameOf, shortFigure } from './texts';
import type { LiveRow } from './watching';

/** The leaders, and the player's own row in the last line if it is not among them. */
function leadersWith(rows: LiveRow[], you: number | undefined, most: number): LiveRow[] {
  const own = rows.slice(most).filter(({ player }) => player.id === you);
  return [...rows.slice(0, most - own.length), ...own];
}

/** Without these second figures, a player's place would seem to contradict their first one. */
const explainsPlace = ([unit]: Figure) => unit === 'mines' || unit === 'lastHole';

/** The places during a round, each with a bar of its progress. */
export function Standings({ rows, you, most }: { rows: LiveRow[]; you?: number; most: number }) {
  return (
    <ol class="standings" aria-label={t(say('room.standings'))}>
      {leadersWith(rows, you, most).map(({ player, place, figures, progress }) => (
        <li
          key={player.id}
          data-player={player.id}
          class={player.id === you ? 'own' : undefined}
          style={{ '--progress': progress, '--colour': colourOf(player) }}
        >
          <b class="place">{place}</b>
          <Who player={player} />
          <b class="figure">{t(shortFigure(figures[0]))}</b>
          {figures
            .slice(1)
            .filter(explainsPlace)
            .map((figure) => (
              <small key={figure[0]}>{t(figureText(figure))}</small>
            ))}
        </li>
      ))}
    </ol>
  );
}

/** Each team's average points, if the round ended now. */
export function TeamScores({ rows }: { rows: LiveRow[] }) {
  const teams = teamTotalsOf({
    players: rows.map(({ player }) => player),
    rounds: [
      {
        rows: rows.map(({ player, beaten }) => ({ player: player.id, points: pointsFor(beaten) })),
      },
    ],
  });
  return teams.length === 0 ? null : (
    <p class="team-scores">
      {teams.map(({ team, points }) => (
        <span key={team}>
          <TeamTag team={team} /> <b>{t(numeral(points, 1))}</b>
        </span>
      ))}
    </p>
  );
}

const MOST_ON_TRACK = 8;

/** The standings in one line, for a phone: faces that run along a track. */
export function Track({ rows, you }: { rows: LiveRow[]; you?: number }) {
  const runners = leadersWith(rows, you, MOST_ON_TRACK).sort((a, b) => a.player.id - b.player.id);
  return (
    <div class="track" aria-hidden="true">
      {runners.map(({ player, progress }) => (
        <span
          key={player.id}
          title={nameOf(player)}
          class={player.id === you ? 'own' : undefined}
          style={{ '--progress': progress }}
        >
          <Face face={player.face} />
        </span>
      ))}
    </div>
  );
}
