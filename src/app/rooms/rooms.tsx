// The screens at `#/room` and `#/room/CODE`. Nothing here is loaded, and nothing connects, in solo play.
import { effect } from '@preact/signals';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import { together } from '../../core/unbind';
import { freshSeed } from '../../platform/device';
import { store } from '../../platform/entries';
import { whenTranslated } from '../../platform/language';
import { listen } from '../../platform/listen';
import { persistOncePlayed } from '../../platform/persistence';
import { accent, ARCADE_ACCENT } from '../../platform/theme';
import type { Visitor } from '../../rooms/client/room-client';
import { codeIn, newCode } from '../../rooms/protocol/codes';
import { LIMITS } from '../../rooms/protocol/limits';
import { CUP } from '../../rooms/protocol/room-game';
import { follow } from '../../session/follow';
import { closeDialog, shownDialog } from '../../ui/dialog';
import { ErrorBoundary } from '../../ui/error-boundary';
import { Note } from '../../ui/layout';
import { clearNotice, warn } from '../../ui/notice';
import { replaceRoute, roomLink } from '../route';
import { ConnectionNotice, useOutage } from './connection';
import { Door } from './door';
import { Farewell } from './farewell';
import { entryOf, fetchAllGames } from './games';
import { Join } from './join';
import { Lobby } from './lobby';
import { closeOverlays, pastResults, shownReplay } from './overlays';
import { Page } from './page';
import { PastResults, Replay } from './past-screens';
import { RoundScreen } from './play-screen';
import { ResultsScreen } from './results-screen';
import './rooms.css';
import './round.css';
import './results.css';
import { findServer, linksTo, type ServerInfo } from './server-info';
import { archive, Visit } from './visit';

/** The code of the room that this page is about to open. A reload forgets it, and so only returns to that room. */
let opening: string | undefined;

function openRoom(): void {
  opening = newCode(freshSeed);
  location.hash = roomLink(opening);
}

/** What a visit does to the page around it. */
function followVisit({ client }: Visit) {
  const isThere = () => ['in', 'reconnecting'].includes(client.status.value);
  const phase = () => (isThere() ? client.room.value?.phase : undefined);
  const playing = () => (phase() === 'playing' ? client.round.value : undefined);
  return together(
    follow(
      () => playing() ?? phase(),
      () => {
        // Nothing may cover a round as it begins, nor ask about one that is over.
        closeDialog();
        clearNotice();
        if (playing()) closeOverlays();
      },
    ),
    effect(() => {
      const round = playing();
      accent.value = round ? entryOf(round.game).accent : ARCADE_ACCENT;
    }),
    follow(
      () => client.status.value,
      (status) => {
        const isOwnClosing = status === 'closed' && client.isHost;
        if (status === 'left' || isOwnClosing) location.hash = roomLink();
        if (status === 'codeTaken') openRoom();
        // A download that fails now is tried again when its round begins.
        if (status === 'in') void fetchAllGames(CUP).catch(() => undefined);
      },
    ),
    client.heard.listen(({ type }) => {
      if (type === 'noMoreComputers')
        warn(say('room.noMoreComputers', { computers: LIMITS.computersARoom }));
    }),
    persistOncePlayed(),
  );
}

function Visiting({ code, server }: { code: string; server?: ServerInfo }) {
  const [attempt, setAttempt] = useState<Pick<Visitor, 'intent'>>({
    intent: opening === code ? 'open' : 'return',
  });
  const visit = useMemo(() => new Visit(code, attempt.intent), [attempt]);
  useLayoutEffect(() => {
    opening = undefined;
    return together(visit.end, followVisit(visit));
  }, [visit]);
  const { client } = visit;
  const status = client.status.value;
  const outage = useOutage(status === 'connecting' || status === 'reconnecting');
  const retry = () => setAttempt({ intent: 'return' });
  const overlay = overlayScreen();
  if (overlay) return overlay;
  // A player who can play on without the server is not interrupted.
  if (outage === 'long' && !client.round.value?.own?.isRunning)
    return <Farewell client={client} reason="noAnswer" onRetry={retry} />;
  if (status === 'noSeat')
    return <Join code={code} onJoin={() => setAttempt({ intent: 'join' })} />;
  if (status === 'in' || status === 'connecting' || status === 'reconnecting')
    return (
      <>
        <ConnectionNotice outage={outage} />
        <InRoom visit={visit} links={linksTo(code, server)} />
      </>
    );
  if (status === 'left' || status === 'codeTaken' || status === 'slowDown') return null;
  return <Farewell client={client} reason={status} onRetry={retry} />;
}

function InRoom({ visit: { client, stickers }, links }: { visit: Visit; links: string[] }) {
  const room = client.room.value;
  const round = client.round.value;
  const series = client.series.value;
  const you = client.you.value;
  const inRoom = { client, links };
  if (!room || you === undefined)
    return (
      <Page name="connecting" title={say('room.named', { code: client.code })}>
        <Note text={say('room.connecting')} />
      </Page>
    );
  if (room.phase === 'playing' && round)
    return <RoundScreen key={round.id} round={round} {...inRoom} />;
  if (room.phase === 'lobby' || !series) return <Lobby room={room} {...inRoom} />;
  // The next series has been named, and its first round is on its way.
  if (series.rounds.length === 0) return null;
  const results = { series, you, isHost: client.isHost };
  return <ResultsScreen room={room} results={results} stickers={stickers.value} {...inRoom} />;
}

function overlayScreen() {
  if (shownReplay.value) return <Replay {...shownReplay.value} />;
  return pastResults.value && <PastResults results={pastResults.value} />;
}

/** Esc does what the screen's back button does, which asks before it leaves a room. */
function backOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || event.repeat || shownDialog.value) return;
  event.preventDefault();
  document.querySelector<HTMLElement>('[data-room-screen] > header > button')?.click();
}

function Rooms({ typed, server }: { typed: string; server?: ServerInfo }) {
  const code = codeIn(typed);
  useLayoutEffect(() => listen(document, 'keydown', backOnEscape), []);
  useLayoutEffect(() => {
    if (code && code !== typed) replaceRoute(roomLink(code));
    return closeOverlays;
  }, [typed]);
  // A player with a seat keeps trying, since the network may only be down for a moment.
  if (code && (server ?? archive.seatIn(code)))
    return <Visiting key={code} code={code} server={server} />;
  return (
    overlayScreen() ?? <Door hasServer={!!server} mistyped={typed || undefined} onOpen={openRoom} />
  );
}

export async function loadRooms() {
  const [server] = await Promise.all([
    findServer(),
    archive.load(),
    store.load('stickers'),
    whenTranslated(['room']),
  ]);
  return function RoomsOfThisSite({ typed }: { typed: string }) {
    return (
      <ErrorBoundary>
        <Rooms typed={typed} server={server} />
      </ErrorBoundary>
    );
  };
}
