import { useMemo } from 'preact/hooks';
import { together, type Unbind } from '../../core/unbind';
import type { AnyLiveRound } from '../../rooms/client/live-round';
import type { RoomClient } from '../../rooms/client/room-client';
import { follow } from '../../session/follow';
import { after, hostFor, wins } from '../game-screen/host';
import { useLoaded } from '../use-loaded';
import { entryOf, loadForPlay, playRoundMusic } from './games';
import { playerIn } from './players';
import { colourOf, nameOf } from './texts';

export type Own = NonNullable<AnyLiveRound['own']>;

/** The player's finished board stays on the screen for this many milliseconds. */
const END_SHOWN = 1800;

/** Makes the round's mode once its code has come. `start` runs it in an element, and calls `onDone` after its end. */
export function useMode(client: RoomClient, round: AnyLiveRound, own: Own, onDone: () => void) {
  const { value: code, failed } = useLoaded(() => loadForPlay(round.game), round);
  const playing = useMemo(() => {
    if (!code) return undefined;
    const { screen, show } = code;
    const host = hostFor(entryOf(round.game));
    function playerAt(board: number) {
      const player = playerIn(client.series.value?.players)(round.boards[board].player);
      return { name: nameOf(player), colour: colourOf(player) };
    }
    const mode = new screen.Mode(host, { session: own, round, playerAt });
    const createView = (scene: never) => new screen.View(scene, mode);
    let stopWaiting: Unbind | undefined;
    function showEnd(): void {
      host.showEnding({ isWon: own.rules.outcome(own.state) === 'won' });
      stopWaiting = after(END_SHOWN, onDone);
    }
    // Where there is a big screen, it plays the music for the whole class.
    const hasMusic = client.room.peek()?.settings.hostPlays;
    const start = (element: HTMLElement) =>
      together(
        mode.open?.(),
        show(element, { name: `room ${client.code} ${round.id}`, createView, wins }),
        hasMusic ? playRoundMusic(round) : undefined,
        follow(
          () => own.isOver && !mode.isPlayingOut?.(),
          (isDone) => isDone && showEnd(),
        ),
        () => stopWaiting?.(),
      );
    return { screen, mode, start };
  }, [code]);
  return { playing, failed };
}
