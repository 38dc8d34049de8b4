import { say } from '../../../core/phrase';
import { t } from '../../../platform/language';
import { Icon, type IconName } from '../../../ui/icons';
import type { Stacking } from '../modes/stacking';
import type { Action } from '../rules/state';

export type PadButtons = readonly (readonly [Action, IconName])[];

/** On-screen keys. Each follows its own finger, so that two can be held at once. */
export function Pad({ mode, buttons }: { mode: Stacking; buttons: PadButtons }) {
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
            mode.press(action);
          }}
          onLostPointerCapture={() => mode.release(action)}
          onClick={(event) => {
            if (event.detail === 0) mode.tap(action); // A keyboard or a screen reader.
          }}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Icon name={icon} />
        </button>
      ))}
    </div>
  );
}
