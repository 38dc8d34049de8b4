import { useLayoutEffect } from 'preact/hooks';
import { listOf, say, sentences, type Phrase } from '../../core/language/phrase';
import type { Sticker } from '../../core/stickers';
import { announce } from '../../platform/announcements';
import { t } from '../../platform/language';
import { playSound } from '../../platform/sound';
import type { StoredResults } from '../../rooms/client/formats';
import type { RoomClient } from '../../rooms/client/room-client';
import { isFinished, teamTotalsOf, totalsOf, type Series } from '../../rooms/protocol/series';
import type { RoomView } from '../../rooms/protocol/server-messages';
import { Button } from '../../ui/buttons';
import { ask } from '../../ui/dialog';
import { StickerPicture } from '../drawings';
import { gameName } from './games';
import { titleOf } from './history';
import { HostNote } from './lobby';
import { Page } from './page';
import { playerIn } from './players';
import { Results, SaveButton } from './results';
import { RoomActions, wayOut, type InRoom } from './room-menu';
import { roundNumber } from './round-parts';
import { nameOf, teamName } from './texts';

/** With more winners than this, the headline only says that it is a draw. */
const MOST_NAMED = 3;

/** Who has won the last round, or the whole series once it is over, and where the player stands in it. */
function verdictOf({ series, you }: StoredResults): { text: Phrase; isWon: boolean } {
  const isFinal = isFinished(series);
  const rows = isFinal
    ? totalsOf(series).map(({ player, place }) => ({ player: player.id, place }))
    : series.rounds[series.rounds.length - 1].rows;
  const playerOf = playerIn(series.players);
  const own = rows.find(({ player }) => player === you);
  const teams = isFinal ? teamTotalsOf(series).filter(({ place }) => place === 1) : [];
  const first = rows.filter(({ place }) => place === 1);
  const names =
    teams.length > 0
      ? teams.map(({ team }) => teamName(team))
      : first.map(({ player }) => nameOf(playerOf(player)));
  const isWon =
    teams.length > 0 ? teams.some(({ team }) => team === playerOf(you).team) : own?.place === 1;
  const isAlone = teams.length === 0 && names.length === 1;
  const winners =
    names.length === 1
      ? isWon && isAlone
        ? say('challenge.won')
        : say('challenge.lost', { name: names[0] })
      : names.length > MOST_NAMED
        ? say('challenge.drawn')
        : say('billiards.golf.shared', { names: listOf(names) });
  const standing =
    own && !(isWon && isAlone) && say('challenge.place', { place: own.place, count: rows.length });
  return { text: standing ? sentences(winners, standing) : winners, isWon };
}

function HostButtons({ client, series }: { client: RoomClient; series: Series }) {
  const next = series.plan.at(series.rounds.length);
  const round = series.rounds[series.rounds.length - 1].id;
  async function toLobby(): Promise<void> {
    if (!next || (await ask(say('room.confirmStop'), say('room.stopCup'))))
      client.command({ type: 'toLobby' });
  }
  return (
    <>
      <Button
        label={say(next ? 'room.stopCup' : 'room.otherGame')}
        onClick={() => void toLobby()}
      />
      <SaveButton series={series} />
      <Button
        label={next ? say('room.nextRound', { game: gameName(next) }) : say('common.playAgain')}
        icon={next ? 'play' : 'again'}
        primary
        onClick={() => client.command(next ? { type: 'next', round } : { type: 'start' })}
      />
    </>
  );
}

type Props = InRoom & { room: RoomView; results: StoredResults; stickers: Sticker[] };

export function ResultsScreen({ room, results, stickers, ...inRoom }: Props) {
  const { client } = inRoom;
  const { series } = results;
  const { text, isWon } = verdictOf(results);
  const next = series.plan.at(series.rounds.length);
  useLayoutEffect(() => {
    playSound(isWon || !next ? 'win' : 'chime');
    announce(text);
  }, [series.id, series.rounds.length]);
  const names = listOf(stickers.map((id) => say(`sticker.name.${id}`)));
  return (
    <Page
      name="results"
      title={(next && roundNumber(series, series.rounds.length - 1)) ?? titleOf(series)}
      back={wayOut(client)}
      actions={<RoomActions {...inRoom} />}
    >
      <p class="headline">{t(text)}</p>
      {stickers.length > 0 && (
        <p class="new-stickers" role="status">
          {stickers.map((id) => (
            <StickerPicture key={id} name={id} />
          ))}
          {t(say('sticker.new', { count: stickers.length, names }))}
        </p>
      )}
      <Results {...results} />
      <footer>
        {client.isHost ? (
          <HostButtons client={client} series={series} />
        ) : (
          <>
            {next && <b>{t(say('room.nextRound', { game: gameName(next) }))}</b>}
            <HostNote room={room} />
          </>
        )}
      </footer>
    </Page>
  );
}
