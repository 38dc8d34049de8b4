// The results of a round, the points of a cup, and its podium.
import { useSignal } from '@preact/signals';
import { range } from '../../core/geometry';
import { numeral, say } from '../../core/language/phrase';
import { download } from '../../platform/files';
import { t } from '../../platform/language';
import { palette } from '../../platform/theme';
import type { StoredResults } from '../../rooms/client/formats';
import { isFinished, teamTotalsOf, totalsOf, type Series } from '../../rooms/protocol/series';
import { Button } from '../../ui/buttons';
import { BareSelect } from '../../ui/fields';
import { Note } from '../../ui/layout';
import { warn } from '../../ui/notice';
import { Face } from '../faces/face';
import { csvOfSeries } from './csv';
import { gameName, scoringRules } from './games';
import { shownReplay } from './overlays';
import { playerIn, TeamTag, Who } from './players';
import { figureTexts, nameOf } from './texts';
import { archive } from './visit';

const pointsText = (count: number) => t(say('result.amount.score', { count }));

/** A step of the podium shows at most this many of those who share its place. */
const MOST_ON_STEP = 3;
const CONFETTI = 28;

function Podium({ series }: { series: Series }) {
  const totals = totalsOf(series);
  const { crayons } = palette.value;
  return (
    <div class="podium">
      {[2, 1, 3].map((place) => {
        const here = totals.filter((total) => total.place === place);
        if (here.length === 0) return null;
        const shown = here.slice(0, MOST_ON_STEP).map(({ player }) => player);
        return (
          <div key={place} data-place={place} style={{ '--sharers': shown.length }}>
            <span class="faces-row">
              {shown.map(({ id, face }) => (
                <Face key={id} face={face} />
              ))}
            </span>
            <strong>
              {shown.map((player) => (
                <bdi key={player.id}>{nameOf(player)}</bdi>
              ))}
              {here.length > shown.length && `+${here.length - shown.length}`}
            </strong>
            <b>{place}</b>
          </div>
        );
      })}
      {range(CONFETTI).map((index) => (
        <i
          key={index}
          style={{
            '--at': ((index * 11) % CONFETTI) / CONFETTI,
            '--wait': index % 7,
            background: crayons[index % crayons.length],
          }}
        />
      ))}
    </div>
  );
}

async function watch({ id, players }: Series, round: number): Promise<void> {
  const recording = await archive.replayOf(id, round);
  if (recording) shownReplay.value = { recording, players };
  else warn(say('room.noReplay'));
}

function RoundTable({ series, you, isHost }: StoredResults) {
  const chosen = useSignal(series.rounds.length - 1);
  const { id, game, rows } = series.rounds[chosen.value];
  const playerOf = playerIn(series.players);
  return (
    <section class="sheet" tabIndex={0}>
      <header>
        {series.rounds.length > 1 ? (
          <BareSelect
            label={say('room.round')}
            value={chosen.value}
            options={series.rounds.map((round, index) => [index, gameName(round.game)])}
            onChange={(index) => (chosen.value = index)}
          />
        ) : (
          <h2>{t(gameName(game))}</h2>
        )}
        {isHost && (
          <Button label={say('room.replay')} icon="play" onClick={() => void watch(series, id)} />
        )}
      </header>
      <ol class="standings table" data-round-results={game}>
        {rows.map(({ player, place, points, figures }) => (
          <li key={player} data-player={player} class={player === you ? 'own' : undefined}>
            <b class="place">{place}</b>
            <Who player={playerOf(player)} />
            <span class="figure">
              {figureTexts(figures).map((text, index) => (
                <span key={index}>{t(text)}</span>
              ))}
            </span>
            {(series.plan.length > 1 || playerOf(player).team !== undefined) && (
              <b class="points">+{points}</b>
            )}
          </li>
        ))}
      </ol>
      {scoringRules(game).map((text, index) => (
        <Note key={index} text={text} />
      ))}
    </section>
  );
}

function Totals({ series, you }: StoredResults) {
  const teams = teamTotalsOf(series);
  const isCup = series.plan.length > 1;
  if (!isCup && teams.length === 0) return null;
  return (
    <section class="sheet totals" tabIndex={0}>
      {teams.length > 0 && (
        <>
          <header>
            <h2>{t(say('room.teamPoints'))}</h2>
          </header>
          <ol class="standings table teams">
            {teams.map(({ team, place, points }) => (
              <li key={team} data-team={team}>
                <b class="place">{place}</b>
                <span class="who">
                  <TeamTag team={team} />
                </span>
                <b class="figure">{t(numeral(points, 1))}</b>
              </li>
            ))}
          </ol>
        </>
      )}
      {isCup && (
        <>
          <header>
            <h2>{t(say('room.cupPoints'))}</h2>
          </header>
          <ol class="standings table" data-cup-results>
            {totalsOf(series).map(({ player, place, points }) => (
              <li
                key={player.id}
                data-player={player.id}
                class={player.id === you ? 'own' : undefined}
              >
                <b class="place">{place}</b>
                <Who player={player} />
                <b class="figure">{pointsText(points)}</b>
              </li>
            ))}
          </ol>
          <Note text={say('room.tieRule')} />
        </>
      )}
    </section>
  );
}

export function SaveButton({ series }: { series: Series }) {
  // Swedish writes a date as 2027-01-31 09:05:00.
  const when = new Date(series.date).toLocaleString('sv').slice(0, 16).replace(/\D/g, '-');
  // The mark at the start tells Excel that the names are in UTF-8.
  const save = () => download(`room-results-${when}.csv`, csvOfSeries(series));
  return <Button label={say('room.saveCsv')} icon="download" onClick={save} />;
}

/** The series must have a finished round. */
export function Results(results: StoredResults) {
  const { series } = results;
  const isFinal = isFinished(series);
  return (
    <div
      class={isFinal ? 'room-results final' : 'room-results'}
      data-result={isFinal ? 'final' : 'round'}
    >
      {isFinal && <Podium series={series} />}
      <RoundTable key={`${series.id} ${series.rounds.length}`} {...results} />
      <Totals {...results} />
    </div>
  );
}
