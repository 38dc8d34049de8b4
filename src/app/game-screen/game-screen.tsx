import { computed, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import { together, type Unbind } from '../../core/unbind';
import type { GameEntry, ModeEntry } from '../../games/entry';
import { media } from '../../platform/device';
import { isEmbedded } from '../../platform/embed';
import { onShortcuts } from '../../platform/keys';
import { t, whenTranslated } from '../../platform/language';
import { persistOncePlayed } from '../../platform/persistence';
import { IconButton } from '../../ui/buttons';
import { openDialog } from '../../ui/dialog';
import { ErrorBoundary } from '../../ui/error-boundary';
import { FileInput } from '../../ui/files';
import { focusField } from '../../ui/focus';
import { Icon } from '../../ui/icons';
import { tip } from '../../ui/notice';
import { FitButton } from '../../ui/zoom';
import { showModes } from '../dialogs';
import { route } from '../route';
import { BackLink } from './back-link';
import { Field, loadFailed } from './field';
import { FullScreenButton } from './full-screen';
import { hasRoom, useMarginProperties, useTakesRoom } from './margins';
import type { RunningScreen } from './screens';
import { trackActivity } from '../menu/activity';
import { StatusLine } from './status-line';
import { useScene } from './use-scene';
import { useScreen } from './use-screen';

export interface Place {
  game: GameEntry;
  entry: ModeEntry;
}

interface Shown {
  screen: RunningScreen;
}

const roomForPanel = media('(min-width: 1000px) and (min-height: 500px)');
/** On a phone that is held sideways, the choices and the status have a column beside the field. */
const hasSideColumn = media(
  '(max-height: 480px) and (orientation: landscape) and (min-width: 541px)',
);

/** Whether the options stand beside the field. In a game they are closed until they are asked for. */
const panelInGames = signal(false);
const panelElsewhere = signal(true);
const panelOf = (isStaged: boolean) => (isStaged ? panelInGames : panelElsewhere);

/** A notice may mention another game, so the other games' texts are loaded too, once this one has started. */
function loadOtherTextsSoon(): Unbind {
  const timer = setTimeout(() => void whenTranslated(), 500);
  return () => clearTimeout(timer);
}

function Title({ game, entry }: Place) {
  return (
    <div class="title">
      <h1>{t(game.title)}</h1>
      {isEmbedded ? (
        t(entry.name)
      ) : (
        <button
          type="button"
          class="mode-switch"
          aria-haspopup="dialog"
          onClick={() => showModes(game, entry)}
        >
          <span class="unseen">{t(say('app.mode'))}: </span>
          {t(entry.name)}
          <Icon name="down" />
        </button>
      )}
    </div>
  );
}

function PanelButton({ screen }: Shown) {
  const panelOpen = panelOf(screen.isStaged);
  const toggle = () => {
    if (!roomForPanel.value) return openDialog(say('app.options'), screen.Options);
    // The result card and the panel share one place on the screen.
    panelOpen.value = screen.showsResult() || !panelOpen.value;
    screen.closeResult();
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

/** `children` stand in the bar, before the score. */
export function GameScreen({ game, entry, children }: Place & { children?: ComponentChildren }) {
  const { screen, start, failed } = useScreen(game, entry);
  const host = useScene(start);
  const running = start && screen;
  useLayoutEffect(() => {
    if (!running) return;
    const { mode, panel } = running;
    if (!document.activeElement?.matches('.dock input')) focusField();
    return together(
      onShortcuts({ ...panel.shortcuts?.(mode), '?': running.openHelp }),
      running.bindKeys(),
      running.playMusic(),
      trackActivity(game, entry.id, mode),
      running.takeHandovers(),
      persistOncePlayed(),
      loadOtherTextsSoon(),
    );
  }, [running]);
  useLayoutEffect(() => () => void (panelInGames.value = false), []);
  const play = useMarginProperties();
  const { query } = route.value;
  useLayoutEffect(() => running?.followLink(query), [running, query]);
  const part = (name: 'Score' | 'Actions' | 'Overlay') => {
    const Part = screen?.panel[name];
    return (
      Part && (
        <ErrorBoundary key={entry.id}>
          <Part mode={screen.mode} />
        </ErrorBoundary>
      )
    );
  };

  // This is computed so that the whole screen is not rendered again at every move.
  const hasResult = useMemo(() => computed(() => running?.showsResult()), [running]).value;
  // While a link is being opened, the last game's result would be taken for that of the new one.
  const showsCard = hasResult && !query.has('daily') && !query.has('share');
  const isStaged = screen?.isStaged ?? ['play', 'together'].includes(entry.group);
  const isScoreBeside = isStaged && hasRoom.left.value;
  const usesMargins = isStaged && !hasSideColumn.value;
  const resultTakesRoom = useTakesRoom(
    Boolean(hasResult),
    () => usesMargins && hasRoom.forResult.value,
  );
  const above = <ErrorBoundary>{screen && <screen.Above />}</ErrorBoundary>;
  const score = <div class="score">{part('Score')}</div>;
  return (
    <div
      class={['screen', isStaged && 'staged', hasResult && 'has-result'].filter(Boolean).join(' ')}
      data-result-place={resultTakesRoom ? undefined : 'margin'}
      data-game={game.id}
      data-mode={running && entry.id}
    >
      <header class="bar">
        <BackLink />
        <Title game={game} entry={entry} />
        <div class="bar-middle" inert={!running}>
          {children}
          {usesMargins && above}
          {!isScoreBeside && score}
        </div>
        <div class="actions" inert={!running}>
          {part('Actions')}
          <FullScreenButton place="bar" />
          {screen && <PanelButton screen={screen} />}
        </div>
      </header>
      <main class="play" ref={play}>
        {!usesMargins && running && above}
        <div class="field-area" inert={!running}>
          <Field game={game} surface={host} />
          {isScoreBeside && score}
          <FitButton />
          {part('Overlay')}
        </div>
        <ErrorBoundary>
          <StatusLine
            mayFloat={usesMargins}
            recall={running?.resultRecall}
            isEchoed={hasResult}
            status={() => running?.status() ?? (failed ? loadFailed : tip(say('app.loading')))}
          />
        </ErrorBoundary>
        <ErrorBoundary>{running && <running.Below />}</ErrorBoundary>
        {running && <FileInput opener={running.opener} />}
      </main>
      {/* The result card hides the dock and the options, so a card that fails to render is closed. */}
      <ErrorBoundary onError={() => screen?.dismissBrokenResult()}>
        {screen && showsCard && <screen.Result />}
      </ErrorBoundary>
      {roomForPanel.value && panelOf(isStaged).value && (
        <aside class="panel stack" aria-label={t(say('app.options'))}>
          {running && <running.Options />}
        </aside>
      )}
    </div>
  );
}
