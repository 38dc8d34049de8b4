import type { ComponentChildren } from 'preact';
import { say, type Phrase, type Text } from '../../core/language/phrase';
import { t } from '../../platform/language';
import { IconButton } from '../../ui/buttons';
import { clearNotice, passingNotice } from '../../ui/notice';
import { goToMenu } from '../route';

interface Props {
  name: string;
  title: Text;
  /** What the back button does, and says. By default it leads to the menu. */
  back?: { label: Phrase; run: () => void };
  actions?: ComponentChildren;
  children: ComponentChildren;
}

const TO_MENU = { label: say('app.back'), run: goToMenu };

/** The frame of every screen of a room but the game itself. */
export function Page({ name, title, back = TO_MENU, actions, children }: Props) {
  const notice = passingNotice.value;
  return (
    <main class={`room-page ${name}`} data-room-screen={name}>
      <header>
        <IconButton label={back.label} icon="back" onClick={back.run} />
        <h1>{t(title)}</h1>
        {actions}
      </header>
      {notice && (
        <div class="banner" role="alert">
          <p>{t(notice.text)}</p>
          <IconButton label={say('common.close')} icon="close" onClick={clearNotice} />
        </div>
      )}
      {children}
    </main>
  );
}
