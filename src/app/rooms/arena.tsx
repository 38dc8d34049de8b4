import { useMemo } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import { t } from '../../platform/language';
import type { AnyLiveBoard } from '../../rooms/client/live-board';
import { ROOM_GAMES } from '../../rooms/protocol/games';
import type { Player } from '../../rooms/protocol/series';
import { Note } from '../../ui/layout';
import { Face } from '../faces/face';
import { useLoaded } from '../use-loaded';
import { loadScreen } from './games';
import { SmallBoards } from './small-boards';
import { Standings, TeamScores } from './standings';
import { nameOf, shortFigure, teamColour } from './texts';
import { isWide } from './wide';
import { useStandings, type LiveRow, type Watched } from './watching';

/** How many lines the standings have, and how many boards a narrow screen has room for. */
const MOST = { rowsWide: 10, rowsNarrow: 3, boardsNarrow: 12 };

const outcomeOf = (watched: Watched, board: AnyLiveBoard) =>
  ROOM_GAMES[watched.game].rules.outcome(watched.shown(board).state);

export const isOut = (watched: Watched, board: AnyLiveBoard) =>
  outcomeOf(watched, board) === 'lost';

function Label({ row: { player, figures } }: { row: LiveRow }) {
  const style = player.team === undefined ? undefined : { '--team': teamColour(player.team) };
  return (
    <span class="label" style={style}>
      <Face face={player.face} />
      <bdi>{nameOf(player)}</bdi>
      <b>{t(shortFigure(figures[0]))}</b>
    </span>
  );
}

interface Props {
  watched: Watched;
  playerOf: (id: number) => Player;
  you?: number;
}

/** A round for those who watch: every board, and the standings. It is the big screen, and shows replays too. */
export function Arena({ watched, playerOf, you }: Props) {
  const { value: screen, failed } = useLoaded(() => loadScreen(watched.game), watched.game);
  const rows = useStandings(watched, playerOf);
  const rowAt = (index: number) => rows.find(({ board }) => board.setup.index === index) as LiveRow;
  const sharers = screen?.sharesBoard ? [0, 1] : [0];
  const all = useMemo(
    () =>
      watched.boards
        .filter(({ setup }) => setup.index % sharers.length === 0)
        .sort((a, b) => a.player - b.player),
    [watched, screen],
  );
  // A phone that cannot show everyone shows those who are still playing.
  const isPlaying = (board: AnyLiveBoard) => outcomeOf(watched, board) === undefined;
  const few = [...all].sort((a, b) => Number(isPlaying(b)) - Number(isPlaying(a)));
  const boards =
    isWide.value || all.length <= MOST.boardsNarrow ? all : few.slice(0, MOST.boardsNarrow);
  function classOf(board: AnyLiveBoard) {
    if (isPlaying(board)) return undefined;
    // A shared table has a winner and a loser, so it gets neither a tick nor a cross.
    if (screen?.sharesBoard) return 'ended';
    return isOut(watched, board) ? 'out' : 'done';
  }
  return (
    <div class="arena">
      {failed && <Note text={say('app.loadFailed')} />}
      {screen && (
        <SmallBoards
          watched={watched}
          screen={screen}
          boards={boards}
          labelHeight={sharers.length * (boards.length > 8 || !isWide.value ? 1.4 : 2.2)}
          label={({ setup }) =>
            sharers.map((offset) => <Label key={offset} row={rowAt(setup.index + offset)} />)
          }
          classOf={classOf}
        />
      )}
      <div>
        <TeamScores rows={rows} />
        <Standings rows={rows} you={you} most={isWide.value ? MOST.rowsWide : MOST.rowsNarrow} />
      </div>
    </div>
  );
}
