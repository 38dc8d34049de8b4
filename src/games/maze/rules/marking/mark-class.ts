// Pairs the files in each student's folder with their mazes, and judges them. No program is run.
import { sameBytes } from '../../../../core/bytes';
import { say, sentences, type Phrase } from '../../../../core/language/phrase';
import { excerpt, Refusal } from '../../../../core/refusal';
import { fitOf } from '../checking/contents';
import { isMazeName, mazeNameIn, stemOf } from '../checking/file-names';
import { failure, type Verdict } from '../checking/verdict';
import { MAZE_FILE } from '../files/write';
import type { Maze } from '../maze';
import { isExercise } from '../reading/legend/wall-evidence';
import { byName, noStudentsIn, type ClassFolder, type Folder } from './class-folder';
import { handedFiles, type HandedFile } from './handed-file';
import { studentsAmong } from './loose-answers';
import { markOf, taskOf, type ClassMarks, type Mark, type Task } from './marks';

const OWN_MAZE = stemOf(MAZE_FILE);

const firstOfEach = <Item>(items: Item[], isSame: (a: Item, b: Item) => boolean) =>
  items.filter((item, index) => !items.slice(0, index).some((other) => isSame(item, other)));

/** Notes may lie beside the teacher's mazes. But a file that is named as a maze must be one, or all would be misjudged. */
function teachersTasks(files: HandedFile[], answers: HandedFile[]): Task[] {
  const mazes = files.filter((file) => {
    if (file.isAnswer) return false;
    const isNamed = isMazeName(file.name) || answers.some((answer) => answer.isNamedFor(file.stem));
    const { refusal, reading, grid } = file.contents;
    if (file.maze || !isNamed) return isNamed || (grid !== undefined && isExercise(grid));
    const reason = refusal ?? reading?.doubt?.text ?? say('marking.holdsAnswer');
    throw new Refusal(say('maze.check.mazeRefused', { name: excerpt(file.name, 60), reason }));
  });
  return firstOfEach(mazes, (a, b) => a.stem === b.stem)
    .flatMap(({ task }) => task ?? [])
    .sort(byName);
}

/** Without the teacher's mazes, a pack is recognised by the answers that most of the class has named after its mazes. */
function namesInCommon(students: HandedFile[][]): string[] {
  const answering = students.filter((files) => files.some(({ isAnswer }) => isAnswer));
  const stems = new Set(students.flat().flatMap((file) => (file.isAnswer ? [] : file.stem)));
  const answered = (stem: string) =>
    answering.filter((files) => files.some((file) => file.isNamedFor(stem))).length;
  const names = [...stems].filter((stem) => 2 * answered(stem) > answering.length);
  return names.length > 0 ? names.sort() : [OWN_MAZE];
}

function answersFor(
  name: string,
  files: HandedFile[],
  names: string[],
  given?: Task,
): HandedFile[] {
  const ways: ((file: HandedFile) => unknown)[] = [
    (file) => file.isAnswer && mazeNameIn(file.name) === name,
    (file) => file.isNamedFor(name) && !names.includes(mazeNameIn(file.name)),
    (file) => file.isAnswer && stemOf(file.folder.replace(/.*\//, '')) === name,
    (file) => names.length === 1 && file.isAnswer,
    (file) =>
      names.length === 1
        ? file.looksLikeAnswer
        : given &&
          !names.some((other) => file.isNamedFor(other)) &&
          fitOf(file.contents, given.maze),
  ];
  for (const isMeant of ways) if (files.some(isMeant)) return files.filter(isMeant);
  return [];
}

/** The exercise lets each program make a maze of its own. That lies in the student's folder, usually beside the answer. */
function ownMazeFor(
  name: string,
  files: HandedFile[],
  answer?: HandedFile,
): HandedFile | undefined {
  const named = files.filter(
    (file) => (file.stem === name || (name === OWN_MAZE && isMazeName(file.name))) && file.maze,
  );
  const fitting = () => files.find(({ maze }) => answer && maze && fitOf(answer.contents, maze));
  return named.find(({ folder }) => folder === answer?.folder) ?? named.at(0) ?? fitting();
}

/** The exercise's answer to a blocked maze is printed, so a correct program leaves no file for one. */
function markWithout(name: string, task: Task | undefined, mayHavePrinted: boolean): Mark {
  const isBlocked = task !== undefined && task.judge.shortest === undefined;
  const verdict =
    isBlocked && mayHavePrinted
      ? failure('undecided', say('marking.mayHavePrinted'))
      : failure('missing', say('marking.noAnswer'));
  return task ? markOf(task, verdict) : { task: name, verdict };
}

function markAnswer(name: string, task: Task | undefined, [answer, ...others]: HandedFile[]): Mark {
  if (!task) return { task: name, verdict: failure('undecided', say('marking.noMaze', { name })) };
  const verdict = task.judge.check(() => answer.text());
  const path = excerpt(answer.file.path.join('/'), 100);
  const remarks = others.length > 0 ? [say('marking.oneOfSeveral', { path })] : [];
  const text = remarks.length > 0 ? sentences(verdict.text, ...remarks) : verdict.text;
  return { ...markOf(task, { ...verdict, text }), task: name };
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
  const loose = teachers.filter(({ looksLikeAnswer }) => looksLikeAnswer);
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

  /** The mazes of this name that others have handed in, for a student who has not. */
  function borrowed(name: string, answer?: HandedFile): Task | undefined {
    const held = students.flat().filter((file) => file.stem === name && file.maze);
    const mazes = firstOfEach(
      held.flatMap(({ maze }) => maze ?? []),
      (a, b) => sameBytes(a.walls, b.walls),
    );
    const fitting = [...mazes, ...(onScreen ? [onScreen] : [])].find(
      (maze) => answer && fitOf(answer.contents, maze),
    );
    const maze = fitting ?? (name !== OWN_MAZE && mazes.length === 1 ? mazes[0] : undefined);
    return maze && taskOf(name, maze);
  }

  function marksOf({ hasOtherFiles, problem }: Folder, files: HandedFile[]): Mark[] {
    const forAll = (verdict: Verdict) => names.map((task) => ({ task, verdict }));
    if (problem) return forAll(failure('unreadable', problem));
    if (!hasOtherFiles && files.length === 0)
      return forAll(failure('missing', say('marking.emptyFolder')));
    const answers = names.map((name, index) => answersFor(name, files, names, given.at(index)));
    // Someone who has answered no maze of a pack is not given the benefit of the doubt.
    const mayHavePrinted = names.length === 1 || answers.flat().length > 0;
    return names.map((name, index) => {
      const answer = answers[index].at(0);
      const task =
        given.at(index) ?? ownMazeFor(name, files, answer)?.task ?? borrowed(name, answer);
      return answer
        ? markAnswer(name, task, answers[index])
        : markWithout(name, task, mayHavePrinted);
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
