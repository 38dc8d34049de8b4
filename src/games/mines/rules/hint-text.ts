import { capitalised, listOf, say, sentences, type Phrase } from '../../../core/phrase';
import { cellName, type Cell } from './board';
import type { Hint } from './hint';
import { SAFE, type View } from './knowledge';

const MOST_NAMED = 5;

/** A chance in whole percent, which is 0 or 100 only when it is certain. */
export const percentOf = (chance: number) =>
  chance === 0 || chance === 1 ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)));

export function hintText(view: View, hint: Hint): Phrase {
  const { reason, numbers, needs, mines, safety } = hint;
  const named = (cells: Cell[]) =>
    listOf([...cells].sort((a, b) => a - b).map((cell) => cellName(view, cell)));
  const cells = hint.cells.slice(0, reason === 'count' ? MOST_NAMED : undefined);
  const isSafe = hint.verdict === SAFE;
  const so = say(isSafe ? 'mines.hint.safe' : 'mines.hint.mined', {
    cells: named(cells),
    count: cells.length,
  });
  const [first, second] = numbers
    .slice(0, 2)
    .map((cell) =>
      say('mines.hint.number', { clue: view.clues[cell], cell: cellName(view, cell) }),
    );

  function argument(): Phrase {
    if (safety)
      return say(safety.exact ? 'mines.hint.guess' : 'mines.hint.roughGuess', {
        cell: named(cells),
        percent: percentOf(safety.chance),
      });
    if (reason === 'count') return say('mines.hint.count', { left: needs[0], so });
    if (reason === 'chain')
      return numbers.length > MOST_NAMED
        ? say('mines.hint.longChain', { count: numbers.length, so })
        : say('mines.hint.chain', { numbers: named(numbers), so });
    if (reason === 'pair') {
      const values = { first, second, more: needs[0], fewer: needs[1], so };
      if (needs[0] === needs[1])
        return say('mines.hint.pairWithin', { first, second, more: needs[0], so });
      return isSafe ? say('mines.hint.pairShared', values) : say('mines.hint.pairSurplus', values);
    }
    if (!isSafe) return say('mines.hint.singleFull', { first, so });
    return mines.length > 0
      ? say('mines.hint.singleDone', { first, mines: named(mines), count: mines.length, so })
      : say('mines.hint.singleEmpty', { cell: named(numbers), so });
  }

  const sentence = capitalised(argument());
  return hint.wrongFlag
    ? sentences(say('mines.hint.wrongFlag', { cell: named(cells) }), sentence)
    : sentence;
}
