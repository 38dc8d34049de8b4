// Stored results, and a round's replay.
import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import { clockText } from '../../core/text/text';
import { together } from '../../core/unbind';
import { onShortcuts, replayShortcuts } from '../../platform/keys';
import { boardsIn } from '../../rooms/client/boards';
import type { StoredResults } from '../../rooms/client/formats';
import type { Player } from '../../rooms/protocol/series';
import type { Recording } from '../../rooms/protocol/server-messages';
import { Playback } from '../../session/replay/playback';
import { Stat } from '../../ui/layout';
import { Scrubber } from '../../ui/replay';
import { Arena } from './arena';
import { gameName } from './games';
import { titleOf } from './history';
import { pastResults, shownReplay } from './overlays';
import { Page } from './page';
import { playerIn } from './players';
import { Results, SaveButton } from './results';
import type { Watched } from './watching';

export function PastResults({ results }: { results: StoredResults }) {
  const back = { label: say('common.close'), run: () => (pastResults.value = undefined) };
  return (
    <Page name="results" title={titleOf(results.series)} back={back}>
      <Results {...results} />
      <footer>
        <SaveButton series={results.series} />
      </footer>
    </Page>
  );
}

function replayOf(recording: Recording): Playback<Watched> {
  const watched: Watched = {
    game: recording.game,
    boards: boardsIn(recording),
    shown: (board) => board.at(isAtEnd() ? Infinity : time()),
    standingOf: (board) => board.standingOf(watched.shown(board), time(), isAtEnd()),
  };
  const settings = signal({ position: 0, speed: 1, paused: false });
  const playback = new Playback(watched, () => recording.time, settings);
  // The boards are painted in every frame anyway, so they need not follow the position.
  const time = () => Math.floor(playback.position.peek() * recording.time);
  const isAtEnd = () => playback.position.peek() === 1;
  return playback;
}

function ReplayClock({ playback }: { playback: Playback<Watched> }) {
  return <Stat name="time" label={say('common.time')} value={clockText(playback.time)} />;
}

export function Replay({ recording, players }: { recording: Recording; players: Player[] }) {
  const playback = useMemo(() => replayOf(recording), [recording]);
  useLayoutEffect(() => {
    let before: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      playback.advance(Math.min(250, now - (before ?? now)));
      before = now;
      frame = requestAnimationFrame(advance);
    });
    return together(onShortcuts(replayShortcuts(playback)), () => cancelAnimationFrame(frame));
  }, [playback]);
  const back = { label: say('common.stopWatching'), run: () => (shownReplay.value = undefined) };
  const clock = <ReplayClock playback={playback} />;
  return (
    <Page name="watch" title={gameName(recording.game)} back={back} actions={clock}>
      <Arena watched={playback.subject} playerOf={playerIn(players)} />
      <Scrubber replay={playback} onClose={back.run} />
    </Page>
  );
}
