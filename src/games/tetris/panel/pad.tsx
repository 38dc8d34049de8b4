import { say } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { Icon, type IconName } from '../../../ui/icons';
import type { PlayerInput } from '../modes/player-input';
import type { Action } from '../rules/play/playfield';

export type PadButtons = readonly (readonly [Action, IconName])[];

/** Each button captures its own pointer, so that two can be held at once. */
function Pad({ player, buttons }: { player: PlayerInput; buttons: PadButtons }) {
  return (
    <div class="dock pad">
      {buttons.map(([action, icon]) => (
        <button
          key={action}
          type="button"
          class="button"
          data-pad={action}
          aria-label={t(say(`tetris.action.${action}`))}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            player.press(action);
          }}
          onLostPointerCapture={() => player.release(action)}
          onClick={(event) => {
            if (event.detail === 0) player.tap(action); // A keyboard or a screen reader clicked it.
          }}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Icon name={icon} />
        </button>
      ))}
    </div>
  );
}

/** On-screen keys: a cluster for the left thumb, and one for the right. */
export function Pads({ player, clusters }: { player: PlayerInput; clusters: PadButtons[] }) {
  return (
    <div class="dock pads">
      {clusters.map((buttons) => (
        <Pad key={buttons[0][0]} player={player} buttons={buttons} />
      ))}
    </div>
  );
}
