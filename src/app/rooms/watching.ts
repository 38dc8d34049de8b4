import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { AnyLiveBoard } from '../../rooms/client/live-board';
import type { AnyBoard, RoomGameId, Standing } from '../../rooms/protocol/room-game';
import { placed, type Player } from '../../rooms/protocol/series';

/** A round that is on the screen: a live one, or a replay. */
export interface Watched {
  game: RoomGameId;
  boards: AnyLiveBoard[];
  shown(board: AnyLiveBoard): AnyBoard;
  standingOf(board: AnyLiveBoard): Standing;
}

/** The standings change this often, in milliseconds, which is slow enough to read. */
const REFRESH_EVERY = 400;

/** The boards from the first place down. The caller is drawn again a few times a second. */
export function useStandings(watched: Watched, playerOf: (id: number) => Player) {
  const beat = useSignal(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => beat.value++, REFRESH_EVERY);
    return () => clearInterval(timer);
  }, []);
  beat.valueOf();
  const rows = [...watched.boards]
    .sort((a, b) => a.player - b.player)
    .map((board) => ({ ...watched.standingOf(board), board, player: playerOf(board.player) }));
  return placed(rows, ({ rank }) => rank);
}

export type LiveRow = ReturnType<typeof useStandings>[number];
