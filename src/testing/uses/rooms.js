import { boardsIn } from '../../rooms/client/boards';
import { stickersIn } from '../../rooms/client/stickers';
import { teamTotalsOf } from '../../rooms/protocol/series';

export const uses = {
  'room-results': (results) => [stickersIn(results), teamTotalsOf(results.series)],
  'room-replay'(recording) {
    for (const board of boardsIn(recording)) board.standingOf(board.at(), recording.time, true);
  },
};
