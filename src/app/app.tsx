import { effect } from '@preact/signals';
import { render, type ComponentChildren } from 'preact';
import type { Phrase } from '../core/phrase';
import { trackScreenHeight } from '../platform/device';
import { listen } from '../platform/listen';
import { acceptUpdate, workOffline } from '../platform/offline';
import { language } from '../platform/settings';
import { unlockSoundOnInput } from '../platform/sound';
import { storageTrouble } from '../platform/entries';
import { Announcer } from '../ui/announce';
import { Button, IconButton } from '../ui/buttons';
import { closeDialog, DialogHost, shownDialog } from '../ui/dialog';
import { refocusAfterClick } from '../ui/focus';
import { common } from '../ui/messages';
import { clearNotice, passingNotice } from '../ui/notice';
import { accent, applyTheme, ARCADE_ACCENT } from '../ui/theme';
import { t } from '../ui/translate';
import { GameScreen } from './game-screen';
import { Menu } from './menu';
import { say } from './messages';
import { goToMenu, route } from './route';
import { say as storage } from './storage-messages';
import { openStorageView } from './storage-view';

function Banner({
  text,
  onClose,
  children,
}: {
  text: Phrase;
  onClose: () => void;
  children?: ComponentChildren;
}) {
  return (
    <div class="banner" role="alert">
      <p>{t(text)}</p>
      {children}
      <IconButton label={common.close} icon="close" onClick={onClose} />
    </div>
  );
}

/** An update is offered on the menu only, where it interrupts no game. */
function Banners({ onMenu }: { onMenu: boolean }) {
  const [trouble, accept, notice] = [storageTrouble.value, acceptUpdate.value, passingNotice.value];
  return (
    <>
      {trouble && (
        <Banner text={say[trouble]} onClose={() => (storageTrouble.value = undefined)}>
          {trouble !== 'outdated' && <Button label={storage.storage} onClick={openStorageView} />}
        </Banner>
      )}
      {onMenu && notice && (
        <Banner text={notice.text} onClose={clearNotice}>
          {notice.action && <Button label={notice.action.label} onClick={notice.action.run} />}
        </Banner>
      )}
      {onMenu && accept && (
        <Banner text={say.updateReady} onClose={() => (acceptUpdate.value = undefined)}>
          <Button label={say.update} primary onClick={accept} />
        </Banner>
      )}
    </>
  );
}

function App() {
  const { place } = route.value;
  return (
    <>
      <Banners onMenu={!place} />
      {place ? <GameScreen key={place.game.id} game={place.game} entry={place.mode} /> : <Menu />}
      <DialogHost />
      <Announcer />
    </>
  );
}

function leaveOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || event.repeat || event.defaultPrevented) return;
  event.preventDefault();
  if (shownDialog.value) closeDialog();
  else if (route.value.place) goToMenu();
}

export function startApp(root: HTMLElement): void {
  effect(() => {
    accent.value = route.value.place?.game.accent ?? ARCADE_ACCENT;
  });
  effect(() => {
    const game = route.value.place?.game;
    document.documentElement.lang = language.value;
    document.title = game ? `${t(game.title)} · Recess Arcade` : 'Recess Arcade';
  });
  listen(window, 'keydown', leaveOnEscape);
  listen(window, 'click', refocusAfterClick);
  workOffline();
  applyTheme();
  trackScreenHeight();
  unlockSoundOnInput();
  render(<App />, root);
}
