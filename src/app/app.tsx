import { effect } from '@preact/signals';
import { render } from 'preact';
import { trackScreenHeight } from '../platform/device';
import { listen } from '../platform/listen';
import { language } from '../platform/settings';
import { unlockSoundOnInput } from '../platform/sound';
import { storageTrouble } from '../platform/storage';
import { Announcer } from '../ui/announce';
import { IconButton } from '../ui/buttons';
import { closeDialog, DialogHost, shownDialog } from '../ui/dialog';
import { refocusAfterClick } from '../ui/focus';
import { common } from '../ui/messages';
import { clearNotice } from '../ui/notice';
import { accent, applyTheme, ARCADE_ACCENT } from '../ui/theme';
import { t } from '../ui/translate';
import { GameScreen } from './game-screen';
import { Menu } from './menu';
import { say } from './messages';
import { goToMenu, route } from './route';

function StorageWarning() {
  const trouble = storageTrouble.value;
  if (!trouble) return null;
  return (
    <div class="banner" role="alert">
      <p>{t(say[trouble])}</p>
      <IconButton
        label={common.close}
        icon="close"
        onClick={() => (storageTrouble.value = undefined)}
      />
    </div>
  );
}

function App() {
  const { place } = route.value;
  return (
    <>
      <StorageWarning />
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
  listen(window, 'hashchange', () => {
    closeDialog();
    clearNotice();
  });
  listen(window, 'keydown', leaveOnEscape);
  listen(window, 'click', refocusAfterClick);
  applyTheme();
  trackScreenHeight();
  unlockSoundOnInput();
  render(<App />, root);
}
