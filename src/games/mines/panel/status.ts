import { say, sentences } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { usingTouch } from '../../../platform/device';
import { tip, type Notice } from '../../../ui/notice';
import { cellName } from '../rules/board';
import { fatalCell, type Move } from '../rules/field';
import type { Hint } from '../rules/hint';
import { hintText } from '../rules/hint-text';
import { SAFE, viewOf } from '../rules/knowledge';
import { scoreOf } from '../rules/records';
import { figuresOf } from './records';
import type { Session } from './session';

function hintNotice(session: Session, hint: Hint): Notice {
  const opens = hint.verdict === SAFE && !hint.wrongFlag;
  const { marks } = session.field.value;
  const moves = hint.cells.flatMap((cell): Move[] => [
    // A guess may fall on a cell that the player flagged without proof.
    ...(opens && marks[cell] ? [{ kind: 'flag', cell } as const] : []),
    { kind: opens ? 'open' : 'flag', cell },
  ]);
  return {
    kind: 'info',
    text: hintText(viewOf(session.field.value), hint),
    action: { label: say('mines.doIt'), run: () => session.play(...moves) },
  };
}

function resultNotice(session: Session): Notice {
  const [game, field] = [session.game.value, session.field.value];
  const action = { label: say('common.playAgain'), run: () => void session.startAgain() };
  if (field.phase === 'won') {
    const standing = session.isRecord.value
      ? [say('common.newRecord')]
      : game.helped
        ? [say('mines.noRecord')]
        : [];
    return {
      kind: 'win',
      text: sentences(
        say('mines.cleared', { time: clockText(game.time, 2) }),
        ...standing,
        figuresOf(scoreOf(game)),
      ),
      action,
    };
  }
  const safe = session.adviser.safeInstead.value;
  const lesson = safe
    ? [
        say(safe.proven ? 'mines.wasSafe' : 'mines.wasLuck', {
          cell: cellName(field.board, safe.cell),
        }),
      ]
    : [];
  return {
    kind: 'loss',
    text: sentences(
      say('mines.lost', { cell: cellName(field.board, fatalCell(field)) }),
      ...lesson,
    ),
    action,
  };
}

export function statusOf(session: Session): Notice {
  const { board, done, setup } = session.game.value;
  const hint = session.adviser.hint.value;
  if (session.replay.value) return tip(say('common.watching'));
  if (session.paused.value) return tip(say('common.paused'));
  if (session.field.value.phase !== 'playing') return resultNotice(session);
  if (hint) return hintNotice(session, hint);
  if (session.adviser.odds.value)
    return tip(
      session.adviser.odds.value.exact ? say('mines.oddsExact') : say('mines.oddsEstimated'),
    );
  if (done === 0)
    return tip(
      board
        ? say('mines.startAtRing')
        : sentences(
            say('mines.startAnywhere'),
            setup.noGuess ? say('mines.neverGuess') : say('mines.mayGuess'),
          ),
    );
  if (session.cursor.value !== undefined) return tip(say('mines.tipKeys'));
  if (!usingTouch.value) return tip(say('mines.tipMouse'));
  return tip(session.flagsOnTap.value ? say('mines.tipFlagging') : say('mines.tipTouch'));
}
