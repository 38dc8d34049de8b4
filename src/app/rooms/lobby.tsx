import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../core/geometry';
import { numeral, say, sentences } from '../../core/language/phrase';
import { excerpt } from '../../core/refusal';
import { t } from '../../platform/language';
import { playMusic } from '../../platform/music/music';
import { playSound } from '../../platform/sound';
import type { RoomClient } from '../../rooms/client/room-client';
import { choicesFor, roundsFor } from '../../rooms/protocol/bots';
import type { RoomSettings } from '../../rooms/protocol/client-messages';
import { PIECES, ROOM_GAME_IDS } from '../../rooms/protocol/room-game';
import { MOST_TEAMS } from '../../rooms/protocol/series';
import type { RoomView } from '../../rooms/protocol/server-messages';
import { Button } from '../../ui/buttons';
import { Choice } from '../../ui/fields';
import { Note } from '../../ui/layout';
import { ModePicture, StickerPicture } from '../drawings';
import { gameName, gameRule, PICTURES, scoringRules } from './games';
import { Page } from './page';
import { PlayerList, playersOf } from './players';
import {
  changeSettings,
  GuardSwitches,
  Invitation,
  RoomActions,
  wayOut,
  type InRoom,
} from './room-menu';
import { nameOf } from './texts';

type GameChoice = RoomSettings['choice'];

const choiceName = (choice: GameChoice) => (choice === 'cup' ? say('room.cup') : gameName(choice));
const choiceRule = (choice: GameChoice) =>
  choice === 'cup' ? say('room.aboutCup') : sentences(gameRule(choice), ...scoringRules(choice));

function ChoicePicture({ choice }: { choice: GameChoice }) {
  return choice === 'cup' ? (
    <StickerPicture name="room-cup" />
  ) : (
    <ModePicture name={PICTURES[choice]} />
  );
}

/** Says if a bot would get no board at all, and offers the game that it does play. */
function BotsNote({ client, room }: { client: RoomClient; room: RoomView }) {
  const idle = playersOf(room).filter((player) => roundsFor([player], room.settings).length === 0);
  const bot = idle.at(0)?.bot;
  if (!bot) return null;
  return (
    <div class="bots-note">
      <Note text={say('room.idleBots', { names: excerpt(idle.map(nameOf).join(', '), 60) })} />
      <Button
        label={say('room.chooseForBots')}
        onClick={() => changeSettings(client, choicesFor(bot, room.settings))}
      />
    </div>
  );
}

function HostChoices({ client, room }: { client: RoomClient; room: RoomView }) {
  const { choice, pieces, teams, hostPlays } = room.settings;
  return (
    <>
      <div class="choice game-choice" role="radiogroup" aria-label={t(say('room.pickGame'))}>
        {(['cup', ...ROOM_GAME_IDS] as const).map((each) => (
          <label key={each}>
            <ChoicePicture choice={each} />
            <input
              type="radio"
              name="game"
              value={each}
              checked={each === choice}
              onChange={() => changeSettings(client, { choice: each })}
            />
            <span>{t(choiceName(each))}</span>
          </label>
        ))}
      </div>
      <Note text={choiceRule(choice)} />
      <BotsNote client={client} room={room} />
      <div class="room-options">
        <Choice
          label={say('room.thisScreen')}
          value={hostPlays}
          options={[
            [true, say('room.playToo')],
            [false, say('room.bigScreen')],
          ]}
          onChange={(plays) => changeSettings(client, { hostPlays: plays })}
        />
        <Choice
          label={say('room.teams')}
          value={teams}
          options={range(MOST_TEAMS).map((index) => [
            index + 1,
            index === 0
              ? say('room.noTeams')
              : index === 1
                ? say('room.twoTeams')
                : numeral(index + 1),
          ])}
          onChange={(count) => changeSettings(client, { teams: count })}
        />
        {(choice === 'cup' || choice.startsWith('tetris')) && (
          <Choice
            label={say('tetris.pieces')}
            value={pieces}
            options={PIECES.map((each) => [each, say(`tetris.${each}`)])}
            onChange={(chosen) => changeSettings(client, { pieces: chosen })}
          />
        )}
        <GuardSwitches client={client} room={room} />
      </div>
    </>
  );
}

function Waiting({ choice }: { choice: GameChoice }) {
  return (
    <div class="up-next">
      <ChoicePicture choice={choice} />
      <div>
        <h2>{t(choiceName(choice))}</h2>
        <p>{t(choiceRule(choice))}</p>
      </div>
    </div>
  );
}

export function Lobby({ room, ...inRoom }: InRoom & { room: RoomView }) {
  const { client } = inRoom;
  const { isHost } = client;
  const count = playersOf(room).length;
  const countBefore = useRef(count);
  useLayoutEffect(() => (isHost ? playMusic('menu') : undefined), [isHost]);
  useLayoutEffect(() => {
    if (isHost && count > countBefore.current) playSound('pop');
    countBefore.current = count;
  }, [count]);
  return (
    <Page
      name={isHost ? 'host-lobby' : 'lobby'}
      title={isHost ? say('app.playTogether') : say('room.youAreIn')}
      back={wayOut(client)}
      actions={<RoomActions {...inRoom} />}
    >
      <div class="lobby-parts">
        <section class="sheet invite">
          <Invitation {...inRoom} />
        </section>
        <section class="sheet games">
          {isHost ? <HostChoices client={client} room={room} /> : <Waiting {...room.settings} />}
        </section>
        <section class="sheet people">
          <header>
            <h2 aria-live="polite">{t(say('billiards.golf.playerCount', { count }))}</h2>
            {isHost && (
              <Button
                label={say('room.addComputer')}
                icon="plus"
                onClick={() => client.command({ type: 'addComputer' })}
              />
            )}
          </header>
          <PlayerList client={client} room={room} />
          {isHost && count < 2 && <Note text={say('room.nobodyYet')} />}
        </section>
      </div>
      <footer>
        {isHost ? (
          <Button
            label={say('common.start')}
            icon="play"
            primary
            disabled={roundsFor(playersOf(room), room.settings).length === 0}
            onClick={() => client.command({ type: 'start' })}
          />
        ) : (
          <HostNote room={room} />
        )}
      </footer>
    </Page>
  );
}

export function HostNote({ room }: { room: RoomView }) {
  const isHere = room.players.some(({ id, isConnected }) => id === room.host && isConnected);
  return <p role="status">{t(say(isHere ? 'room.waitForHost' : 'room.hostAway'))}</p>;
}
