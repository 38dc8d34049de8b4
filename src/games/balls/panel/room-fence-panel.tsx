import { say } from '../../../core/language/phrase';
import type { RoomPanel } from '../../room-entry';
import type { RoomFenceMode } from '../modes/room-fence';
import { levelOf } from '../rules/levels/levels';
import { DirectionChoice, Figures, gestureTip, WALL_KEYS } from './fence-parts';

export const roomFencePanel: RoomPanel<RoomFenceMode> = {
  status: ({ shown }) => gestureTip(shown, levelOf(shown).goal),
  Score: ({ mode }) => <Figures mode={mode} />,
  Options: DirectionChoice,
  help: ({ shown }) => ({
    rules: [
      say('balls.ruleFenceGrow'),
      say('balls.novelty.pen'),
      ...[...new Set(levelOf(shown).pickups.map(({ name }) => name))].map((name) =>
        say(`balls.novelty.${name}`),
      ),
    ],
    keys: WALL_KEYS,
  }),
};
