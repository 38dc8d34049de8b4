import { roomFence } from '../../games/balls/rules/room/fence';
import { roomGolf } from '../../games/billiards/rules/room/golf';
import { roomMatch } from '../../games/billiards/rules/room/match';
import { mazeRace } from '../../games/maze/rules/room/race';
import { minesRace } from '../../games/mines/rules/room/race';
import { battle, sprint } from '../../games/tetris/rules/room/games';
import type { AnyRoomGame, RoomGameId } from './room-game';

export const ROOM_GAMES: Record<RoomGameId, AnyRoomGame> = {
  'mines-race': minesRace,
  'tetris-battle': battle,
  'tetris-sprint': sprint,
  'billiards-golf': roomGolf,
  'billiards-match': roomMatch,
  'maze-race': mazeRace,
  'balls-fence': roomFence,
};
