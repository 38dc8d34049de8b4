// The parts of a game's screen that the arcade adds to the mode's own.
import { computed, effect } from '@preact/signals';
import type { Sticker } from '../../core/stickers';
import { listOf, say, sentences } from '../../core/language/phrase';
import { together, type Unbind } from '../../core/unbind';
import type { GameEntry, ModeEntry, Screen } from '../../games/entry';
import { isEmbedded } from '../../platform/embed';
import { isTyping, onShortcuts, replayShortcuts } from '../../platform/keys';
import { listen } from '../../platform/listen';
import { sessionOf, type Mode } from '../../session/mode';
import { firstResultStands } from '../../session/records/verdicts';
import { Button, IconButton } from '../../ui/buttons';
import { openDialog, shownDialog } from '../../ui/dialog';
import { ErrorBoundary } from '../../ui/error-boundary';
import { focusField } from '../../ui/focus';
import { warn, type Notice } from '../../ui/notice';
import { Scrubber } from '../../ui/replay';
import { DailyCaption } from './daily-caption';
import { FullScreenButton } from './full-screen';
import { showLinkForm, showLooks, showSettings } from '../dialogs';
import { reopenResult, closeResult, ResultCard, showsResult } from '../results/result-card';
import { RivalBar, verdictOfDuel } from '../results/rival';
import { isInSchoolExercise } from '../route';
import { share } from '../sharing/sharing';

/**
 * Returns the mode's status. For a screen reader, a result also says who won a challenge and which stickers are new.
 */
function statusOf({ mode, panel }: Screen): Notice {
  const status = panel.status(mode);
  const session = sessionOf(mode);
  if (!session?.result || session.replay.value) return status;
  const duel = session.challenges?.duel;
  const names = ((session.result.stickers ?? []) as Sticker[]).map((id) =>
    say(`sticker.name.${id}`),
  );
  const { firstResult } = session.result;
  const news = [
    ...(firstResult === undefined ? [] : [firstResultStands(firstResult)]),
    ...(duel ? [verdictOfDuel(duel, session.attempt)] : []),
    ...(names.length > 0 && showsResult(session) && !isEmbedded
      ? [say('sticker.new', { count: names.length, names: listOf(names) })]
      : []),
  ];
  return { ...status, text: sentences(status.text, ...news) };
}

/** Closes the topmost thing other than a dialog. Returns false if there was nothing to close. */
function closeNearest(mode: Mode, event: KeyboardEvent): boolean {
  const session = sessionOf(mode);
  if (mode.session.replay.value) mode.session.stopWatching();
  else if (isTyping(event)) focusField();
  else if (session && showsResult(session)) closeResult(session);
  else return mode.goBack?.() ?? false;
  return true;
}

/** Binds Esc and a replay's keys, which take precedence over the mode's own. */
function bindKeys(mode: Mode): Unbind {
  return together(
    listen(document, 'keydown', (event) => {
      if (event.key !== 'Escape' || event.repeat || shownDialog.value || isInSchoolExercise())
        return;
      if (closeNearest(mode, event)) event.preventDefault();
    }),
    effect(() => {
      const replay = mode.session.replay.value;
      return replay?.isSeekable ? onShortcuts(replayShortcuts(replay), document) : undefined;
    }),
  );
}

export function partsOf(screen: Screen, game: GameEntry, entry: ModeEntry, openHelp: () => void) {
  const { mode, panel } = screen;
  const { Options, Files, Setup, Dock } = panel;
  const session = sessionOf(mode);
  const openFiles = () => Files && openDialog(say('common.files'), () => <Files mode={mode} />);
  /** A game fills the screen. A laboratory, an editor or a school exercise keeps its controls in sight. */
  const isStaged = session !== undefined && entry.group !== 'school';
  /** While a challenge or a daily is played, its caption or its rival has the place of the choices. */
  const isContest = computed(() => {
    if (!session || session.result) return false;
    return session.attempt.rival !== undefined || session.attempt.origin.kind === 'daily';
  });
  const isSetupFolded = computed(() => {
    if (isContest.value) return true;
    return isStaged && !panel.keepsSetup?.(mode) && session.isUnderWay && !session.isPaused;
  });
  // The player's own level and size would seem to describe the game that is being watched.
  const isWatchingOther = computed(() => {
    const watched = session?.replay.value?.subject.log.setup;
    return watched !== undefined && watched !== session?.game.setup;
  });
  const openSetup = () => Setup && openDialog(say('app.choices'), () => <Setup mode={mode} />);
  return {
    isStaged,
    bindKeys: () => bindKeys(mode),
    status: () => statusOf(screen),
    showsResult: () => showsResult(session),
    closeResult: () => session && closeResult(session),
    dismissBrokenResult() {
      if (session) closeResult(session);
      warn(say('app.partFailed'));
    },
    /** If the result card has been closed, this returns the function that shows it again. */
    resultRecall: () =>
      session?.result && !session.replay.value && !showsResult(session) ? reopenResult : undefined,

    Result: () =>
      session && panel.result ? (
        <ResultCard
          session={session}
          details={panel.result(mode)}
          next={panel.status(mode).action}
        />
      ) : null,

    Above: () => (
      <div class="above">
        {session &&
          (session.attempt.rival ? (
            <RivalBar session={session} />
          ) : (
            <DailyCaption session={session} />
          ))}
        {Setup && !isSetupFolded.value && !isWatchingOther.value && <Setup mode={mode} />}
        {Setup && isSetupFolded.value && !isContest.value && !session?.hasCountdown && (
          <IconButton label={say('app.choices')} icon="down" onClick={openSetup} />
        )}
      </div>
    ),

    Below() {
      const replay = mode.session.replay.value;
      if (replay?.isSeekable)
        return <Scrubber replay={replay} onClose={() => mode.session.stopWatching()} />;
      return Dock ? <Dock mode={mode} /> : null;
    },

    Options: () => (
      <>
        <ErrorBoundary>{Setup && isSetupFolded.value && <Setup mode={mode} />}</ErrorBoundary>
        <div class="pairs">
          <Button label={say('app.howToPlay')} icon="help" onClick={openHelp} />
          <Button label={say('common.settings')} icon="gear" onClick={showSettings} />
          {isStaged && game.skins && !isEmbedded && (
            <Button label={say('app.looks')} icon="shirt" onClick={showLooks} />
          )}
          {Files && <Button label={say('common.files')} icon="open" onClick={openFiles} />}
          {mode.shared && (mode.canShare?.() ?? true) && (
            <Button label={say('share.link')} icon="link" onClick={() => share(mode)} />
          )}
          {!isEmbedded && <Button label={say('app.openLink')} icon="link" onClick={showLinkForm} />}
          <FullScreenButton place="options" />
        </div>
        <ErrorBoundary>{Options && <Options mode={mode} />}</ErrorBoundary>
      </>
    ),
  };
}
