import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { say } from '../core/phrase';
import { media } from '../platform/device';
import { store } from '../platform/entries';
import { onShortcuts } from '../platform/keys';
import { t } from '../platform/language';
import { together } from '../platform/listen';
import { persistOncePlayed } from '../platform/persistence';
import { Button, IconButton } from '../ui/buttons';
import { openDialog } from '../ui/dialog';
import { BareSelect } from '../ui/fields';
import { FileInput } from '../ui/files';
import { focusField } from '../ui/focus';
import { Icon } from '../ui/icons';
import type { GameEntry, Mode, ModeEntry } from '../ui/mode';
import { attemptLater, tip, type Notice } from '../ui/notice';
import { followDaily, openDaily } from './daily';
import { openHelp } from './help';
import { Preferences } from './preferences';
import { linkTo, replaceRoute, route, switchMode } from './route';
import { openShared, share } from './sharing';
import { followStanding } from './standing';
import { StatusLine } from './status-line';
import { useLoaded } from './use-loaded';
import { loadSurface, useScene } from './use-scene';

interface Place {
  game: GameEntry;
  entry: ModeEntry;
}

const roomForPanel = media('(min-width: 1000px) and (min-height: 500px)');
const panelOpen = signal(true);

const loadFailed: Notice = {
  kind: 'error',
  text: say('app.loadFailed'),
  action: { label: say('common.retry'), run: () => location.reload() },
};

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

function PanelBody({ game, mode }: { game: GameEntry; mode: Mode }) {
  const help = (
    <Button label={say('app.howToPlay')} icon="help" onClick={() => openHelp(game, mode)} />
  );
  return (
    <>
      {/* A phone has no ? key, and its sheet shows little at a time. */}
      {!roomForPanel.value && help}
      <mode.Panel />
      {mode.shared && (mode.canShare?.() ?? true) && (
        <Button label={say('app.share')} icon="link" onClick={() => void share(mode)} />
      )}
      {roomForPanel.value && help}
      <Preferences />
    </>
  );
}

function PanelButton({ game, mode }: { game: GameEntry; mode: Mode }) {
  const toggle = () => {
    if (roomForPanel.value) panelOpen.value = !panelOpen.value;
    else openDialog(say('app.options'), () => <PanelBody game={game} mode={mode} />);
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

async function loadMode({ game, entry }: Place) {
  await store.load(game.id);
  // Before the game's code runs, since some modes store their first state at once.
  const hasPlayed = Object.keys(store.loaded).some((key) => key.startsWith(game.id));
  return { ...(await entry.load()), hasPlayed };
}

export function GameScreen({ game, entry }: Place) {
  const { value: loaded, failed } = useLoaded(
    () => Promise.all([loadSurface(), loadMode({ game, entry })]),
    entry,
  );
  const { mode, hasPlayed } = loaded?.[1] ?? {};
  const host = useScene(loaded?.[0], mode);
  useLayoutEffect(() => {
    if (!mode) return;
    if (!document.activeElement?.matches('.dock input')) focusField();
    return together(
      onShortcuts({ '?': () => openHelp(game, mode) }),
      followStanding(game, entry.id, mode),
      followDaily(game, mode),
      persistOncePlayed(),
    );
  }, [mode]);
  const { query } = route.value;
  const cameByLink = useMemo(() => !mode, [query]);
  useLayoutEffect(() => {
    const payload = query.get('share');
    if (!mode || (payload === null && !query.has('daily'))) return;
    // A link is followed once: a reload or Back must not start it over.
    replaceRoute(linkTo(game.id, entry.id));
    void attemptLater(() =>
      payload === null ? openDaily(mode) : openShared(mode, payload, cameByLink && !hasPlayed),
    );
  }, [mode, query]);

  return (
    <div class="screen" data-game={game.id} data-mode={mode && entry.id}>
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
        <div class="score">{mode && <mode.Score />}</div>
        <div class="actions">
          {mode && <mode.Actions />}
          {mode && <PanelButton game={game} mode={mode} />}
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
          {mode?.Overlay && <mode.Overlay />}
        </div>
        <StatusLine
          status={() => mode?.status() ?? (failed ? loadFailed : tip(say('app.loading')))}
        />
        {mode?.Dock && <mode.Dock />}
        {mode?.files && <FileInput opener={mode.files} />}
      </main>
      {roomForPanel.value && panelOpen.value && (
        <aside class="panel stack" aria-label={t(say('app.options'))}>
          {mode && <PanelBody game={game} mode={mode} />}
        </aside>
      )}
    </div>
  );
}
