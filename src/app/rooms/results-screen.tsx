import { useLayoutEffect } from 'preact/hooks';
import { listOf, say } from '../../core/language/phrase';
import type { Sticker } from '../../core/stickers';
import { announce } from '../../platform/announcements';
import { t } from '../../platform/language';
import { playSound } from '../../platform/sound';
import type { StoredResults } from '../../rooms/client/formats';
import type { RoomClient } from '../../rooms/client/room-client';
import type { Series } from '../../rooms/protocol/series';
import type { RoomView } from '../../rooms/protocol/server-messages';
import { Button } from '../../ui/buttons';
import { ask } from '../../ui/dialog';
import { StickerPicture } from '../drawings';
import { gameName } from './games';
import { titleOf } from './history';
import { HostNote } from './lobby';
import { Page } from './page';
import { playersOf } from './players';
import { Results, SaveButton } from './results';
import { RoomActions, wayOut, type InRoom } from './room-menu';
import { roundNumber } from './round-parts';
import { verdictOf } from './verdict';

function HostButtons({
  client,
  room,
  series,
}: {
  client: RoomClient;
  room: RoomView;
  series: Series;
}) {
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
        disabled={playersOf(room).length === 0}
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
          <HostButtons client={client} room={room} series={series} />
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
