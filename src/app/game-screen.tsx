import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { say } from '../core/phrase';
import { together } from '../core/unbind';
import type { GameEntry, ModeEntry } from '../games/entry';
import { media } from '../platform/device';
import { store } from '../platform/entries';
import { onShortcuts } from '../platform/keys';
import { t } from '../platform/language';
import { persistOncePlayed } from '../platform/persistence';
import { Button, IconButton } from '../ui/buttons';
import { openDialog } from '../ui/dialog';
import { BareSelect } from '../ui/fields';
import { FileInput } from '../ui/files';
import { focusField } from '../ui/focus';
import { Icon } from '../ui/icons';
import { tip, type Notice } from '../ui/notice';
import { FitButton } from '../ui/zoom';
import { Preferences } from './preferences';
import { linkTo, route, switchMode } from './route';
import type { RunningScreen } from './screens';
import { followStanding } from './standing';
import { StatusLine } from './status-line';
import { useLoaded } from './use-loaded';
import { loadScene, useScene } from './use-scene';

interface Place {
  game: GameEntry;
  entry: ModeEntry;
}

interface Shown {
  screen: RunningScreen;
}

const roomForPanel = media('(min-width: 1000px) and (min-height: 500px)');
const panelOpen = signal(true);

const loadFailed: Notice = {
  kind: 'error',
  text: say('app.loadFailed'),
  action: { label: say('common.retry'), run: () => location.reload() },
};

/** All of it is fetched side by side. What only a running game needs stays out of the menu's script. */
async function loadScreen(game: GameEntry, entry: ModeEntry): Promise<RunningScreen> {
  const [{ screenFor }, code, show] = await Promise.all([
    import(/* webpackChunkName: "screens" */ './screens'),
    game.load(),
    loadScene(game.id),
    store.load(game.id),
  ]);
  return screenFor(game, entry, code, show);
}

function Title({ game, entry }: Place) {
  const options = game.modes.map(({ id, name }) => [id, name] as const);
  return (
    <div class="title">
      <h1>{t(game.title)}</h1>
      <div class="picker">
        <span aria-hidden={options.length > 1}>{t(entry.name)}</span>
        {options.length > 1 && (
          <>
            <Icon name="down" />
            <BareSelect
              label={say('app.mode')}
              value={entry.id}
              options={options}
              onChange={(id) => switchMode(game.id, id)}
            />
          </>
        )}
      </div>
    </div>
  );
}

function PanelBody({ screen: { mode, panel, openHelp, share } }: Shown) {
  const help = <Button label={say('app.howToPlay')} icon="help" onClick={openHelp} />;
  return (
    <>
      {/* A phone has no ? key, and its sheet shows little at a time. */}
      {!roomForPanel.value && help}
      <panel.Options mode={mode} />
      {mode.shared && (mode.canShare?.() ?? true) && (
        <Button label={say('app.share')} icon="link" onClick={share} />
      )}
      {roomForPanel.value && help}
      <Preferences />
    </>
  );
}

function PanelButton({ screen }: Shown) {
  const toggle = () => {
    if (roomForPanel.value) panelOpen.value = !panelOpen.value;
    else openDialog(say('app.options'), () => <PanelBody screen={screen} />);
  };
  return (
    <IconButton
      label={say('app.options')}
      icon="panel"
      pressed={roomForPanel.value ? panelOpen.value : undefined}
      onClick={toggle}
    />
  );
}

export function GameScreen({ game, entry }: Place) {
  const { value: screen, failed } = useLoaded(() => loadScreen(game, entry), entry);
  const host = useScene(screen?.start);
  useLayoutEffect(() => {
    if (!screen) return;
    const { mode, panel } = screen;
    if (!document.activeElement?.matches('.dock input')) focusField();
    return together(
      onShortcuts({ ...panel.shortcuts?.(mode), '?': screen.openHelp }),
      followStanding(game, entry.id, mode),
      screen.takeHandovers(),
      persistOncePlayed(),
    );
  }, [screen]);
  const { query } = route.value;
  useLayoutEffect(() => screen?.followLink(query), [screen, query]);
  const part = (name: 'Score' | 'Actions' | 'Overlay' | 'Dock') => {
    const Part = screen?.panel[name];
    return Part && <Part key={entry.id} mode={screen.mode} />;
  };

  return (
    <div class="screen" data-game={game.id} data-mode={screen && entry.id}>
      <header class="bar">
        <a
          class="icon-button"
          href={linkTo()}
          aria-label={t(say('app.back'))}
          title={t(say('app.back'))}
        >
          <Icon name="back" />
        </a>
        <Title game={game} entry={entry} />
        <div class="score">{part('Score')}</div>
        <div class="actions">
          {part('Actions')}
          {screen && <PanelButton screen={screen} />}
        </div>
      </header>
      <main class="play">
        <div class="field-area">
          {/* Screen readers hand the arrow keys to a grid's cell. Orca does not to an application. */}
          <div role="grid" aria-label={t(game.title)}>
            <div role="row">
              <div
                class="surface"
                ref={host}
                tabIndex={0}
                role="gridcell"
                aria-label={t(say('app.field'))}
              />
            </div>
          </div>
          <FitButton />
          {part('Overlay')}
        </div>
        <StatusLine
          status={() =>
            screen?.panel.status(screen.mode) ?? (failed ? loadFailed : tip(say('app.loading')))
          }
        />
        {part('Dock')}
        {screen?.mode.files && <FileInput opener={screen.mode.files} />}
      </main>
      {roomForPanel.value && panelOpen.value && (
        <aside class="panel stack" aria-label={t(say('app.options'))}>
          {screen && <PanelBody key={entry.id} screen={screen} />}
        </aside>
      )}
    </div>
  );
}
