import { say } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import type { SolveMode } from '../modes/solve';
import { PROGRAMS } from '../rules/solving/pseudocode';
import { placeText, type Cell } from '../rules/maze';

const MOST_SHOWN = 14;

/** The pseudocode with its current line, and the queue or stack, while a solver stands still. */
export function Inside({ mode }: { mode: SolveMode }) {
  const inside = mode.inside.value;
  if (!inside) return null;
  const { line, current, waiting, solver } = inside;
  const { holder, before, loop } = PROGRAMS[solver];
  const nameOf = (cell: Cell) => placeText(mode.maze, cell);
  return (
    <div class="inside">
      <ol>
        {[...before, ...Object.values(loop)].map((each) => (
          <li
            key={each}
            class={before.includes(each) ? undefined : 'looped'}
            aria-current={each === line && 'step'}
          >
            {t(say(`maze.code.${each}`))}
          </li>
        ))}
      </ol>
      <Button label={say('maze.code.nextLine')} onClick={() => mode.nextLine()} />
      <p>
        {current !== undefined && (
          <mark>{t(say('maze.code.inHand', { cell: nameOf(current) }))}</mark>
        )}
        {holder && <b>{t(say(`maze.code.${holder}`, { count: waiting.length }))}</b>}
        {holder &&
          waiting.slice(0, MOST_SHOWN).map((cell) => <code key={cell}>{nameOf(cell)}</code>)}
      </p>
    </div>
  );
}
