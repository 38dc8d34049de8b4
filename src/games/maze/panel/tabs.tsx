import { say } from '../../../core/language/phrase';
import { isEmbedded } from '../../../platform/embed';
import { switchMode } from '../../../platform/handover';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import { TABS, type Tab } from '../modes/workshop';

/** Returns the component with the workshop's three tabs, of which `open` is pressed. */
export const tabsAt = (open: Tab) =>
  function Tabs() {
    if (isEmbedded) return null;
    return (
      <div class="dock setup" role="group" aria-label={t(say('maze.workshop'))}>
        {TABS.map((tab) => (
          <Button
            key={tab}
            label={say(`maze.tab.${tab}`)}
            pressed={tab === open}
            onClick={() => switchMode('maze', tab)}
          />
        ))}
      </div>
    );
  };
