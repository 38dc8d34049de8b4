import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../core/language/phrase';
import { together } from '../../core/unbind';
import type { Screen } from '../../games/entry';
import { announce } from '../../platform/announcements';
import { t } from '../../platform/language';
import { listen } from '../../platform/listen';
import type { Demonstration } from '../../session/exercise/demonstration';
import type { Question } from '../../session/host';
import { Button, IconButton } from '../../ui/buttons';
import { Card } from '../../ui/layout';
import { quiet, type Notice } from '../../ui/notice';
import { BackLink } from '../game-screen/back-link';
import { Field, loadFailed } from '../game-screen/field';
import type { Place } from '../game-screen/game-screen';
import { wins } from '../game-screen/host';
import { StatusLine } from '../game-screen/status-line';
import { loadScene, useScene } from '../game-screen/use-scene';
import { useLoaded } from '../use-loaded';
import { ListingBox } from './listing';

interface Props extends Place {
  demonstration: Demonstration<Screen>;
  onAgain: () => void;
  onStop: () => void;
  /** They stand in the bar, before the score. */
  children: ComponentChildren;
}

/** Resolves to the function that runs the demonstration inside an element. */
async function loadStart(gameId: string, demonstration: Demonstration<Screen>) {
  const [show, createView] = await Promise.all([loadScene(gameId), demonstration.made.loadView()]);
  // A name of its own gives the scene another viewport, so the player's zoom stays as it is.
  const data = { name: 'demonstration', createView, wins };
  return (element: HTMLElement) => together(demonstration.start(), show(element, data));
}

/** Only the script plays, so no key reaches the game. Tab, Enter and Space still work the page's buttons. */
function keepKeysFromGame(onEscape: () => void) {
  const intercept = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key === 'Escape') onEscape();
  };
  return listen(window, 'keydown', intercept, { capture: true });
}

/** A tip or a button would invite the viewer to play, so only a result is kept of the mode's status. */
function resultOf({ mode, panel }: Screen): Notice {
  const { kind, text } = panel.status(mode);
  return kind === 'win' || kind === 'loss' ? { kind, text } : quiet(say('exercise.demonstration'));
}

function AskedQuestion({ text, agree }: Question) {
  return (
    <Card title={say('common.sure')}>
      <p>{t(text)}</p>
      <p class="row">
        <span class="button">{t(say('common.cancel'))}</span>
        <span class="button primary">{t(agree)}</span>
      </p>
    </Card>
  );
}

export function DemonstrationScreen({
  game,
  entry,
  demonstration,
  onAgain,
  onStop,
  children,
}: Props) {
  const { presenter, requirement, made, isFinished } = demonstration;
  const { value: start, failed } = useLoaded(() => loadStart(game.id, demonstration));
  const hasQuit = presenter.hasQuit.value;
  const surface = useScene(hasQuit ? undefined : start);
  const actions = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    announce(requirement.caption);
    // The button that began it may be gone, with its dialog.
    if (!document.activeElement?.closest('.task-sheet'))
      actions.current?.querySelector<HTMLElement>('.button')?.focus();
    return keepKeysFromGame(onStop);
  }, []);
  const input = presenter.input.value;
  const listing = presenter.listing.value;
  const question = presenter.question.value;
  return (
    <div
      class="screen demonstration"
      data-game={game.id}
      data-mode={entry.id}
      data-demonstration={isFinished.value ? 'finished' : 'running'}
    >
      <header class="bar">
        <BackLink />
        <div class="title">
          <h1>{t(game.title)}</h1>
          {t(say('exercise.demonstration'))}
        </div>
        <div class="bar-middle">
          {children}
          <div class="score">{start && <made.panel.Score mode={made.mode} />}</div>
        </div>
        <div class="actions" ref={actions}>
          <IconButton label={say('common.watch')} icon="again" onClick={onAgain} />
          <Button
            label={say(isFinished.value ? 'exercise.backToGame' : 'exercise.stop')}
            primary={isFinished.value}
            onClick={onStop}
          />
        </div>
      </header>
      <main class="play">
        <p class="what-to-watch">{t(requirement.caption)}</p>
        <div class={presenter.isCurtainDown.value ? 'field-area curtained' : 'field-area'} inert>
          <Field game={game} surface={surface} />
          {question && <AskedQuestion {...question} />}
          {hasQuit && <Card title={say('exercise.ended')} />}
        </div>
        {listing && <ListingBox {...listing} />}
        <p class="shown-input">{input && t(input) && <samp>{t(input)}</samp>}</p>
        <StatusLine mayFloat={false} status={() => (failed ? loadFailed : resultOf(made))} />
      </main>
    </div>
  );
}
