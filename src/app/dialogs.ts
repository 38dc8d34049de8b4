// Each dialog is fetched when it is first asked for, which keeps the menu's script small.
import { LARGEST_BACKUP } from '../storage/backup';
import { say } from '../core/language/phrase';
import { Refusal } from '../core/refusal';
import type { GameEntry, ModeEntry } from '../games/entry';
import { whenTranslated } from '../platform/language';
import { tryLater } from '../ui/notice';
import { withArrivals } from './sharing/arrivals';
import { loadWithRetry } from './use-loaded';

export async function fetched<Code>(load: () => Promise<Code>): Promise<Code> {
  const [code] = await Promise.all([loadWithRetry(load), whenTranslated()]).catch(() => {
    throw new Refusal(say('app.loadFailed'));
  });
  return code;
}

const backup = () => fetched(() => import(/* webpackChunkName: "backup" */ './settings/backup'));
const settings = () =>
  fetched(() => import(/* webpackChunkName: "dialogs" */ './settings/settings'));
const calendar = () => fetched(() => import(/* webpackChunkName: "dialogs" */ './menu/calendar'));
const modes = () =>
  fetched(() => import(/* webpackChunkName: "dialogs" */ './game-screen/mode-sheet'));
const linkForm = () =>
  fetched(() => import(/* webpackChunkName: "dialogs" */ './sharing/open-link'));
const stickers = () =>
  fetched(() => import(/* webpackChunkName: "dialogs" */ './menu/sticker-book'));

export const showBackup = () => void tryLater(async () => (await backup()).openBackup());
export const showStorage = () => void tryLater(async () => (await backup()).openStorageView());
export const showSettings = () => void tryLater(async () => (await settings()).openSettings());
export const showCalendar = () => void tryLater(async () => (await calendar()).openCalendar());
export const showStickers = () => void tryLater(async () => (await stickers()).openStickerBook());
export const showLinkForm = () => void tryLater(async () => (await linkForm()).openLinkForm());
export const showModes = (game: GameEntry, current: ModeEntry) =>
  void tryLater(async () => (await modes()).openModeSheet(game, current));

/** Only the menu imports, since no game is running there to write over what comes in. */
export const backupOpener = withArrivals({
  maxBytes: LARGEST_BACKUP,
  open: async (file) => (await backup()).importBackup(file),
});
