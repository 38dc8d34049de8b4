// @vitest-environment happy-dom
// Takes every mode to each kind of ending, and renders its whole screen there in every language.
import { h, render } from 'preact';
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { GAMES } from './app/games';
import { partsOf } from './app/game-screen/screen-parts';
import { StatusLine } from './app/game-screen/status-line';
import { cardCode } from './app/results/result-card';
import { LANGUAGES } from './locales/languages';
import { followLanguage, language, t, whenTranslated } from './platform/language';
import { settings } from './platform/settings';
import { sessionOf } from './session/mode';
import { Device, settle } from './testing/device';
import { drivers } from './testing/drivers/all';
import { ENDINGS } from './testing/endings/all';
import { inLanguage } from './testing/texts';

// Phaser cannot be loaded in Node. The views extend its classes, and are never made here.
vi.mock('phaser', () => {
  const anything = new Proxy(class {}, { get: (own, name) => own[name] ?? anything });
  return { default: anything };
});
vi.mock('./platform/disk', async () => ({ disk: (await import('./testing/disk')).fakeDisk() }));
vi.mock('./platform/catalogue', () => {
  // Each dynamic import is a request to Vitest's main process, and languages change thousands of times here.
  const catalogues = import.meta.glob('./locales/*.json', { eager: true, import: 'default' });
  return { ALL_PARTS: ['all'], loadParts: async (code) => catalogues[`./locales/${code}.json`] };
});

const MODES = GAMES.flatMap((game) =>
  game.modes.map(({ id }) => ({ game, id, name: `${game.id}/${id}` })),
);

// An error boundary logs what it catches.
beforeEach(() => void vi.spyOn(console, 'error'));
afterEach(() => expect(console.error).not.toHaveBeenCalled());
beforeAll(() => followLanguage(['all'], expect.unreachable));
beforeAll(() => vi.waitUntil(cardCode, 30_000), 30_000);

/** A browser with one mode open. Its deals differ from another's by `seed`. */
async function playerOf({ game, id }, seed = 1) {
  const code = await game.load();
  const createScreen = code.screens[id] ?? (await code.loadMore()).screens[id];
  const device = new Device({}, seed);
  device.autosaveEvery = 30_000;
  const player = {
    device,
    game,
    entry: game.modes.find((mode) => mode.id === id),
    async reload() {
      await device.open(game.id, (host) => (player.screen = createScreen(host)).mode);
      player.session = player.screen.mode.session;
    },
    async act(...actions) {
      for (const action of actions) {
        await action?.(player.screen.mode, device);
        await settle();
      }
    },
  };
  await player.reload();
  return player;
}

