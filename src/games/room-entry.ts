// What a game hands to the screens of a room.
import type { Phrase } from '../core/language/phrase';
import type { Size } from '../core/limits';
import type { Unbind } from '../core/unbind';
import type { Brush } from '../platform/brush';
import type { Palette } from '../platform/theme';
import type { LiveRound } from '../rooms/client/live-round';
import type { OwnBoard } from '../rooms/client/own-board';
import type { RoomGameId } from '../rooms/protocol/room-game';
import type { Host } from '../session/host';
import type { View } from '../stage/scene';
import type { Panel } from '../ui/panel';

/** A player's place in a round, which a room's mode is made with. */
export interface RoomSeat<Deal, State, Move> {
  session: OwnBoard<Deal, State, Move>;
  round: LiveRound<Deal, State, Move>;
  /** The name and the colour of the player of a board. */
  playerAt: (board: number) => { name: string; colour: string };
}

export interface RoomMode {
  readonly session: object;
  /** Starts what runs only while the mode is on the screen. */
  open?(): Unbind;
  /** Whether the last move is still being shown. */
  isPlayingOut?(): boolean;
  /** The milliseconds that are left for a hole or a shot. The clock shows them if the round has more. */
  timeLeft?(): { label: Phrase; left: number };
}

export type RoomPanel<M> = Pick<Panel<M>, 'status' | 'Score' | 'Dock' | 'Options' | 'help'>;

/** Paints one player's board small, on a plain canvas. */
export interface SmallBoard<State> {
  /** In the units that `paint` draws in. */
  size: Size;
  /** A value that changes whenever the picture does. `elapsed` is the milliseconds since the last call. */
  look(state: State, elapsed: number): unknown;
  paint(brush: Brush, state: State, palette: Palette): void;
}

export interface RoomScreen<M extends RoomMode = RoomMode> {
  Mode: new (host: Host, seat: RoomSeat<unknown, unknown, unknown>) => M;
  View: new (scene: never, mode: M) => View;
  panel: RoomPanel<M>;
  smallBoard(first: unknown): SmallBoard<unknown>;
  /** Whether players may see each other's boards while they play. Where all have one puzzle, that would be a hint. */
  showsRivals?: boolean;
  /** Whether boards 0 and 1 show the same table, and so on in pairs. */
  sharesBoard?: boolean;
}

export type RoomScreens = Partial<Record<RoomGameId, RoomScreen>>;

/** Joins the parts, which must be of one game. The room's screens then need not know which. */
export const roomScreenOf = <Deal, State, Move, M extends RoomMode>(screen: {
  Mode: new (host: Host, seat: RoomSeat<Deal, State, Move>) => M;
  View: new (scene: never, mode: NoInfer<M>) => View;
  panel: RoomPanel<NoInfer<M>>;
  smallBoard(first: NoInfer<State>): SmallBoard<NoInfer<State>>;
  showsRivals?: boolean;
  sharesBoard?: boolean;
}) => screen as unknown as RoomScreen;
