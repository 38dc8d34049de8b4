import { say } from '../../../core/phrase';
import { t } from '../../../platform/language';
import { Icon, type IconName } from '../../../ui/icons';
import type { Action } from '../rules/state';
import type { Session } from './session';

export type PadButtons = readonly (readonly [Action, IconName])[];

/** On-screen keys. Each follows its own finger, so that two can be held at once. */
export function Pad({ session, buttons }: { session: Session; buttons: PadButtons }) {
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
            session.press(action);
          }}
          onLostPointerCapture={() => session.release(action)}
          onClick={(event) => {
            if (event.detail === 0) session.tap(action); // A keyboard or a screen reader.
          }}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Icon name={icon} />
        </button>
      ))}
    </div>
  );
}
