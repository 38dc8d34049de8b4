// Each dialog is fetched when it is first asked for, which keeps the menu's script small.
import { LARGEST_BACKUP } from '../storage/backup';
import type { GameEntry, ModeEntry } from '../games/entry';
import { tryAsync } from '../ui/notice';
import { withArrivals } from './sharing/arrivals';
import { loadCode } from './load-code';

const backup = () => loadCode(() => import(/* webpackChunkName: "settings" */ './settings/backup'));
const settings = () =>
  loadCode(() => import(/* webpackChunkName: "settings" */ './settings/settings'));
const calendar = () => loadCode(() => import(/* webpackChunkName: "dialogs" */ './menu/calendar'));
const modes = () =>
  loadCode(() => import(/* webpackChunkName: "dialogs" */ './game-screen/mode-sheet'));
const linkForm = () =>
  loadCode(() => import(/* webpackChunkName: "dialogs" */ './sharing/open-link'));
const stickers = () =>
  loadCode(() => import(/* webpackChunkName: "dialogs" */ './menu/sticker-book'));
const looks = () => loadCode(() => import(/* webpackChunkName: "dialogs" */ './looks/chooser'));

export const showStorage = () => void tryAsync(async () => (await backup()).openStorageView());
export const showSettings = () => void tryAsync(async () => (await settings()).openSettings());
export const showCalendar = () => void tryAsync(async () => (await calendar()).openCalendar());
export const showStickers = () => void tryAsync(async () => (await stickers()).openStickerBook());
export const showLooks = () => void tryAsync(async () => (await looks()).openLooks());
export const showLinkForm = () => void tryAsync(async () => (await linkForm()).openLinkForm());
export const showModes = (game: GameEntry, current: ModeEntry) =>
  void tryAsync(async () => (await modes()).openModeSheet(game, current));

/** Only the menu imports a backup, because no game is running there that could overwrite the imported entries. */
export const backupOpener = withArrivals({
  maxBytes: LARGEST_BACKUP,
  open: async (file) => (await backup()).importBackup(file),
});
