import { say } from '../../../core/language/phrase';
import { usingTouch } from '../../../platform/device';
import { Stat } from '../../../ui/layout';
import { howTo } from '../../../ui/notice';
import type { RoomPanel } from '../../room-entry';
import type { RoomRaceMode } from '../modes/room-race';
import { stepsOf } from '../rules/walk/rules';
import { VIEW_KEYS } from './shared-parts';

export const roomRacePanel: RoomPanel<RoomRaceMode> = {
  status: ({ session: { state } }) =>
    usingTouch.value
      ? howTo('maze.swipe', say('maze.tipWalkTouch'), stepsOf(state) > 0)
      : howTo('maze.walk', say('maze.tipWalkKeys'), stepsOf(state) > 0),
  Score: ({ mode }) => (
    <Stat name="steps" label={say('common.steps')} value={stepsOf(mode.session.state)} />
  ),
  help: () => ({
    rules: [say('maze.tipWalkKeys'), say('maze.tipWalkTouch')],
    keys: [['← → ↑ ↓', say('maze.keyWalk')], ['Space', say('maze.keyWhere')], ...VIEW_KEYS],
  }),
};
