import type { GameEntry, ModeEntry } from '../../games/entry';
import { storageTrouble, store } from '../../platform/entries';
import { whenTranslated } from '../../platform/language';
import { fetchDelayedFont } from '../first-visit';
import { useLoaded } from '../use-loaded';
import type { RunningScreen } from './screens';
import { loadScene } from './use-scene';

/** The parts of the catalogue that only the Classroom's modes need. */
const MORE_TEXTS: Partial<Record<ModeEntry['group'], string[]>> = {
  school: ['classroom', 'exercise'],
  lab: ['classroom'],
  tool: ['classroom'],
};

/** Code that only a running game needs stays out of the menu's script. */
const loadCode = (game: GameEntry, entry: ModeEntry) =>
  Promise.all([
    import(/* webpackChunkName: "screens" */ './screens'),
    game
      .load()
      .then((first) => (entry.id in first.screens ? first : (first.loadMore?.() ?? first))),
  ]);

/** Starts every download of a mode at once. A failure is reported when the screen asks for the same code. */
export function prefetchScreen(game: GameEntry, entry: ModeEntry): void {
  void Promise.allSettled([loadCode(game, entry), loadScene(game.id)]);
}

async function loadScreen(game: GameEntry, entry: ModeEntry): Promise<RunningScreen> {
  const [[{ screenFor }, code]] = await Promise.all([
    loadCode(game, entry),
    whenTranslated(['arcade', game.id, ...(MORE_TEXTS[entry.group] ?? [])]),
    ...[game.id, 'stickers', 'challenges-sent', 'challenges-tried'].map((prefix) =>
      store.load(prefix),
    ),
  ]);
  if (await game.migrate?.(store, Date.now())) storageTrouble.value ??= 'foundSetAside';
  return screenFor(game, entry, code);
}

async function loadStart(game: GameEntry, screen: RunningScreen) {
  const show = await loadScene(game.id).finally(fetchDelayedFont);
  return screen.starter(show, await screen.loadView());
}

/** Loads a mode in two steps. `screen` can be shown as soon as it is there, but it plays only once there is `start`. */
export function useScreen(game: GameEntry, entry: ModeEntry) {
  const loaded = useLoaded(() => loadScreen(game, entry), entry);
  const screen = loaded.value;
  const scene = useLoaded(async () => screen && loadStart(game, screen), screen);
  return { screen, start: scene.value, failed: loaded.failed ?? scene.failed };
}
