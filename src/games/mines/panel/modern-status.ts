import { numeral, say, sentences, verbatim, type Phrase } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import { verdictOf } from '../../../session/records/verdicts';
import { wornSkin } from '../../../platform/skins';
import { isMeadow } from '../art/faces';
import { findUnder } from '../rules/board/finds';
import { offeredSizes } from './offered-sizes';
import { howTo, quiet, tip, type Notice } from '../../../ui/notice';
import type { ResultDetails } from '../../../ui/panel';
import type { ModernMode } from '../modes/modern';
import { cellName } from '../rules/board/board';
import { fatalCell, FLAGGED, type Move } from '../rules/board/field';
import { logicOf } from '../rules/dealing/spec';
import type { Hint } from '../rules/hints/hint';
import { isSameSize } from '../rules/modern/levels';
import { efficiencyOf, rateOf, scoreOf } from '../rules/records/records';
import { SAFE } from '../rules/solver/knowledge';
import { pointerTip } from './controls';
import { reviewStep } from './review';
import { noticeOf } from './walkthrough';

/** A player who has made this many moves without a flag prefers to play that way, and needs no more tips. */
const MOVES_WITHOUT_FLAGS = 15;

function hintNotice(mode: ModernMode, hint: Hint): Notice | undefined {
  const opens = hint.reason === 'guess' || (hint.verdict === SAFE && !hint.wrongFlag);
  const { marks } = mode.session.state;
  const moves = hint.cells.flatMap((cell): Move[] => [
    // A guess may fall on a cell that the player flagged without proof.
    ...(opens && marks[cell] ? [{ kind: 'flag', cell } as const] : []),
    { kind: opens ? 'open' : 'flag', cell },
  ]);
  return noticeOf(mode.adviser.walkthrough, {
    label: say('mines.doIt'),
    run: () => mode.play(moves),
  });
}

/** Says which cell would have been safe. Without coordinates, it refers to the ring that is drawn there. */
function safeCellRemarks(mode: ModernMode): Phrase[] {
  const safe = mode.adviser.safeInstead.value;
  if (!safe) return [];
  if (!mode.showsNotation) return [say(safe.proven ? 'mines.ringWasSafe' : 'mines.ringWasLuck')];
  const cell = cellName(mode.session.state.board, safe.cell);
  return [say(safe.proven ? 'mines.wasSafe' : 'mines.wasLuck', { cell })];
}

function resultNotice(mode: ModernMode): Notice {
  const { result, game } = mode.session;
  const field = mode.session.state;
  const action = { label: say('common.playAgain'), run: () => void mode.startAgain() };
  if (field.phase === 'won') {
    const cleared = say('mines.cleared', { time: clockText(game.time, 2) });
    return { kind: 'win', text: sentences(cleared, ...(result ? verdictOf(result) : [])), action };
  }
  const lost = mode.showsNotation
    ? say('mines.lost', { cell: cellName(field.board, fatalCell(field)) })
    : say('mines.boom');
  return { kind: 'loss', text: sentences(lost, ...safeCellRemarks(mode)), action };
}

export function resultOf(mode: ModernMode): ResultDetails {
  const { game } = mode.session;
  if (mode.session.state.phase === 'lost')
    return {
      title: say('mines.boom'),
      remarks: safeCellRemarks(mode),
      review: reviewStep(mode.review),
      otherStep: { label: say('result.takeBack'), run: () => mode.session.history.undo() },
    };
  const score = scoreOf(game);
  const harder = offeredSizes().find(
    (_, index, sizes) => index > 0 && isSameSize(sizes[index - 1].size, game.setup.spec),
  );
  const find = say(`mines.find.${findUnder(mode.session.state.board)}`);
  return {
    title: say('mines.allClear'),
    remarks: isMeadow(wornSkin('mines')) ? [find] : [],
    review: reviewStep(mode.review),
    otherStep: harder && {
      label: say('mines.tryLevel', { level: harder.name }),
      run: () => void mode.startAgain(harder.size),
    },
    figures: mode.showsBbbv
      ? [
          ['bbbv', verbatim('3BV'), numeral(score.bbbv)],
          ['rate', say('mines.rate'), numeral(rateOf(score), 2)],
          [
            'efficiency',
            say('mines.efficiency'),
            say('common.percent', { value: efficiencyOf(score) }),
          ],
        ]
      : [],
  };
}

export function statusOf(mode: ModernMode): Notice {
  const { setup, moves } = mode.session.game;
  const { board, spec } = setup;
  const hint = mode.adviser.hint.value && hintNotice(mode, mode.adviser.hint.value);
  const reviewed = mode.review.guess.value && noticeOf(mode.review.walkthrough);
  if (reviewed) return reviewed;
  if (mode.session.replay.value)
    return {
      ...tip(say('common.watching')),
      action: { label: say('mines.playThisBoard'), run: () => mode.boards.sameBoardAgain() },
    };
  if (mode.session.isPaused) return quiet(say('common.paused'));
  if (mode.session.state.phase !== 'playing') return resultNotice(mode);
  if (hint) return hint;
  if (mode.offer.isShown.value && !board)
    return {
      ...tip(sentences(say('mines.startAnywhere'), say('mines.school.offer'))),
      action: { label: say('mines.school.firstLesson'), run: () => mode.offer.accept() },
    };
  if (mode.adviser.odds.value)
    return tip(mode.adviser.odds.value.exact ? say('mines.oddsExact') : say('mines.oddsEstimated'));
  if (moves.length === 0 && board) return tip(say('mines.startAtRing'));
  // Whoever has an expert's options on needs no tip, whose going would move a large board in the middle of a game.
  const knowsHow =
    mode.showsNotation ||
    mode.showsBbbv ||
    moves.length >= MOVES_WITHOUT_FLAGS ||
    mode.session.state.marks.includes(FLAGGED);
  if (moves.length === 0)
    return howTo(
      'mines.flag',
      sentences(say('mines.startAnywhere'), say(`mines.aboutLogic.${logicOf(spec)}`)),
      knowsHow,
    );
  if (mode.cursor.value !== undefined) return howTo('mines.flag', say('mines.tipKeys'), knowsHow);
  return howTo('mines.flag', pointerTip(mode.controls, say('mines.tipMouse')), knowsHow);
}
