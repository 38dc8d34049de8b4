import { outcomeOf } from '../../games/maze/rules/checking/verdict';
import type { Mark } from '../../games/maze/rules/marking/marks';
import { positionOf } from '../../games/maze/rules/maze';
import type { Translate } from '../command';

/** A verdict as every command's `--json` gives it. */
export const verdictJson = (
  { verdict, maze, shortest }: Omit<Mark, 'task'>,
  translate: Translate,
) => ({
  verdict: outcomeOf(verdict),
  fault: verdict.fault ?? null,
  cell: maze && verdict.cell !== undefined ? positionOf(maze, verdict.cell) : null,
  steps: verdict.steps ?? null,
  shortest: shortest ?? null,
  message: translate(verdict.text),
});