/** Renders all but the play field in each language, and hands the page to `check`. */
async function lookAt({ screen, game, entry }, check) {
  const { mode, panel } = screen;
  const { Above, Below, Options, Result, status, showsResult } = partsOf(
    screen,
    game,
    entry,
    () => {},
  );
  const ownParts = [panel.Score, panel.Actions, panel.Overlay, panel.Files].filter(Boolean);
  for (const code of LANGUAGES) {
    settings.patch({ language: code });
    await whenTranslated();
    expect(language.value).toBe(code);
    const page = document.body.appendChild(document.createElement('div'));
    render(
      [
        ...ownParts.map((Part) => h(Part, { mode })),
        ...[Above, Below, Options].map((Part) => h(Part)),
        h(StatusLine, { status }),
        showsResult() && h(Result),
      ],
      page,
    );
    expect(page.innerHTML).not.toMatch(/undefined|NaN|Infinity|\[object/);
    expect(page.querySelector('.notice').textContent).toMatch(/\p{L}/u);
    check?.(page);
    render(null, page);
    page.remove();
  }
}

const cardOf =
  ({ isWon, stars }) =>
  (page) => {
    const card = page.querySelector('[data-result]');
    expect(card.dataset.result).toBe(isWon ? 'won' : 'lost');
    expect(card.querySelector('h2').textContent).toMatch(/\p{L}/u);
    expect(card.querySelector('.steps button')).not.toBeNull();
    if (stars !== undefined) expect(card.querySelectorAll('.stars .won')).toHaveLength(stars);
  };

describe.each(MODES)('$name', (entry) => {
  const endings = Object.entries(ENDINGS[entry.name] ?? {});

  it('shows its start and a game under way, and has endings if it can be won or lost', async () => {
    const player = await playerOf(entry);
    expect(endings.length > 0).toBe(sessionOf(player.screen.mode) !== undefined);
    await lookAt(player);
    await player.act(drivers[entry.name].work);
    await lookAt(player);
  });

  describe.each(endings)('%s', (_, ending) => {
    const { begin, finish, isWon } = ending;

    it('is shown at once, in its replay, after a reload, with help, a second time, and as a challenge', async () => {
      const anna = await playerOf(entry);
      await anna.act(begin, finish);
      await lookAt(anna, cardOf(ending));
      await anna.act(({ session }) => session.watchGame(session.game));
      await lookAt(anna);
      await anna.reload();
      await lookAt(anna, cardOf(ending));
      for (const help of [({ session }) => session.noteHelp(), undefined]) {
        await anna.act(begin ?? (({ session }) => session.beginFresh({}, 1)), help, finish);
        await lookAt(anna, cardOf({ isWon }));
      }
      await lookAtChallenge(anna);
    });

    async function lookAtChallenge(anna) {
      const { challenges } = anna.session;
      if (!challenges?.applies) return;
      // The friend ends in the next way that this game can, so that duels are won, lost and drawn.
      const alike = endings.map(([, each]) => each).filter((each) => each.begin === begin);
      const friendsEnding = alike[(alike.indexOf(ending) + 1) % alike.length];
      const ben = await playerOf(entry, 2);
      await ben.session.challenges.accept(challenges.send()('Anna'));
      await lookAt(ben);
      await ben.act(friendsEnding.finish);
      await lookAt(ben, cardOf({ isWon: friendsEnding.isWon }));
      await challenges.accept(ben.session.challenges.send()('Ben'));
      await lookAt(anna, (page) => {
        cardOf({ isWon })(page);
        expect(page.querySelector('.duel').textContent).toContain('Ben');
      });
    }

    if (entry.id !== entry.game.dailyMode || begin) return;

    it.each([undefined, '2026-12-24'])(
      'is shown as a daily, and as its second try: %s',
      async (day) => {
        const player = await playerOf(entry);
        const openDaily = ({ session }) => session.openDaily(day);
        await player.act(openDaily, finish);
        await lookAt(player, (page) => {
          cardOf(ending)(page);
          expect(player.session.daily.firstResult).toBeUndefined();
        });
        const { days, 'days-late': lateDays } = player.device.disk.entries;
        const [first] = Object.values(Object.values(JSON.parse(days ?? lateDays).data)[0]);
        const saysThatFirstStands = (selector) => (page) =>
          expect(page.querySelector(selector).textContent).toContain(
            t({ key: 'calendar.firstStands', values: { result: first } }),
          );
        await player.act(openDaily);
        await lookAt(player, saysThatFirstStands('[data-daily]'));
        await player.act(finish);
        await player.reload();
        await lookAt(player, saysThatFirstStands('[data-result]'));
        await lookAt(player, saysThatFirstStands('[role=status]'));
      },
    );
  });
});

it.each([
  { frames: 30, said: /^The ghost won by [\d.]+ s\w*, in \d:\d\d\.\d\d\.$/ },
  { frames: 0, said: /^A draw: you and the ghost both took \d:\d\d\.\d\d\.$/ },
])('tells who won a race against a ghost, after $frames idle frames', async ({ frames, said }) => {
  const player = await playerOf(MODES.find(({ name }) => name === 'tetris/domino-sprint'));
  const { begin, finish } = ENDINGS['tetris/domino-sprint']['a race against a ghost'];
  const dawdle = ({ session }, device) => {
    session.resume();
    for (let frame = 0; frame < frames; frame++) {
      device.pass(200);
      session.tick();
    }
  };
  await player.act(begin, dawdle, finish);
  const { remarks } = player.screen.panel.result(player.screen.mode);
  expect(inLanguage(remarks[0])).toMatch(said);
});
