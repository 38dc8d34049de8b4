// What a page shows when it is not, or no longer, in its room.
import { say, type Phrase } from '../../core/language/phrase';
import { t } from '../../platform/language';
import { acceptUpdate } from '../../platform/offline';
import type { RoomClient } from '../../rooms/client/room-client';
import { LIMITS } from '../../rooms/protocol/limits';
import type { Reason } from '../../rooms/protocol/server-messages';
import { Button } from '../../ui/buttons';
import { roomLink } from '../route';
import { CodeForm } from './door';
import { Page } from './page';
import { Results, SaveButton } from './results';

/** These lead on to another screen by themselves. */
export type ShownReason =
  Exclude<Reason, 'noSeat' | 'codeTaken' | 'left' | 'slowDown'> | 'noAnswer';

/** After these the player keeps their seat, or may get one later, so another try can work. */
const WORTH_A_TRY: ShownReason[] = [
  'locked',
  'roomFull',
  'serverFull',
  'elsewhere',
  'badMessage',
  'tooLarge',
  'flood',
  'notHost',
  'illegalMove',
  'wrongClock',
];

function textOf(reason: ShownReason, code: string): Phrase {
  if (reason === 'noRoom') return say('room.noSuchRoom', { code });
  if (reason === 'noAnswer') return say('room.noAnswer');
  if (reason === 'roomFull') return say('room.isFull', { players: LIMITS.players });
  return say(`room.bye.${reason}`);
}

/** The offline copy would bring back the old version, so a newer one that waits is taken. */
const reload = () => (acceptUpdate.value ? acceptUpdate.value() : location.reload());

export function Farewell(props: { client: RoomClient; reason: ShownReason; onRetry: () => void }) {
  const { client, reason, onRetry } = props;
  const series = client.series.value;
  const you = client.you.value;
  const hasResults = series && you !== undefined && series.rounds.length > 0;
  const wasIn = you !== undefined;
  return (
    <Page name="farewell" title={say('app.playTogether')}>
      <section class="sheet">
        <p class="headline" role="alert">
          {t(textOf(reason === 'noRoom' && wasIn ? 'stopped' : reason, client.code))}
        </p>
        {hasResults && reason !== 'noAnswer' && <p>{t(say('room.roundsKept'))}</p>}
        {reason === 'noRoom' && !wasIn && <CodeForm />}
        <div class="row">
          {reason === 'otherVersion' && (
            <Button label={say('app.reload')} primary onClick={reload} />
          )}
          {WORTH_A_TRY.includes(reason) && (
            <Button
              label={say(reason === 'elsewhere' ? 'room.playHere' : 'common.retry')}
              primary
              onClick={onRetry}
            />
          )}
          {hasResults && <SaveButton series={series} />}
          <a class="button" href={roomLink()}>
            {t(say('room.otherRoom'))}
          </a>
        </div>
      </section>
      {hasResults && <Results series={series} you={you} isHost={client.isHost} />}
    </Page>
  );
}
