import { useLayoutEffect } from 'preact/hooks';
import { say } from '../core/phrase';
import type { GameEntry } from '../games/entry';
import { usingTouch } from '../platform/device';
import { arrows, onShortcuts } from '../platform/keys';
import { t } from '../platform/language';
import { theme } from '../platform/settings';
import { playSound } from '../platform/sound';
import { IconButton } from '../ui/buttons';
import { FileInput } from '../ui/files';
import { RecessButton } from './daily';
import { GAMES } from './games';
import { backupOpener, showBackup, showStorage } from './housekeeping';
import type { MenuScene } from './menu-scene';
import { QuickPreferences } from './preferences';
import { linkTo, route } from './route';
import { modeToContinue, Standing } from './standing';
import { useLoaded } from './use-loaded';
import { loadScene, useScene } from './use-scene';

/** The card that the keyboard starts from: the game that was last opened. */
let lastOpened = 0;

const cards = () => [...document.querySelectorAll<HTMLElement>('.game-card')];
const focusedCard = () => cards().findIndex((card) => card === document.activeElement);

function moveFocus(dx: number, dy: number): void {
  const all = cards();
  const from = focusedCard();
  const perRow = all.filter((card) => card.offsetTop === all[0].offsetTop).length;
  const stride = perRow === all.length ? 1 : perRow;
  const below = Math.min(from + dy * stride, all.length - 1);
  const to =
    dx !== 0 || stride === 1
      ? (from + dx + dy + all.length) % all.length
      : Math.max(below, from % stride);
  all[from < 0 ? lastOpened : to].focus();
  playSound('tick');
}

async function loadMenuScene() {
  const previews = Promise.all(GAMES.map(async (game) => (await game.preview()).preview));
  const [show, painters] = await Promise.all([loadScene('menu'), previews]);
  const createView = (scene: MenuScene) => scene.showPreviews(painters);
  return (element: HTMLElement) => show(element, { name: 'menu', createView });
}

function linkOf(game: GameEntry): string {
  const mode = modeToContinue(game);
  const continued = mode === game.modes[0] ? undefined : mode?.id;
  return linkTo(game.id, route.value.query.get('mode') ?? continued);
}

export function Menu() {
  const { value: start } = useLoaded(loadMenuScene);
  const host = useScene(start);
  useLayoutEffect(() => {
    if (!usingTouch.value) cards()[lastOpened].focus({ preventScroll: true });
    return onShortcuts({ ...arrows(moveFocus), Enter: () => cards()[lastOpened].click() });
  }, []);
  const opened = (index: number) => {
    lastOpened = index;
    playSound('pop');
  };
  return (
    <main class="menu">
      <header>
        <div>
          <h1>
            Recess <span>Arcade</span>
          </h1>
          <p>{t(say('app.tagline'))}</p>
        </div>
        <QuickPreferences />
      </header>
      <nav aria-label={t(say('app.games'))}>
        {GAMES.map((game, index) => (
          <a
            key={game.id}
            class="game-card"
            href={linkOf(game)}
            style={{
              '--accent': game.accent[theme.value],
              '--faded': `${game.accent[theme.value]}73`,
            }}
            onClick={() => opened(index)}
          >
            <span class="preview" />
            <span class="words">
              <strong>{t(game.title)}</strong>
              <Standing game={game} />
            </span>
          </a>
        ))}
      </nav>
      <footer>
        <RecessButton />
        <IconButton label={say('app.backup')} icon="download" onClick={showBackup} />
        <IconButton label={say('storage.storage')} icon="box" onClick={showStorage} />
        <FileInput opener={backupOpener} />
      </footer>
      <div class="menu-surface" ref={host} aria-hidden="true" />
    </main>
  );
}
