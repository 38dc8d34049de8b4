import { numeral, say, sentences, verbatim, type Phrase } from '../../../core/phrase';
import { clockText } from '../../../core/text';
import { usingTouch } from '../../../platform/device';
import { verdictOf } from '../../../session/results';
import { tip, type Notice } from '../../../ui/notice';
import type { ResultDetails } from '../../../ui/panel';
import type { ModernMode } from '../modes/modern';
import { cellName } from '../rules/board';
import { fatalCell, type Move } from '../rules/field';
import { LEVEL_NAMES, levelOf, LEVELS } from '../rules/game';
import type { Hint } from '../rules/hint';
import { hintText } from '../rules/hint-text';
import { SAFE, viewOf } from '../rules/knowledge';
import { efficiencyOf, rateOf, scoreOf } from '../rules/records';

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

/** What would have been safe. Without coordinates, its ring shows where. */
function lessonOf(mode: ModernMode): Phrase[] {
  const safe = mode.adviser.safeInstead.value;
  if (!safe) return [];
  if (!mode.showsNotation()) return [say(safe.proven ? 'mines.ringWasSafe' : 'mines.ringWasLuck')];
  const cell = cellName(mode.field.value.board, safe.cell);
  return [say(safe.proven ? 'mines.wasSafe' : 'mines.wasLuck', { cell })];
}

function resultNotice(mode: ModernMode): Notice {
  const [{ result, state }, field] = [mode.session, mode.field.value];
  const action = { label: say('common.playAgain'), run: () => void mode.startAgain() };
  if (field.phase === 'won') {
    const cleared = say('mines.cleared', { time: clockText(state.time, 2) });
    return { kind: 'win', text: sentences(cleared, ...(result ? verdictOf(result) : [])), action };
  }
  const lost = mode.showsNotation()
    ? say('mines.lost', { cell: cellName(field.board, fatalCell(field)) })
    : say('mines.boom');
  return { kind: 'loss', text: sentences(lost, ...lessonOf(mode)), action };
}

export function resultOf(mode: ModernMode): ResultDetails {
  const game = mode.session.state;
  if (mode.field.value.phase === 'lost')
    return {
      title: say('mines.boom'),
      remarks: lessonOf(mode),
      otherStep: { label: say('result.takeBack'), run: () => mode.session.history.undo() },
    };
  const [score, level] = [scoreOf(game), levelOf(game.setup)];
  const harder = level && LEVEL_NAMES.at(LEVEL_NAMES.indexOf(level) + 1);
  return {
    title: say('mines.allClear'),
    otherStep: harder && {
      label: say('mines.tryLevel', { level: say(`mines.${harder}`) }),
      run: () => void mode.startAgain(LEVELS[harder]),
    },
    figures: mode.showsNotation()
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
  const { board, done, setup } = mode.session.state;
  const hint = mode.adviser.hint.value;
  if (mode.session.replay.value)
    return {
      ...tip(say('common.watching')),
      action: { label: say('mines.playThisBoard'), run: mode.sameBoardAgain },
    };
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
