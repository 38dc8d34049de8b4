import type { ComponentChildren } from 'preact';
import { say, sentences, type Phrase } from '../../../core/phrase';
import { verdictOf } from '../../../session/results';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Card, Note } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { Stacking } from '../modes/stacking';
import { LONGEST_GAME } from '../rules/modes';

export function statusOf({ session }: Stacking, hint: Phrase): Notice {
  if (!session.isOver) return tip(hint);
  const { phase, score, rows, time } = session.state;
  const figures = say('tetris.result', { score, rows });
  const result =
    time < LONGEST_GAME.time
      ? figures
      : sentences(figures, say('tetris.endedAtLimit', LONGEST_GAME));
  return phase === 'lost'
    ? { kind: 'loss', text: sentences(say('tetris.lostLine'), result) }
    : { kind: 'win', text: sentences(say('tetris.finishedLine'), result) };
}

interface CardsProps {
  mode: Stacking;
  goal: Phrase;
  /** More to show under a result. */
  children?: ComponentChildren;
}

export function Cards({ mode: { session }, goal, children }: CardsProps) {
  const { result } = session;
  const proceed = (label: Phrase) => (
    <Button
      label={label}
      icon="play"
      primary
      disabled={session.isOver && session.isSettling.value}
      onClick={() => session.proceed()}
    />
  );
  if (session.countdown.value > 0)
    return (
      <div key={session.countdown.value} class="countdown">
        {session.countdown.value}
      </div>
    );
  if (!session.isPaused && !result) return null;
  if (!result && session.state.time > 0)
    return <Card title={say('common.paused')}>{proceed(say('common.resume'))}</Card>;
  if (!result)
    return (
      <Card title={say('tetris.ready')}>
        <Note text={goal} />
        {proceed(say('common.start'))}
      </Card>
    );
  const lost = !result.isWon;
  return (
    <Card title={lost ? say('tetris.signature') : say('tetris.finishedLine')}>
      {lost && <Note text={say('tetris.signatureMeans')} />}
      {verdictOf(result).map((text, index) => (
        <Note key={index} text={text} />
      ))}
      {proceed(say('common.playAgain'))}
      {children}
    </Card>
  );
}

export function Actions({ mode }: { mode: Stacking }) {
  return (
    <>
      <PauseButton paused={!mode.isLive()} onClick={() => mode.session.togglePause()} />
      <IconButton label={say('common.newGame')} icon="again" onClick={mode.startAgain} />
    </>
  );
}
