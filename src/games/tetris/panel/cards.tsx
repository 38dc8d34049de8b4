import type { ComponentChildren } from 'preact';
import { say, sentences, type Phrase } from '../../../core/phrase';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Card, Note } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import { bestText } from '../rules/menu-records';
import { LONGEST_GAME } from '../rules/modes';
import type { Session } from './session';

export function statusOf(session: Session, hint: Phrase): Notice {
  if (session.phase.value !== 'over') return tip(hint);
  const { phase, score, rows, time } = session.game;
  const figures = say('tetris.result', { score, rows });
  const result =
    time < LONGEST_GAME.time
      ? figures
      : sentences(figures, say('tetris.endedAtLimit', LONGEST_GAME));
  return phase === 'lost'
    ? { kind: 'loss', text: sentences(say('tetris.lostLine'), result) }
    : { kind: 'win', text: sentences(say('tetris.finishedLine'), result) };
}

export function standingOf({ phase, records, setup }: Session) {
  return {
    underWay: phase.value !== 'ready' && phase.value !== 'over',
    best: bestText(records.value, setup.rules()),
  };
}

interface CardsProps {
  session: Session;
  goal: Phrase;
  /** More to show under a result. */
  children?: ComponentChildren;
}

export function Cards({ session, goal, children }: CardsProps) {
  const phase = session.phase.value;
  const proceed = (label: Phrase) => (
    <Button label={label} icon="play" primary onClick={() => session.proceed()} />
  );
  if (phase === 'playing') return null;
  if (phase === 'countdown')
    return (
      <div key={session.countdown.value} class="countdown">
        {session.countdown.value}
      </div>
    );
  if (phase === 'paused')
    return <Card title={say('common.paused')}>{proceed(say('common.resume'))}</Card>;
  if (phase === 'ready')
    return (
      <Card title={say('tetris.ready')}>
        <Note text={goal} />
        {proceed(say('common.start'))}
      </Card>
    );
  const lost = session.game.phase === 'lost';
  return (
    <Card title={lost ? say('tetris.signature') : say('tetris.finishedLine')}>
      {lost && <Note text={say('tetris.signatureMeans')} />}
      {session.isRecord.value && <Note text={say('common.newRecord')} />}
      {proceed(say('common.playAgain'))}
      {children}
    </Card>
  );
}

export function Actions({ session }: { session: Session }) {
  return (
    <>
      <PauseButton paused={!session.isRunning} onClick={() => session.togglePause()} />
      <IconButton
        label={say('common.newGame')}
        icon="again"
        onClick={() => void session.startAgain()}
      />
    </>
  );
}
