import { say } from '../../core/language/phrase';
import type { RoomScreen } from '../../games/room-entry';
import { t } from '../../platform/language';
import type { AnyLiveRound } from '../../rooms/client/live-round';
import type { Player } from '../../rooms/protocol/series';
import { isOut } from './arena';
import { SmallBoards } from './small-boards';
import { Standings, Track } from './standings';
import { nameOf } from './texts';
import { useStandings } from './watching';

const MOST = { rows: 8, rowsWithBoards: 4, boardsInStrip: 8, namedBoards: 8 };

interface Props {
  round: AnyLiveRound;
  screen: RoomScreen;
  playerOf: (id: number) => Player;
  /** A column beside the field, or else a strip above it. */
  isBeside: boolean;
}

/** How the others are doing, for a player who is still playing. */
export function Rivals({ round, screen, playerOf, isBeside }: Props) {
  const rows = useStandings(round, playerOf);
  const you = round.confirmed?.player;
  const place = rows.find(({ player }) => player.id === you)?.place ?? rows.length;
  const others = round.boards.filter((board) => board !== round.confirmed);
  const inPlayFirst = [...others].sort((a, b) => Number(isOut(round, a)) - Number(isOut(round, b)));
  const isNamed = isBeside && others.length <= MOST.namedBoards;
  const boards = screen.showsRivals && others.length > 0 && (
    <SmallBoards
      watched={round}
      screen={screen}
      boards={isBeside ? others : inPlayFirst.slice(0, MOST.boardsInStrip)}
      labelHeight={isNamed ? 1.2 : 0}
      label={({ player }) =>
        isNamed && (
          <span class="label">
            <bdi>{nameOf(playerOf(player))}</bdi>
          </span>
        )
      }
      classOf={(board) => (isOut(round, board) ? 'out' : undefined)}
    />
  );
  if (isBeside)
    return (
      <aside class="rivals-beside">
        <Standings rows={rows} you={you} most={boards ? MOST.rowsWithBoards : MOST.rows} />
        {boards}
      </aside>
    );
  return (
    <div class={boards ? 'rivals-strip with-boards' : 'rivals-strip'}>
      <b data-stat="place" title={t(say('challenge.place', { place, count: rows.length }))}>
        {place}/{rows.length}
      </b>
      {boards || <Track rows={rows} you={you} />}
    </div>
  );
}
