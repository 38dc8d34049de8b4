import { effect } from '@preact/signals';
import { render, type ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { say, type Phrase } from '../core/language/phrase';
import { trackScreenHeight } from '../platform/device';
import { isEmbedded } from '../platform/embed';
import { storageTrouble } from '../platform/entries';
import { refusedPicture } from '../platform/files';
import { followLanguage, language, t, whenTranslated } from '../platform/language';
import { listen } from '../platform/listen';
import { acceptUpdate, workOffline } from '../platform/offline';
import { unlockSoundOnInput } from '../platform/sound';
import { accent, applyTheme, ARCADE_ACCENT } from '../platform/theme';
import { Announcer } from '../ui/announce';
import { Button, IconButton } from '../ui/buttons';
import { closeDialog, DialogHost, shownDialog } from '../ui/dialog';
import { ignoreStrayDoubleClicks } from '../ui/double-click';
import { refocusAfterClick, ringOnlyForKeyboard } from '../ui/focus';
import { clearNotice, passingNotice, warn } from '../ui/notice';
import { showStorage } from './dialogs';
import { delayFontForPhaser, whenConnectionIsFree } from './first-visit';
import { BackLink } from './game-screen/back-link';
import { loadFailed } from './game-screen/field';
import { GameScreen, type Place } from './game-screen/game-screen';
import { StatusLine } from './game-screen/status-line';
import { prefetchScreen } from './game-screen/use-screen';
import { loadCode } from './load-code';
import { Menu } from './menu/menu';
import {
  escapeLeavesAtOnce,
  goBack,
  isInSchoolExercise,
  linkTo,
  replaceRoute,
  route,
} from './route';
import { useLoaded } from './use-loaded';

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
      <IconButton label={say('common.close')} icon="close" onClick={onClose} />
    </div>
  );
}

/** An update is offered on the menu only, where it interrupts no game. */
function Banners({ onMenu }: { onMenu: boolean }) {
  const trouble = storageTrouble.value;
  const accept = acceptUpdate.value;
  const notice = passingNotice.value;
  return (
    <>
      {trouble && (
        <Banner text={say(`app.${trouble}`)} onClose={() => (storageTrouble.value = undefined)}>
          {trouble !== 'outdated' && <Button label={say('app.storage')} onClick={showStorage} />}
        </Banner>
      )}
      {onMenu && notice && (
        <Banner text={notice.text} onClose={clearNotice}>
          {notice.action && <Button label={notice.action.label} onClick={notice.action.run} />}
        </Banner>
      )}
      {onMenu && accept && (
        <Banner text={say('app.updateReady')} onClose={() => (acceptUpdate.value = undefined)}>
          <Button label={say('app.update')} primary onClick={accept} />
        </Banner>
      )}
    </>
  );
}

const loadClassroom = () =>
  loadCode(
    () => import(/* webpackChunkName: "classroom" */ './classroom/classroom'),
    ['classroom'],
  );

const loadRooms = async () =>
  (await loadCode(() => import(/* webpackChunkName: "rooms" */ './rooms/rooms'))).loadRooms();

/** Loads a screen's code. If that fails, the player is led to the menu and told. */
function useScreenCode<Code>(load: () => Promise<Code>): Code | undefined {
  const { value: code, failed } = useLoaded(load);
  useLayoutEffect(() => {
    if (!failed) return;
    replaceRoute(linkTo());
    warn(say('app.loadFailed'));
  }, [failed]);
  return code;
}

function ClassroomOnceLoaded() {
  const code = useScreenCode(loadClassroom);
  return code ? <code.Classroom /> : null;
}

function RoomsOnceLoaded() {
  const Rooms = useScreenCode(loadRooms);
  return Rooms ? <Rooms typed={route.value.room ?? ''} /> : null;
}

const loadExercise = async (place: Place) =>
  (await import(/* webpackChunkName: "exercise" */ './exercise/exercise')).loadExercise(place);

function ExerciseOnceLoaded(place: Place) {
  const { value: Exercise, failed } = useLoaded(() => loadExercise(place));
  if (!failed) return Exercise ? <Exercise /> : null;
  return (
    <main>
      <BackLink />
      <StatusLine mayFloat={false} status={() => loadFailed} />
    </main>
  );
}

function App() {
  const { place, isClassroom, room } = route.value;
  const isInRooms = room !== undefined;
  const Home = isInRooms ? RoomsOnceLoaded : isClassroom ? ClassroomOnceLoaded : Menu;
  const Game = isInSchoolExercise() ? ExerciseOnceLoaded : GameScreen;
  return (
    <>
      {!isEmbedded && <Banners onMenu={!place && !isInRooms} />}
      {place ? <Game key={place.game.id} game={place.game} entry={place.mode} /> : <Home />}
      <DialogHost />
      <Announcer />
    </>
  );
}

function leaveOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || event.repeat || event.defaultPrevented) return;
  event.preventDefault();
  if (shownDialog.value && !escapeLeavesAtOnce()) closeDialog();
  else if (route.value.place ?? route.value.isClassroom) goBack();
}

export async function startApp(root: HTMLElement): Promise<void> {
  const first = route.value.place;
  const texts = followLanguage(first ? ['arcade', first.game.id] : ['menu'], () =>
    warn(say('app.loadFailed')),
  );
  if (first) prefetchScreen(first.game, first.mode);
  await texts;
  if (!first) void whenTranslated();
  effect(() => {
    accent.value = route.value.place?.game.accent ?? ARCADE_ACCENT;
  });
  effect(() => {
    const { place, isClassroom, room } = route.value;
    const door = room === undefined ? undefined : say('app.playTogether');
    const title = isClassroom ? say('app.classroom') : (place?.game.title ?? door);
    document.documentElement.lang = language.value;
    document.title = title ? `${t(title)} · Recess Arcade` : 'Recess Arcade';
  });
  refusedPicture.subscribe((size) => {
    if (!size) return;
    closeDialog();
    warn(say('storage.pictureTooLarge', { width: size.width, height: size.height }));
  });
  listen(window, 'keydown', leaveOnEscape);
  listen(window, 'click', refocusAfterClick);
  ignoreStrayDoubleClicks();
  ringOnlyForKeyboard();
  if (isEmbedded) void import('./embedding').then(({ adaptToFrame }) => adaptToFrame());
  else whenConnectionIsFree(workOffline);
  applyTheme();
  trackScreenHeight();
  unlockSoundOnInput();
  if (route.value.place) delayFontForPhaser();
  render(<App />, root);
}
