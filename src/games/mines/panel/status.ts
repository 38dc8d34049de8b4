import { sentences } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { usingTouch } from '../../../platform/device';
import { common } from '../../../ui/messages';
import { tip, type Notice } from '../../../ui/notice';
import { cellName } from '../rules/board';
import { fatalCell, type Move } from '../rules/field';
import type { Hint } from '../rules/hint';
import { hintText } from '../rules/hint-text';
import { SAFE, viewOf } from '../rules/knowledge';
import { say as rules } from '../rules/messages';
import { scoreOf } from '../rules/records';
import { say } from './messages';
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
    action: { label: say.doIt, run: () => session.play(...moves) },
  };
}

function resultNotice(session: Session): Notice {
  const [game, field] = [session.game.value, session.field.value];
  const action = { label: common.playAgain, run: () => void session.startAgain() };
  if (field.phase === 'won') {
    const standing = session.isRecord.value
      ? [common.newRecord]
      : game.helped
        ? [say.noRecord]
        : [];
    return {
      kind: 'win',
      text: sentences(
        say.cleared({ time: clockText(game.time, 2) }),
        ...standing,
        figuresOf(scoreOf(game)),
      ),
      action,
    };
  }
  const safe = session.adviser.safeInstead.value;
  const lesson = safe
    ? [(safe.proven ? say.wasSafe : say.wasLuck)({ cell: cellName(field.board, safe.cell) })]
    : [];
  return {
    kind: 'loss',
    text: sentences(rules.lost({ cell: cellName(field.board, fatalCell(field)) }), ...lesson),
    action,
  };
}

export function statusOf(session: Session): Notice {
  const { board, done, setup } = session.game.value;
  const hint = session.adviser.hint.value;
  if (session.replay.value) return tip(common.watching);
  if (session.paused.value) return tip(common.paused);
  if (session.field.value.phase !== 'playing') return resultNotice(session);
  if (hint) return hintNotice(session, hint);
  if (session.adviser.odds.value)
    return tip(session.adviser.odds.value.exact ? say.oddsExact : say.oddsEstimated);
  if (done === 0)
    return tip(
      board
        ? say.startAtRing
        : sentences(say.startAnywhere, setup.noGuess ? say.neverGuess : say.mayGuess),
    );
  if (session.cursor.value !== undefined) return tip(say.tipKeys);
  if (!usingTouch.value) return tip(say.tipMouse);
  return tip(session.flagsOnTap.value ? say.tipFlagging : say.tipTouch);
}
