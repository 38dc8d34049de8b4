import { say, sentences } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { usingTouch } from '../../../platform/device';
import { verdictOf } from '../../../session/results';
import { tip, type Notice } from '../../../ui/notice';
import type { ModernMode } from '../modes/modern';
import { cellName } from '../rules/board';
import { fatalCell, type Move } from '../rules/field';
import type { Hint } from '../rules/hint';
import { hintText } from '../rules/hint-text';
import { SAFE, viewOf } from '../rules/knowledge';
import { scoreOf } from '../rules/records';
import { figuresOf } from './records';

function hintNotice(mode: ModernMode, hint: Hint): Notice {
  const opens = hint.verdict === SAFE && !hint.wrongFlag;
  const { marks } = mode.field.value;
  const moves = hint.cells.flatMap((cell): Move[] => [
    // A guess may fall on a cell that the player flagged without proof.
    ...(opens && marks[cell] ? [{ kind: 'flag', cell } as const] : []),
    { kind: opens ? 'open' : 'flag', cell },
  ]);
  return {
    kind: 'info',
    text: hintText(viewOf(mode.field.value), hint),
    action: { label: say('mines.doIt'), run: () => mode.play(...moves) },
  };
}

function resultNotice(mode: ModernMode): Notice {
  const [game, field] = [mode.session.state, mode.field.value];
  const { result } = mode.session;
  const action = { label: say('common.playAgain'), run: () => void mode.startAgain() };
  if (field.phase === 'won') {
    return {
      kind: 'win',
      text: sentences(
        say('mines.cleared', { time: clockText(game.time, 2) }),
        ...(result ? verdictOf(result) : []),
        figuresOf(scoreOf(game)),
      ),
      action,
    };
  }
  const safe = mode.adviser.safeInstead.value;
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

export function statusOf(mode: ModernMode): Notice {
  const { board, done, setup } = mode.session.state;
  const hint = mode.adviser.hint.value;
  if (mode.session.replay.value) return tip(say('common.watching'));
  if (mode.session.isPaused) return tip(say('common.paused'));
  if (mode.field.value.phase !== 'playing') return resultNotice(mode);
  if (hint) return hintNotice(mode, hint);
  if (mode.adviser.odds.value)
    return tip(mode.adviser.odds.value.exact ? say('mines.oddsExact') : say('mines.oddsEstimated'));
  if (done === 0)
    return tip(
      board
        ? say('mines.startAtRing')
        : sentences(
            say('mines.startAnywhere'),
            setup.noGuess ? say('mines.neverGuess') : say('mines.mayGuess'),
          ),
    );
  if (mode.cursor.value !== undefined) return tip(say('mines.tipKeys'));
  if (!usingTouch.value) return tip(say('mines.tipMouse'));
  return tip(mode.tool.value === 'flag' ? say('mines.tipFlagging') : say('mines.tipTouch'));
}
