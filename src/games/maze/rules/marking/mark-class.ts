// Judges the files in each student's folder. No program is run.
import { sameBytes } from '../../../../core/bytes';
import { joined, say, sentences, type Phrase } from '../../../../core/language/phrase';
import { excerpt } from '../../../../core/refusal';
import { fitOf } from '../checking/contents';
import { failure, outcomeOf, outcomeText, type Verdict } from '../checking/verdict';
import type { Maze } from '../maze';
import { byName, noStudentsIn, type ClassFolder, type Folder } from './class-folder';
import { handedFiles, type HandedFile } from './handed-file';
import { studentsAmong } from './loose-answers';
import { markOf, type ClassMarks, type Mark, type Task } from './marks';
import { answersFor, borrowedMaze, namesInCommon, ownMazeFor, teachersTasks } from './pairing';

/** Of a student's answers to one maze, at most this many are judged. */
const MOST_ANSWERS = 10;

/** The exercise's answer to a blocked maze is printed, so a correct program leaves no file for one. */
function markWithout(name: string, task: Task | undefined, mayHavePrinted: boolean): Mark {
  const isBlocked = task !== undefined && task.judge.shortest === undefined;
  const verdict =
    isBlocked && mayHavePrinted
      ? failure('undecided', say('marking.mayHavePrinted'))
      : failure('missing', say('marking.noAnswer'));
  return task ? markOf(task, verdict) : { task: name, verdict };
}

const withRemark = (verdict: Verdict, remark: Phrase) => ({
  ...verdict,
  text: sentences(verdict.text, remark),
});

function markAnswer(
  name: string,
  task: Task | undefined,
  answer: HandedFile,
  files: HandedFile[],
): Mark {
  if (!task) return { task: name, verdict: failure('undecided', say('marking.noMaze', { name })) };
  let verdict = task.judge.check(() => answer.text());
  if (answer.isInPack && !verdict.fault)
    verdict = {
      ...verdict,
      fault: 'undecided',
      text: say('marking.inPack', { folder: excerpt(answer.folder, 60) }),
    };
  else if (
    verdict.fault &&
    !fitOf(answer.contents, task.maze) &&
    files.some(({ maze }) => maze && fitOf(answer.contents, maze))
  )
    verdict = withRemark(verdict, say('marking.toOwnMaze'));
  return { ...markOf(task, verdict), task: name };
}

/** Nobody can tell which of several answers is the one that was meant, so the teacher is asked if they disagree. */
function agreedMark(answers: HandedFile[], marks: Mark[]): Mark {
  const [first] = marks;
  const isRight = ({ verdict }: Mark) => outcomeOf(verdict) === 'right';
  if (marks.every((mark) => isRight(mark) === isRight(first))) return first;
  const each = marks.map(({ verdict }, index) =>
    joined([excerpt(answers[index].path, 60), outcomeText(verdict)], ': '),
  );
  const text = say('marking.answersDiffer', { answers: joined(each, ', ') });
  return { ...first, verdict: { ...first.verdict, fault: 'undecided', text } };
}

export function noteOnStrays(strays: string[]): Phrase[] {
  const names = strays.map((name) => excerpt(name, 60)).join(', ');
  return strays.length > 0 ? [say('marking.strays', { names })] : [];
}

/** `onScreen` is used for an answer that was drawn on it, if its own maze is not in the folder. */
export function markClass(folder: ClassFolder, onScreen?: Maze): ClassMarks {
  const teachers = handedFiles(folder.teacherFiles);
  const named = folder.students.flatMap(({ files }) => handedFiles(files));
  const given = teachersTasks(teachers, [...named, ...teachers]);
  const isHandedBack = ({ maze, stem, isInPack }: HandedFile) =>
    maze !== undefined &&
    !isInPack &&
    given.length === 1 &&
    stem !== given[0].name &&
    sameBytes(maze.walls, given[0].maze.walls);
  const loose = teachers.filter((file) => file.looksLikeAnswer || isHandedBack(file));
  const ifAlone = folder.students.length === 0 ? folder.name : undefined;
  const others = studentsAmong(
    loose,
    given.map(({ name }) => name),
    ifAlone,
  );
  const everyone = [...folder.students, ...others].sort(byName);
  if (everyone.length === 0) throw noStudentsIn(folder);
  const students = everyone.map(({ files }) => handedFiles(files));
  const names = given.length > 0 ? given.map(({ name }) => name) : namesInCommon(students);

  function marksOf({ hasOtherFiles, problem }: Folder, files: HandedFile[]): Mark[] {
    const forAll = (verdict: Verdict) => names.map((task) => ({ task, verdict }));
    if (problem) return forAll(failure('unreadable', problem));
    if (!hasOtherFiles && files.length === 0)
      return forAll(failure('missing', say('marking.emptyFolder')));
    const answers = names.map((name, index) => answersFor(name, files, names, given.at(index)));
    // Someone who has answered no maze of a pack is not given the benefit of the doubt.
    const mayHavePrinted = names.length === 1 || answers.flat().length > 0;
    return names.map((name, index) => {
      const taskFor = (answer?: HandedFile) =>
        given.at(index) ??
        ownMazeFor(name, files, answer)?.task ??
        borrowedMaze(name, students.flat(), answer, onScreen);
      const own = answers[index].slice(0, MOST_ANSWERS);
      if (own.length === 0) return markWithout(name, taskFor(), mayHavePrinted);
      return agreedMark(
        own,
        own.map((answer) => markAnswer(name, taskFor(answer), answer, files)),
      );
    });
  }

  const unused = teachers
    .filter((file) => !loose.includes(file) && !names.includes(file.stem))
    .map(({ name }) => name);
  const source =
    given.length > 0
      ? say('marking.fromTeacher', { names: names.map((name) => excerpt(name, 60)).join(', ') })
      : say('marking.fromStudents');
  return {
    tasks: names,
    rows: everyone.map((student, index) => ({
      student: student.name,
      marks: marksOf(student, students[index]),
    })),
    notes: [source, ...noteOnStrays([...folder.strays, ...unused])],
  };
}
