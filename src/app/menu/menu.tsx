import { useLayoutEffect } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import type { GameEntry } from '../../games/entry';
import { usingTouch } from '../../platform/device';
import { arrows, onShortcuts } from '../../platform/keys';
import { t } from '../../platform/language';
import { playMusic } from '../../platform/music/music';
import { theme } from '../../platform/settings';
import { playSound } from '../../platform/sound';
import { Button, IconButton } from '../../ui/buttons';
import { FileInput } from '../../ui/files';
import { Icon } from '../../ui/icons';
import { backupOpener, showLinkForm, showSettings, showStickers } from '../dialogs';
import { GAMES } from '../games';
import { loadCode } from '../load-code';
import type { MenuScene } from './menu-scene';
import { Recess } from './recess';
import { CLASSROOM_LINK, linkTo, roomLink, route } from '../route';
import { Continue, modeToContinue, CardStatus } from './activity';
import { useLoaded } from '../use-loaded';
import { loadScene, useScene } from '../game-screen/use-scene';

/** The card that the keyboard starts from: the game that was last opened. */
let lastOpened = 0;

const cards = () => [...document.querySelectorAll<HTMLElement>('.game-link')];
const focusedCard = () =>
  cards().findIndex((card) => card.parentElement?.contains(document.activeElement));
const topOf = (card: HTMLElement) => card.parentElement?.offsetTop;

function moveFocus(dx: number, dy: number): void {
  const all = cards();
  const from = focusedCard();
  const perRow = all.filter((card) => topOf(card) === topOf(all[0])).length;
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

function GameCard({ game, index }: { game: GameEntry; index: number }) {
  const opened = () => {
    lastOpened = index;
    playSound('pop');
  };
  const accent = game.accent[theme.value];
  return (
    <div class="game-card" style={{ '--accent': accent, '--faded': `${accent}73` }}>
      <span class="preview" />
      <a class="game-link" href={linkOf(game)} onClick={opened}>
        <strong>{t(game.title)}</strong>
        <CardStatus game={game} />
      </a>
      <div class="mode-links">
        {game.modes.map(
          ({ id, link }) =>
            link && (
              <a key={id} href={linkTo(game.id, id)} onClick={opened}>
                <span>{t(link)}</span>
              </a>
            ),
        )}
      </div>
    </div>
  );
}

async function loadRewards() {
  const code = await loadCode(() => import(/* webpackChunkName: "rewards" */ './rewards'));
  return code.loadRewards();
}

/** The sixth place on the menu has the next look, and the few doors that lead to no game. */
function Satchel() {
  const { value: rewards } = useLoaded(loadRewards);
  return (
    <div class="satchel">
      <div class="rewards">{rewards && <rewards.Looks />}</div>
      <footer>
        <a class="button primary" href={roomLink()}>
          <Icon name="people" />
          {t(say('app.playTogether'))}
        </a>
        <a class="button" href={CLASSROOM_LINK}>
          <Icon name="classroom" />
          {t(say('app.classroom'))}
        </a>
        <Button label={say('app.stickers')} icon="star" onClick={showStickers} />
        <Button label={say('app.openLink')} icon="link" onClick={showLinkForm} />
        {rewards && <rewards.Answers />}
      </footer>
    </div>
  );
}

export function Menu() {
  const { value: start } = useLoaded(loadMenuScene);
  const host = useScene(start);
  useLayoutEffect(() => playMusic('menu'), []);
  useLayoutEffect(() => {
    if (!usingTouch.value) cards()[lastOpened].focus({ preventScroll: true });
    return onShortcuts({ ...arrows(moveFocus), Enter: () => cards()[lastOpened].click() });
  }, []);

  return (
    <main class="menu">
      <header>
        <div>
          <h1>
            Recess <span>Arcade</span>
          </h1>
          <p>{t(say('app.tagline'))}</p>
        </div>
        <a class="icon-button" href={roomLink()} aria-label={t(say('app.playTogether'))}>
          <Icon name="people" />
        </a>
        <IconButton label={say('common.settings')} icon="gear" onClick={showSettings} />
      </header>
      <div class="today">
        <Recess />
        <Continue />
      </div>
      <nav aria-label={t(say('app.games'))}>
        {GAMES.map((game, index) => (
          <GameCard key={game.id} game={game} index={index} />
        ))}
        <Satchel />
      </nav>
      <FileInput opener={backupOpener} />
      <div class="menu-surface" ref={host} aria-hidden="true" />
    </main>
  );
}
