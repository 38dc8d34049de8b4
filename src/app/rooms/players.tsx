import type { ComponentChildren } from 'preact';
import { say, verbatim } from '../../core/language/phrase';
import { t } from '../../platform/language';
import type { RoomClient } from '../../rooms/client/room-client';
import type { Player } from '../../rooms/protocol/series';
import type { RoomView } from '../../rooms/protocol/server-messages';
import { IconButton } from '../../ui/buttons';
import { ask } from '../../ui/dialog';
import { Face } from '../faces/face';
import { kindOf, nameOf, teamColour, teamName } from './texts';

/** Finds a round's player by their id. */
export const playerIn =
  (players: Player[] = []) =>
  (id: number): Player =>
    players.find((player) => player.id === id) ?? { id, name: '', face: 0 };

/** Everyone in a room but a host who has the big screen. */
export const playersOf = ({ players, host, settings }: RoomView) =>
  players.filter(({ id }) => id !== host || settings.hostPlays);

export function TeamTag({ team }: { team?: number }) {
  return team === undefined ? null : (
    <small class="team-tag" style={{ '--team': teamColour(team) }}>
      {t(teamName(team))}
    </small>
  );
}

/** A face and a name, with small words under them. */
export function Who({ player, children }: { player: Player; children?: ComponentChildren }) {
  const kind = kindOf(player);
  return (
    <>
      <Face face={player.face} />
      <span class="who">
        <bdi>{nameOf(player)}</bdi>
        <span>
          <TeamTag team={player.team} />
          {kind && <small class={player.bot && 'bot-tag'}>{t(kind)}</small>}
          {children}
        </span>
      </span>
    </>
  );
}

async function remove(client: RoomClient, player: Player): Promise<void> {
  const question = say('room.confirmRemove', { name: nameOf(player) });
  if (player.isComputer || (await ask(question, say('room.remove'))))
    client.command({ type: 'remove', player: player.id });
}

/** Those who play in a room. Its host can remove them, and move them to another team. */
export function PlayerList({ client, room }: { client: RoomClient; room: RoomView }) {
  const { isHost, you } = client;
  const players = playersOf(room);
  return (
    <ul class={players.length > 12 ? 'player-list crowd' : 'player-list'}>
      {players.map((player) => {
        const name = verbatim(nameOf(player));
        const notes = [
          player.id === you.value && say('challenge.you'),
          player.id === room.host && say('room.host'),
          !player.isConnected && say('room.away'),
        ].filter((note) => note !== false);
        return (
          <li
            key={player.id}
            data-player={player.id}
            class={player.id === you.value ? 'own' : player.isConnected ? undefined : 'away'}
          >
            <Who player={player}>
              {notes.map((note, index) => (
                <small key={index}>{t(note)}</small>
              ))}
            </Who>
            {isHost && player.team !== undefined && room.phase === 'lobby' && (
              <IconButton
                label={say('room.changeTeam', { name })}
                icon="swap"
                onClick={() => client.command({ type: 'changeTeam', player: player.id })}
              />
            )}
            {isHost && player.id !== room.host && (
              <IconButton
                label={say('room.removePlayer', { name })}
                icon="close"
                onClick={() => void remove(client, player)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
