import { say } from '../../core/language/phrase';
import { visibleJson } from '../../core/text/invisible';
import { countRight, outcomeText, SIGNS, summaryOf } from '../../games/maze/rules/checking/verdict';
import { isAllRight } from '../../games/maze/rules/marking/marks';
import { NOT_ALL_RIGHT, programOf, type Command, type Translate } from '../command';
import { printLine } from '../output';
import { listForCopying } from '../programs/folder';
import { exitOnSignals } from '../programs/program';
import { faultGrid } from './fault-grid';
import { asAsked, testSeedOf, testTasksOf, timeoutOf } from './flags';
import { runOnMaze, type TimedMark } from './maze-run';
import { verdictJson } from './verdict-json';

/** A program that fails in the same way on every maze has its error output shown only once. */
function linesFor(mark: TimedMark, earlier: TimedMark[], translate: Translate): string[] {
  const { task, maze, verdict, errors } = mark;
  const grid =
    maze && verdict.cell !== undefined ? faultGrid(maze, verdict.marked, verdict.cell) : [];
  const isRepeated = earlier.some(
    (other) => other.verdict.fault && other.errors.join() === errors.join(),
  );
  const quoted = verdict.fault && !isRepeated ? errors.map((line) => `| ${line}`) : [];
  const sign = SIGNS[summaryOf(verdict)];
  return [
    `${sign} ${task}: ${translate(outcomeText(verdict))}. ${translate(verdict.text)}`,
    ...[...grid, ...quoted].map((line) => `    ${line}`),
  ];
}

export const mazeTest: Command = {
  help: say('command.mazeTestHelp'),
  flags: ['timeout', 'seed'],
  switches: ['json', 'shortest'],
  runsProgram: true,
  async run(call) {
    const { flags, translate } = call;
    const options = { command: programOf(call), seconds: timeoutOf(call) };
    const listing = listForCopying(process.cwd());
    exitOnSignals();
    const marks: TimedMark[] = [];
    for (const task of testTasksOf(call)) {
      const mark = asAsked(call, await runOnMaze(listing, task, options));
      if (!('json' in flags)) printLine(linesFor(mark, marks, translate).join('\n'));
      marks.push(mark);
    }
    if ('json' in flags) {
      const rows = marks.map((mark) => ({
        maze: mark.task,
        ...verdictJson(mark, translate),
        seconds: Math.round(mark.milliseconds) / 1000,
      }));
      printLine(visibleJson(rows));
    } else {
      printLine(
        translate(say('maze.check.tally', { right: countRight(marks), all: marks.length })),
      );
      if (!isAllRight(marks))
        printLine(translate(say('command.howToGetMazes', { seed: testSeedOf(call) })));
    }
    return isAllRight(marks) ? 0 : NOT_ALL_RIGHT;
  },
};
