import { fenceReferee } from '../../games/balls/rules/room/referee';
import { golfReferee, matchReferee } from '../../games/billiards/rules/room/referees';
import { mazeReferee } from '../../games/maze/rules/room/referee';
import { minesReferee } from '../../games/mines/rules/room/referee';
import { battleReferee, sprintReferee } from '../../games/tetris/rules/room/referees';
import type { AnyReferee, RoomGameId } from '../protocol/room-game';

export const REFEREES = {
  'mines-race': minesReferee,
  'tetris-battle': battleReferee,
  'tetris-sprint': sprintReferee,
  'billiards-golf': golfReferee,
  'billiards-match': matchReferee,
  'maze-race': mazeReferee,
  'balls-fence': fenceReferee,
} as Record<RoomGameId, AnyReferee>;
