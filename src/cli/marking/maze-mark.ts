import { say } from '../../core/language/phrase';
import { Refusal } from '../../core/refusal';
import { csvFileOf } from '../../core/text/csv';
import { visibleJson } from '../../core/text/invisible';
import { countRight, SIGNS, summaryOf } from '../../games/maze/rules/checking/verdict';
import { nameOf, noStudentsIn } from '../../games/maze/rules/marking/class-folder';
import { markClass, noteOnStrays } from '../../games/maze/rules/marking/mark-class';
import {
  isAllRight,
  remarksOn,
  tableOf,
  tallyOf,
  type ClassMarks,
  type Row,
} from '../../games/maze/rules/marking/marks';
import { NOT_ALL_RIGHT, type Call, type Command } from '../command';
import { shownName, STANDARD_STREAM } from '../files';
import { printLine, writeOutput } from '../output';
import { exitOnSignals } from '../programs/program';
import { classFolderIn, readClass } from './class-on-disk';
import { asAsked, testSeedOf, testTasksOf, timeoutOf } from './flags';
import { runClass } from './run-class';
import { verdictJson } from './verdict-json';

/** Longer names push only their own row to the right. */
const WIDEST_NAME = 32;

const rowAsAsked = (call: Call, row: Row): Row => ({
  ...row,
  marks: row.marks.map((mark) => asAsked(call, mark)),
});

function rowPrinter(call: Call, names: string[]): (row: Row) => void {
  if ('json' in call.flags || call.flags.output === STANDARD_STREAM) return () => undefined;
  const width = Math.min(WIDEST_NAME, Math.max(...names.map(({ length }) => length)));
  return (found) => {
    const row = rowAsAsked(call, found);
    const sign = SIGNS[summaryOf(...row.marks.map(({ verdict }) => verdict))];
    const score = `${countRight(row.marks)}/${row.marks.length}`;
    const head = `${sign} ${shownName(row.student).padEnd(width)}  ${score}  `;
    const remarks = remarksOn(row).map(call.translate);
    printLine((head + remarks.join(`\n${' '.repeat(head.length)}`)).trimEnd());
  };
}

async function markByRunning(call: Call, root: string, command: string): Promise<ClassMarks> {
  const seconds = timeoutOf(call);
  const folder = readClass(root);
  const tasks = testTasksOf(call);
  const { students } = folder;
  if (students.length === 0) throw noStudentsIn(folder);
  exitOnSignals();
  const onRow = rowPrinter(
    call,
    students.map(({ name }) => name),
  );
  const rows = await runClass(root, students, tasks, { command, seconds, onRow });
  const loose = folder.teacherFiles.filter(({ path }) => path.length === 1).map(nameOf);
  const notes = [
    say('command.ranOnTestMazes', { seed: testSeedOf(call) }),
    ...noteOnStrays([...folder.strays, ...loose]),
  ];
  return { tasks: tasks.map(({ name }) => name), rows, notes };
}

function markByReading(call: Call, root: string): ClassMarks {
  const flag = ['seed', 'timeout'].find((name) => name in call.flags);
  if (flag) throw new Refusal(say('command.onlyWith', { flag: `--${flag}`, other: '--run' }));
  const marks = markClass(readClass(root));
  marks.rows.forEach(
    rowPrinter(
      call,
      marks.rows.map(({ student }) => student),
    ),
  );
  return marks;
}

export const mazeMark: Command = {
  help: say('command.mazeMarkHelp'),
  flags: ['run', 'output', 'timeout', 'seed'],
  switches: ['json', 'shortest', 'force'],
  operands: 1,
  async run(call) {
    const { flags, translate, language } = call;
    if (call.operands.length === 0) throw new Refusal(say('command.classMissing'));
    const root = classFolderIn(call.operands[0]);
    if ('json' in flags && flags.output === STANDARD_STREAM)
      throw new Refusal(say('command.notTogether', { flag: '--json', other: '-o -' }));
    const marks = flags.run
      ? await markByRunning(call, root, flags.run)
      : markByReading(call, root);
    const rows = marks.rows.map((row) => rowAsAsked(call, row));
    if ('json' in flags) {
      const plain = rows.map((row) => ({
        student: row.student,
        right: countRight(row.marks),
        of: row.marks.length,
        mazes: row.marks.map((mark) => ({ maze: mark.task, ...verdictJson(mark, translate) })),
      }));
      printLine(visibleJson(plain));
    }
    for (const note of [tallyOf(rows), ...marks.notes]) console.error(translate(note));
    if (flags.output) {
      const content = Buffer.from(csvFileOf(tableOf({ ...marks, rows }, translate), language));
      writeOutput(call, { path: flags.output, content });
      if (flags.output !== STANDARD_STREAM)
        console.error(translate(say('command.wrote', { name: shownName(flags.output) })));
    }
    return rows.every((row) => isAllRight(row.marks)) ? 0 : NOT_ALL_RIGHT;
  },
};
