import type { ComponentChildren } from 'preact';
import { sentences, type Phrase } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Card, Note } from '../../../ui/layout';
import { common } from '../../../ui/messages';
import { tip, type Notice } from '../../../ui/notice';
import { isSprint } from '../rules/records';
import { say } from './messages';
import type { Session } from './session';

export function statusOf(session: Session, hint: Phrase): Notice {
  if (session.phase.value !== 'over') return tip(hint);
  const { phase, score, rows } = session.game;
  const result = say.result({ score, rows });
  return phase === 'lost'
    ? { kind: 'loss', text: sentences(say.lostLine, result) }
    : { kind: 'win', text: sentences(say.finishedLine, result) };
}

export function standingOf({ phase, records, setup }: Session) {
  const { score, time } = records.value;
  const best = isSprint({ rules: setup.rules() })
    ? time > 0 && clockText(time, 1)
    : score > 0 && String(score);
  return { underWay: phase.value !== 'ready' && phase.value !== 'over', best: best || undefined };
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
  if (phase === 'paused') return <Card title={common.paused}>{proceed(common.resume)}</Card>;
  if (phase === 'ready')
    return (
      <Card title={say.ready}>
        <Note text={goal} />
        {proceed(common.start)}
      </Card>
    );
  const lost = session.game.phase === 'lost';
  return (
    <Card title={lost ? say.signature : say.finishedLine}>
      {lost && <Note text={say.signatureMeans} />}
      {session.isRecord.value && <Note text={common.newRecord} />}
      {proceed(common.playAgain)}
      {children}
    </Card>
  );
}

export function Actions({ session }: { session: Session }) {
  const phase = session.phase.value;
  const moving = phase === 'playing' || phase === 'countdown';
  return (
    <>
      <PauseButton paused={!moving} onClick={() => session.togglePause()} />
      <IconButton label={common.newGame} icon="again" onClick={() => void session.startAgain()} />
    </>
  );
}
