import { useLayoutEffect } from 'preact/hooks';
import { joined, say, type Phrase } from '../../core/language/phrase';
import { t } from '../../platform/language';
import type { AnyLiveRound } from '../../rooms/client/live-round';
import type { RoomClient } from '../../rooms/client/room-client';
import { Arena } from './arena';
import { gameName, gameRule, playRoundMusic } from './games';
import { Page } from './page';
import { playerIn } from './players';
import { RoomActions, wayOut, type InRoom } from './room-menu';
import { Clock, Countdown } from './round-parts';
import { figureTexts } from './texts';

const isBigScreen = (client: RoomClient) =>
  client.isHost && client.room.value?.settings.hostPlays === false;

function headlineOf(client: RoomClient, round: AnyLiveRound): Phrase {
  const board = round.changes.watch(round.confirmed);
  if (round.stage.value === 'over') return say('room.timeUp');
  if (!board) return isBigScreen(client) ? gameRule(round.game) : say('room.latecomer');
  const game = round.shown(board);
  const result = joined(figureTexts(board.standingOf(game, round.time, true).figures), ' · ');
  const hasLost = round.kind.rules.outcome(game.state) === 'lost';
  return say(hasLost ? 'room.youAreOut' : 'room.youAreDone', { result });
}

/** A round for the big screen, for a latecomer, and for a player who is done. */
export function WatchScreen({ round, ...inRoom }: InRoom & { round: AnyLiveRound }) {
  const { client } = inRoom;
  const series = client.series.value;
  useLayoutEffect(() => (isBigScreen(client) ? playRoundMusic(round) : undefined), [round]);
  const actions = (
    <>
      {isBigScreen(client) && (
        <b class="code-tag" data-room-code={client.code}>
          {client.code}
        </b>
      )}
      <Clock round={round} />
      <RoomActions {...inRoom} />
    </>
  );
  return (
    <Page name="watch" title={gameName(round.game)} back={wayOut(client)} actions={actions}>
      <Headline client={client} round={round} />
      <div class="covered">
        <Arena watched={round} playerOf={playerIn(series?.players)} you={client.you.value} />
        <Countdown round={round} series={series} />
      </div>
    </Page>
  );
}

function Headline({ client, round }: { client: RoomClient; round: AnyLiveRound }) {
  return (
    <p class="headline" role="status">
      {t(headlineOf(client, round))}
    </p>
  );
}
