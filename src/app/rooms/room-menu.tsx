// What a room offers on all its screens: the invitation, the host's powers, and the way out.
import { useSignal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { say, verbatim } from '../../core/language/phrase';
import { isLoopback } from '../../core/sharing/links';
import { t } from '../../platform/language';
import type { RoomClient } from '../../rooms/client/room-client';
import type { RoomSettings } from '../../rooms/protocol/client-messages';
import type { RoomView } from '../../rooms/protocol/server-messages';
import { Button, IconButton } from '../../ui/buttons';
import { ask, openDialog } from '../../ui/dialog';
import { BareSelect, Switch } from '../../ui/fields';
import { Note, Section } from '../../ui/layout';
import { showSettings } from '../dialogs';
import { FullScreenButton } from '../game-screen/full-screen';
import { roomLink } from '../route';
import { QrCode } from '../sharing/qr-code';
import { PlayerList } from './players';

/** A room as its screens see it. */
export interface InRoom {
  client: RoomClient;
  /** The links that lead to it, the likeliest first. */
  links: string[];
}

export const changeSettings = (client: RoomClient, changes: Partial<RoomSettings>) =>
  client.command({ type: 'settings', changes });

export function Invitation({ client, links }: InRoom) {
  const chosen = useSignal(0);
  const link = links[chosen.value];
  const siteOf = (each: string) => each.replace(/^http:\/\/|\/?#.*$/g, '');
  return (
    <div class="invitation">
      <div>
        <small>{t(say('room.joinAt'))}</small>
        {links.length > 1 ? (
          <BareSelect
            label={say('room.joinAt')}
            value={chosen.value}
            options={links.map((each, index) => [index, verbatim(siteOf(each))])}
            onChange={(index) => (chosen.value = index)}
          />
        ) : (
          <span class="site">{siteOf(link)}</span>
        )}
        <small>{t(say('room.thenCode'))}</small>
        <b data-room-code={client.code}>{client.code}</b>
        {client.room.value?.settings.isLocked && <strong>{t(say('room.isLocked'))}</strong>}
      </div>
      <span class="qr-place">
        <QrCode link={link} />
      </span>
      {client.isHost && isLoopback(new URL(link).hostname) && <Note text={say('room.onlyHere')} />}
    </div>
  );
}

export function GuardSwitches({ client, room }: { client: RoomClient; room: RoomView }) {
  return (
    <>
      <Switch
        label={say('room.lock')}
        value={room.settings.isLocked}
        onChange={(isLocked) => changeSettings(client, { isLocked })}
      />
      <Switch
        label={say('room.hideNames')}
        value={room.settings.hidesNames}
        onChange={(hidesNames) => changeSettings(client, { hidesNames })}
      />
    </>
  );
}

async function endRound(client: RoomClient, round: number): Promise<void> {
  if (await ask(say('room.confirmEnd'), say('room.endRound')))
    client.command({ type: 'endRound', round });
}

/** Without a connection, the player only goes to the door. Their seat stays theirs. */
async function leave(client: RoomClient): Promise<void> {
  const isSure = client.isHost
    ? await ask(say('room.confirmClose'), say('room.close'))
    : await ask(say('room.confirmLeave'), say('room.leave'));
  if (!isSure) return;
  if (client.status.value === 'in') client.leave();
  else location.hash = roomLink();
}

export const wayOut = (client: RoomClient) => ({
  label: say(client.isHost ? 'room.close' : 'room.leave'),
  run: () => void leave(client),
});

function RoomMenu({ client, links, Options }: InRoom & { Options?: FunctionComponent }) {
  const room = client.room.value;
  const round = client.round.value;
  if (!room) return null;
  return (
    <>
      <div class="pairs">
        <Button label={say('common.settings')} icon="gear" onClick={showSettings} />
        <FullScreenButton place="options" />
        {client.isHost && round && room.phase === 'playing' && (
          <Button
            label={say('room.endRound')}
            icon="stop"
            onClick={() => void endRound(client, round.id)}
          />
        )}
      </div>
      {Options && <Options />}
      <Invitation client={client} links={links} />
      {client.isHost && <GuardSwitches client={client} room={room} />}
      <Section title={say('billiards.golf.players')}>
        <PlayerList client={client} room={room} />
      </Section>
    </>
  );
}

/** `Options` are those of the game in play. */
export function RoomActions(props: InRoom & { Options?: FunctionComponent }) {
  const title = say('room.named', { code: props.client.code });
  return (
    <>
      <FullScreenButton place="bar" />
      <IconButton
        label={say('app.options')}
        icon="panel"
        onClick={() => openDialog(title, () => <RoomMenu {...props} />)}
      />
    </>
  );
}
