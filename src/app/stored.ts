// Which entries and formats belong to the arcade itself, and which to each game.
import { disk } from '../platform/disk';
import { isEmbedded } from '../platform/embed';
import { onlyKey } from '../storage/entries';
import { formatOf, type Format } from '../storage/format';
import * as ownFormats from '../storage/formats';
import { keepStoreInSync, store } from '../platform/entries';
import { migrateLocalStorage } from '../platform/local-storage';
import { GAMES } from './games';
import { loadWithRetry } from './use-loaded';

const formatsIn = (module: object) =>
  Object.values(module).filter(
    (value: unknown): value is Format<unknown> =>
      typeof value === 'object' && value !== null && 'decode' in value,
  );

const loadSessionFormats = async () => ({
  ...(await import(/* webpackChunkName: "session-formats" */ '../session/formats')),
  ...(await import(/* webpackChunkName: "session-formats" */ '../session/challenges/formats')),
  ...(await import(/* webpackChunkName: "session-formats" */ '../session/exercise/formats')),
});

const loadRoomFormats = () =>
  import(/* webpackChunkName: "room-formats" */ '../rooms/client/formats');

/** A game's keys begin with its id. */
export const gameOf = (key: string) => GAMES.find(({ id }) => key.startsWith(id));

/** The formats that these entries need. It fails if a script cannot be loaded. */
export async function formatsFor(keys: string[]): Promise<Format<unknown>[]> {
  const games = GAMES.filter((game) => keys.some((key) => gameOf(key) === game));
  const rooms = keys.some((key) => key.startsWith('room-')) ? [loadRoomFormats] : [];
  const loaders = [loadSessionFormats, ...rooms, ...games.map((game) => () => game.formats())];
  const modules = await Promise.all(loaders.map((load) => loadWithRetry<object>(load)));
  return [ownFormats, ...modules].flatMap(formatsIn);
}

export const formatFor = async (key: string) => formatOf(key, await formatsFor([key]));

/** Loads what the menu needs, with the help that the days' challenges have had. A game's entries are loaded when it opens. */
export async function openStorage(): Promise<void> {
  const { settingsFormat, activityFormat, daysFormat, deviceFormat } = ownFormats;
  if (isEmbedded) {
    // It borrows a copy of the visitor's language, theme and volume, where the browser lets it.
    await store.commit(await disk.read(onlyKey(settingsFormat.name)).catch(() => ({})));
    return;
  }
  await Promise.all([
    keepStoreInSync(formatFor),
    migrateLocalStorage(formatFor),
    ...[settingsFormat, activityFormat, daysFormat, deviceFormat].map(({ name }) =>
      store.load(name),
    ),
  ]);
}
