import { computed, signal } from '@preact/signals';
import { say } from '../../core/language/phrase';
import { Random } from '../../core/random';
import { together, type Unbind } from '../../core/unbind';
import type { GameEntry } from '../../games/entry';
import { announce } from '../../platform/announcements';
import { Background } from '../../platform/background';
import { today } from '../../platform/calendar';
import { freshSeed, reducedMotion } from '../../platform/device';
import { deviceId } from '../../platform/device-id';
import { isEmbedded } from '../../platform/embed';
import { stored } from '../../platform/entries';
import { fieldAspect, isPictureLost } from '../../platform/field';
import { download } from '../../platform/files';
import { handedOver, handOver } from '../../platform/handover';
import { t } from '../../platform/language';
import { listen, onHidden } from '../../platform/listen';
import { readPicture, readPixels } from '../../platform/pictures';
import { playSound } from '../../platform/sound';
import type { Host } from '../../session/host';
import { ask, closeDialog, shownDialog } from '../../ui/dialog';
import { focusField } from '../../ui/focus';
import { clearNotice, tell, tryAction, tryAsync, warn } from '../../ui/notice';
import { goBack, linkTo, replaceRoute, route } from '../route';
import { sendLink } from '../sharing/sharing';

/** This interval is short enough that a move is on the disk within a second. */
const AUTOSAVE_EVERY = 500;

export const wins = signal(0);

function autosave(save: () => void): Unbind {
  // Of two windows side by side, only the one being played writes.
  const timer = setInterval(() => document.hasFocus() && save(), AUTOSAVE_EVERY);
  return together(() => clearInterval(timer), onHidden(save), save);
}

export function after(milliseconds: number, run: () => void): Unbind {
  const timer = setTimeout(run, milliseconds);
  return () => clearTimeout(timer);
}

const onVisibility: Host['onVisibility'] = (handler) =>
  together(
    listen(document, 'visibilitychange', () => handler(document.hidden)),
    listen(window, 'pagehide', () => handler(true)),
    listen(window, 'pageshow', () => handler(document.hidden)),
  );

const showEnding: Host['showEnding'] = ({ isWon }) => {
  playSound(isWon ? 'win' : 'lose');
  if (isWon) wins.value++;
};

/** An embedded page changes its mode only for its own link, as when a table from the editor opens as a puzzle. */
function deliverEmbedded(game: string, to: string, parcel: unknown): void {
  if (!route.peek().query.has('share')) return warn(say('embed.otherMode'));
  replaceRoute(linkTo(game, to));
  handedOver.value = { to, parcel };
}

/** Returns the `Host` through which a game's sessions use the browser. */
export const hostFor = ({ id, worker }: GameEntry): Host => ({
  gameId: id,
  isEmbedded,
  stored,
  autosave,
  deviceId,
  now: () => performance.now(),
  date: () => Date.now(),
  today,
  after,
  freshSeed,
  nextTask: () => new Promise((resolve) => setTimeout(resolve)),
  freshRandom: () => Random.seeded(freshSeed()),
  newWork: () => new Background(worker),
  ask: ({ text, agree, decline }) => ask(text, agree, decline),
  isCovered: computed(() => shownDialog.value !== undefined || isPictureLost.value),
  clearScreen: together(closeDialog, clearNotice),
  leave: goBack,
  deliver: (to, parcel) => (isEmbedded ? deliverEmbedded : handOver)(id, to, parcel),
  sendLink,
  download,
  translate: t,
  onVisibility,
  focusField,
  tell,
  warn,
  clearNotice,
  tryAction,
  tryAsync,
  announce,
  playSound,
  showEnding,
  fieldAspect,
  reducedMotion,
  readPicture,
  readPixels,
});
