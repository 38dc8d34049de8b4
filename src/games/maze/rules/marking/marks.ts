// A class's marks: a row for each student, with a verdict for each maze. The command and the page both show these.
import { joined, say, type Phrase, type Text } from '../../../../core/language/phrase';
import type { Table } from '../../../../core/text/csv';
import { visible } from '../../../../core/text/invisible';
import { judgeFor } from '../checking/check';
import type { Symbols } from '../checking/drawn-answer';
import { countRight, onlyIfShortest, outcomeText, type Verdict } from '../checking/verdict';
import { LARGEST_SIDE, type Maze } from '../maze';

/** A maze that the class has to solve, under the name of its file. */
export interface Task {
  name: string;
  maze: Maze;
  judge: ReturnType<typeof judgeFor>;
}

export interface Mark {
  task: string;
  verdict: Verdict;
  /** It is undefined if no maze was found for the answer. */
  maze?: Maze;
  shortest?: number;
}

export interface Row {
  student: string;
  /** In the order of the tasks. */
  marks: Mark[];
}

export interface ClassMarks {
  tasks: string[];
  rows: Row[];
  /** What the teacher should know about how the files were understood. */
  notes: Phrase[];
}

export const taskOf = (name: string, maze: Maze, symbols?: Symbols): Task => ({
  name,
  maze,
  judge: judgeFor(maze, LARGEST_SIDE.page, symbols),
});

export const markOf = ({ name, maze, judge }: Task, verdict: Verdict): Mark => ({
  task: name,
  verdict,
  maze,
  shortest: judge.shortest,
});

/** Changes a mark for a teacher who accepts only a shortest path. */
export const strictly = <Each extends Mark>(mark: Each): Each => ({
  ...mark,
  verdict: onlyIfShortest(mark.verdict, mark.shortest),
});

export const isAllRight = (marks: Mark[]) => countRight(marks) === marks.length;

/** What has gone wrong in a row. Mazes that have failed in the same way are named together. */
export function remarksOn({ marks }: Row): Phrase[] {
  if (marks.length === 1) return [marks[0].verdict.text];
  const groups = new Map<string, Mark[]>();
  for (const mark of marks.filter(({ verdict }) => verdict.fault)) {
    const key = JSON.stringify(mark.verdict.text);
    groups.set(key, [...(groups.get(key) ?? []), mark]);
  }
  return [...groups.values()].map((group) => {
    const { text } = group[0].verdict;
    const names = group.map(({ task }) => visible(task)).join(', ');
    return group.length === marks.length ? text : joined([names, text], ': ');
  });
}

export const tallyOf = (rows: Row[]) =>
  say('marking.tally', {
    students: rows.length,
    right: rows.filter(({ marks }) => isAllRight(marks)).length,
  });

export function tableOf({ tasks, rows }: ClassMarks, translate: (text: Text) => string): Table {
  const heading = (column: 'student' | 'right' | 'of') =>
    translate(say(`marking.column.${column}`));
  return [
    [
      ...(['student', 'right', 'of'] as const).map(heading),
      ...tasks.map(visible),
      translate(say('maze.check.column.remark')),
    ],
    ...rows.map((row) => [
      visible(row.student),
      countRight(row.marks),
      row.marks.length,
      ...row.marks.map(({ verdict }) => translate(outcomeText(verdict))),
      remarksOn(row).map(translate).join(' '),
    ]),
  ];
}
