import { say } from '../../../core/language/phrase';
import { t } from '../../../platform/language';
import { Button } from '../../../ui/buttons';
import type { SolveMode } from '../modes/solve';
import { PROGRAMS } from '../rules/solving/pseudocode';
import { positionText, type Cell } from '../rules/maze';

const MOST_SHOWN = 14;

/** Shows the pseudocode with its current line, and the queue or stack, while a solver is paused. */
export function Pseudocode({ mode }: { mode: SolveMode }) {
  const solverState = mode.solverState.value;
  if (!solverState) return null;
  const { line, current, waiting, solver } = solverState;
  const { container, before, loop } = PROGRAMS[solver];
  const nameOf = (cell: Cell) => positionText(mode.maze, cell);
  return (
    <div class="pseudocode">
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
        {container && <b>{t(say(`maze.code.${container}`, { count: waiting.length }))}</b>}
        {container &&
          waiting.slice(0, MOST_SHOWN).map((cell) => <code key={cell}>{nameOf(cell)}</code>)}
      </p>
    </div>
  );
}
