import type { ComponentChildren } from 'preact';
import { numeral, say, sentences, type Phrase } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import { Button, IconButton, PauseButton } from '../../../ui/buttons';
import { Card, Note } from '../../../ui/layout';
import { tip, type Notice } from '../../../ui/notice';
import type { ResultDetails } from '../../../ui/panel';
import type { Playable } from '../modes/playable';
import type { SoloMode } from '../modes/solo';
import { isSprint, LONGEST_GAME } from '../rules/config';
import { paceOf } from '../rules/play/pace';

/** The school exercise asks for these words at the end of a game. */
const isSigned = ({ id }: SoloMode) => id === 'classic';

export function statusOf(mode: SoloMode, hint: Notice): Notice {
  const { session } = mode;
  if (session.replay.value) return tip(say('common.watching'));
  if (!session.isOver) return hint;
  const { phase, score, rows } = session.state;
  const figures = say('tetris.result', { score, rows });
  const action = { label: say('common.playAgain'), run: () => session.proceed() };
  return phase === 'lost'
    ? {
        kind: 'loss',
        text: sentences(say(isSigned(mode) ? 'tetris.lostLine' : 'tetris.toppedOut'), figures),
        action,
      }
    : { kind: 'win', text: sentences(say('tetris.finishedLine'), figures), action };
}

const piecesRemark = (count: number, fewest: number) =>
  count > fewest && fewest > 0
    ? say('tetris.piecesAgainst', { count, fewest })
    : say('tetris.piecesUsed', { count });

export function resultOf(mode: SoloMode): ResultDetails {
  const field = mode.session.state;
  const isLost = field.phase === 'lost';
  return {
    title: isLost ? say('result.gameOver') : say('tetris.finishedLine'),
    signature:
      isLost && isSigned(mode)
        ? { text: say('tetris.signature'), meaning: say('tetris.signatureMeans') }
        : undefined,
    remarks: [
      ...(field.time < LONGEST_GAME.time
        ? []
        : [say('tetris.endedAtLimit', { hours: LONGEST_GAME.hours })]),
      ...(field.config.dig && !isLost
        ? [piecesRemark(field.piecesPlaced, mode.records().pieces)]
        : []),
    ],
    figures: [
      isSprint(field.config)
        ? ['final-score', say('common.score'), numeral(field.score)]
        : ['final-time', say('common.time'), clockText(field.time)],
      ['final-rows', say('tetris.rows'), numeral(field.rows)],
      ['pace', say('tetris.pace'), numeral(paceOf(field), 2)],
    ],
  };
}

export const Countdown = ({ beats }: { beats: number }) => (
  <div key={beats} class="countdown">
    {beats}
  </div>
);

interface CardsProps {
  mode: Playable;
  hasBegun: boolean;
  goal: Phrase;
  /** It is shown above the button, during a pause too. */
  footer?: ComponentChildren;
  /** It is shown above the goal, before the game has begun. */
  children?: ComponentChildren;
}

/** The countdown, and the card that covers the well before a game and during a pause. */
export function Cards({ mode: { session }, hasBegun, goal, children, footer }: CardsProps) {
  if (session.countdown.value > 0) return <Countdown beats={session.countdown.value} />;
  if (!session.isPaused || session.isOver || session.replay.value) return null;
  return (
    <Card title={hasBegun ? say('common.paused') : say('tetris.ready')}>
      {!hasBegun && children}
      {!hasBegun && <Note text={goal} />}
      {footer}
      <Button
        label={hasBegun ? say('common.resume') : say('common.start')}
        icon="play"
        primary
        onClick={() => session.resume()}
      />
    </Card>
  );
}

export function Actions({ mode }: { mode: Playable }) {
  return (
    <>
      <PauseButton
        paused={!mode.isLive()}
        disabled={mode.session.isOver}
        onClick={() => mode.session.togglePause()}
      />
      <IconButton label={say('common.newGame')} icon="again" onClick={() => mode.startAgain()} />
    </>
  );
}
