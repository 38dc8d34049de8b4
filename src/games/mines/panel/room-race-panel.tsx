import { say } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { Stat } from '../../../ui/layout';
import { howTo } from '../../../ui/notice';
import type { RoomPanel } from '../../room-entry';
import type { RoomRaceMode } from '../modes/room-race';
import { countMarks, FLAGGED, minesLeft } from '../rules/board/field';
import { PENALTY } from '../rules/room/race';
import { ControlOptions, CURSOR_KEYS, pointerTip, ToolDock, VIEW_KEYS } from './controls';

export const roomRacePanel: RoomPanel<RoomRaceMode> = {
  status: ({ controls, session: { state } }) =>
    howTo(
      'mines.flag',
      pointerTip(controls, say('mines.tipMouse')),
      countMarks(state, FLAGGED) > state.blown.length,
    ),
  Score: ({ mode: { session } }) => (
    <>
      <Stat name="mines" label={say('mines.mines')} value={minesLeft(session.state)} />
      <Stat
        name="penalty"
        label={say('room.penalty')}
        value={t(
          say('result.seconds', { seconds: `${PENALTY.mine * session.state.blown.length}` }),
        )}
      />
    </>
  ),
  Dock: ToolDock,
  Options: ({ mode }) => <ControlOptions controls={mode.controls} hasMarks />,
  help: () => ({
    rules: [say('mines.ruleNumbers'), say('mines.ruleChord')],
    keys: [...CURSOR_KEYS.filter(([key]) => key !== 'H'), ...VIEW_KEYS],
  }),
};
