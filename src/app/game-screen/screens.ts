import { say } from '../../core/language/phrase';
import { LARGEST_SHARED, unpack, unpackShared } from '../../core/sharing/share';
import { together } from '../../core/unbind';
import type { GameEntry, ModeEntry, Screen } from '../../games/entry';
import { handedOver } from '../../platform/handover';
import { follow } from '../../session/follow';
import type { Opener } from '../../session/files';
import type { Mode } from '../../session/mode';
import { hasGraphicsCard } from '../../stage/graphics-card';
import { tryAsync } from '../../ui/notice';
import { arrivedFile, withArrivals } from '../sharing/arrivals';
import { loadCode } from '../load-code';
import { hostFor, wins } from './host';
import { playGameMusic } from './music';
import { linkTo, replaceRoute, route } from '../route';
import { partsOf } from './screen-parts';
import { openerOf, openShared } from '../sharing/sharing';
import type { ShowScene } from './use-scene';

// The first call of each of these is slow, so it is made now, while Phaser is still downloading.
hasGraphicsCard();
document.createElement('canvas').getContext('2d')?.fillText('0', 0, 0);

const loadHelp = () => loadCode(() => import(/* webpackChunkName: "help" */ './help'));

/** A mode is kept after the player leaves it, so that it is unchanged when they come back. */
const screens = new Map<ModeEntry, Screen>();

export function screenFor(
  game: GameEntry,
  entry: ModeEntry,
  code: Awaited<ReturnType<GameEntry['load']>>,
) {
  const screen = screens.get(entry) ?? code.screens[entry.id]?.(hostFor(game));
  if (!screen) throw new Error(`The mode "${entry.id}" has no screen.`);
  screens.set(entry, screen);
  const { mode } = screen;
  const starter = (show: ShowScene, createView: unknown) => (element: HTMLElement) =>
    together(
      mode.session.open(),
      mode.open?.(),
      show(element, { name: entry.id, createView, replay: mode.session.replay, wins }),
    );
  const opener = openerOf(mode);
  const plainLink = linkTo(game.id, entry.id);
  const showHelp = () =>
    void tryAsync(async () => (await loadHelp()).openHelp(game, screen.panel.help(mode)));
  return {
    ...screen,
    ...partsOf(screen, game, entry, showHelp),
    starter,
    opener: withArrivals(opener),
    openHelp: showHelp,
    playMusic: () => playGameMusic(game.id, entry, mode),
    followLink: (query: URLSearchParams) => followLink(mode, opener, query, plainLink),
    takeHandovers: () =>
      together(takeHandovers(entry.id, mode), takeArrivedFiles(plainLink, opener)),
  };
}

export type RunningScreen = ReturnType<typeof screenFor>;

/**
 * Follows a link to a share or to the day's challenge. The link stays in the address until it has been opened,
 * declined or refused: a reload before that must not lose it, and one after that must not start it over.
 */
function followLink(
  mode: Mode,
  opener: Opener | undefined,
  query: URLSearchParams,
  plainLink: string,
): void {
  const payload = query.get('share');
  if (payload === null && !query.has('daily')) return;
  const { hash } = location;
  void tryAsync(async () =>
    payload === null
      ? mode.session.openDaily?.(query.get('daily') || undefined)
      : openShared(opener, await unpackShared(payload, opener?.maxLinkBytes)),
  ).finally(() => {
    // The player or the link itself may have gone on to another screen meanwhile.
    if (location.hash === hash && route.peek().query === query) replaceRoute(plainLink);
  });
}

const takeArrivedFiles = (plainLink: string, opener: Opener | undefined) =>
  follow(
    () => arrivedFile.value,
    (file) => {
      if (file?.route !== plainLink) return;
      arrivedFile.value = undefined;
      const limit = opener?.maxBytes ?? LARGEST_SHARED;
      void tryAsync(async () =>
        openShared(opener, await unpack(file.payload, limit, say('input.damaged'))),
      );
    },
  );

const takeHandovers = (modeId: string, mode: Mode) =>
  follow(
    () => handedOver.value,
    (sent) => {
      if (sent?.to !== modeId) return;
      handedOver.value = undefined;
      void tryAsync(() => mode.receive?.(sent.parcel as never));
    },
  );
