// What a friend has sent opens on any screen: a link that is pasted, or the file that stands in for one.
import { signal } from '@preact/signals';
import { isEmbedded } from '../../platform/embed';
import { looksLikeSave, looksLikeSaveOf } from '../../storage/format';
import { sharedFormat } from '../../storage/formats';
import { MEGABYTE } from '../../core/limits';
import { routeIn } from '../../core/sharing/links';
import { say } from '../../core/language/phrase';
import { Refusal } from '../../core/refusal';
import { LONGEST_PAYLOAD } from '../../core/sharing/share';
import { isPasted } from '../../platform/files';
import type { OpenedFile, Opener } from '../../session/files';
import { GAMES } from '../games';
import { linkTo } from '../route';

/** A shared file that waits for the mode at `route` to come on the screen. */
export const arrivedFile = signal<{ route: string; payload: string } | undefined>();

export const gameRouteIn = (text: string) =>
  routeIn(
    text,
    GAMES.map(({ id }) => id),
  );

function openSharedFile(text: string): void {
  const { game, mode, payload } = sharedFormat.decode(text);
  if (!GAMES.find(({ id }) => id === game)?.modes.some(({ id }) => id === mode))
    throw new Refusal(say('input.tooNew'));
  const route = linkTo(game, mode);
  const arrive = () => (arrivedFile.value = { route, payload });
  if (location.hash === route) return void arrive();
  // The file arrives after the navigation, which closes dialogs and notices, so that the mode can show its own.
  addEventListener('hashchange', arrive, { once: true });
  location.hash = route;
}

/** A pasted message may have words around its link. A file, such as a maze, may only mention one. */
function routeOf(file: OpenedFile): string | undefined {
  if (!isPasted(file) && file.bytes.length > 2 * LONGEST_PAYLOAD) return undefined;
  const text = new TextDecoder().decode(file.bytes).trim();
  const isMessage = !looksLikeSave(text) && (isPasted(file) || !/\s/.test(text));
  return isMessage ? gameRouteIn(text) : undefined;
}

/** Opens the file if it holds a link or was sent in place of one. Returns whether it did. */
function openArrival(file: OpenedFile): boolean {
  // Only its head is read as text, since the file may be a picture.
  if (looksLikeSaveOf(sharedFormat, new TextDecoder().decode(file.bytes.subarray(0, 100)))) {
    openSharedFile(file.text());
    return true;
  }
  const route = routeOf(file);
  if (route) location.hash = route;
  return route !== undefined;
}

const NO_FILES: Opener = {
  maxBytes: 20 * MEGABYTE,
  open() {
    throw new Refusal(say('share.onlyLinks'));
  },
};

/** Opens a screen's own files, and links and shared files for any other. */
export function withArrivals(own: Opener = NO_FILES): Opener {
  if (isEmbedded) return own;
  return {
    ...own,
    accept: own.accept && `${own.accept},.json`,
    open: (file) => openArrival(file) || own.open(file),
    openAll:
      own.openAll &&
      ((files) => (files.length === 1 && openArrival(files[0])) || own.openAll?.(files)),
  };
}
