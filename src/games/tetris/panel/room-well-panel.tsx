import { say } from '../../../core/language/phrase';
import { Stat } from '../../../ui/layout';
import type { RoomPanel } from '../../room-entry';
import type { RoomWellMode } from '../modes/room-well';
import type { ModeConfig } from '../rules/config';
import { SMALLEST_PATCH } from '../rules/play/scoring';
import { SPRINT_ROWS } from '../rules/room/games';
import { Buttons, ControlsButton, controlsTip } from './handling';
import { playingKeyHelp } from './key-settings';
import './tetris.css';

const attackRules = ({ pieces }: ModeConfig) => [
  pieces === 'dominoes'
    ? say('tetris.versus.ruleColours', { cells: SMALLEST_PATCH })
    : say('tetris.versus.ruleSpins'),
  say('tetris.versus.ruleMeter'),
  say('room.ruleOvertime'),
];

function Score({ mode }: { mode: RoomWellMode }) {
  const { config, rows, attackMade } = mode.session.state;
  return config.attack ? (
    <Stat name="attack" label={say('room.sent')} value={attackMade} />
  ) : (
    <Stat name="rows" label={say('tetris.rows')} value={`${rows}/${SPRINT_ROWS}`} />
  );
}

export const roomWellPanel: RoomPanel<RoomWellMode> = {
  status: ({ controls, session }) => controlsTip(controls, session.state.piecesPlaced),
  Score,
  Dock: ({ mode }) => <Buttons controls={mode.controls} player={mode.player} />,
  Options: ({ mode }) => <ControlsButton controls={mode.controls} players={mode.players()} />,
  help: ({ session: { state }, player }) => ({
    rules: [
      say('tetris.ruleRows'),
      ...(state.config.attack ? attackRules(state.config) : []),
      say('tetris.tipGestures'),
    ],
    keys: playingKeyHelp(player.bindings),
  }),
};
