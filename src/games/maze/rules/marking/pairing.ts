// Finds out which mazes a class was given, and which of a student's files answers which of them.
import { sameBytes } from '../../../../core/bytes';
import { say } from '../../../../core/language/phrase';
import { excerpt, Refusal } from '../../../../core/refusal';
import { fitOf } from '../checking/contents';
import { isMazeName, mazeNameIn, stemOf } from '../checking/file-names';
import { MAZE_FILE } from '../files/write';
import type { Maze } from '../maze';
import { isExercise } from '../reading/legend/wall-evidence';
import { byName } from './class-folder';
import type { HandedFile } from './handed-file';
import { taskOf, type Task } from './marks';

const OWN_MAZE = stemOf(MAZE_FILE);

const firstOfEach = <Item>(items: Item[], isSame: (a: Item, b: Item) => boolean) =>
  items.filter((item, index) => !items.slice(0, index).some((other) => isSame(item, other)));

/** Notes may lie beside the teacher's mazes. But a file that is named as a maze must be one, or all would be misjudged. */
export function teachersTasks(files: HandedFile[], answers: HandedFile[]): Task[] {
  const unsolved = files.filter(({ isAnswer }) => !isAnswer);
  const named = unsolved.filter(
    (file) => isMazeName(file.name) || answers.some((answer) => answer.isNamedFor(file.stem)),
  );
  for (const file of named.filter(({ maze }) => !maze)) {
    const { refusal, reading } = file.contents;
    const reason = refusal ?? reading?.doubt?.text ?? say('marking.holdsAnswer');
    throw new Refusal(say('maze.check.mazeRefused', { name: excerpt(file.name, 60), reason }));
  }
  const others = unsolved.filter(({ contents: { grid } }) => grid && isExercise(grid));
  // The same maze under another name is no second task. A student has handed it back unchanged.
  return firstOfEach(
    [...named, ...others].flatMap(({ task }) => task ?? []),
    (a, b) => a.name === b.name || sameBytes(a.maze.walls, b.maze.walls),
  ).sort(byName);
}

/** Without the teacher's mazes, a pack is recognised by the answers that most of the class has named after its mazes. */
export function namesInCommon(students: HandedFile[][]): string[] {
  const answering = students.filter((files) => files.some(({ isAnswer }) => isAnswer));
  const stems = new Set(students.flat().flatMap((file) => (file.isAnswer ? [] : file.stem)));
  const answered = (stem: string) =>
    answering.filter((files) => files.some((file) => file.isNamedFor(stem))).length;
  const names = [...stems].filter((stem) => 2 * answered(stem) > answering.length);
  return names.length > 0 ? names.sort() : [OWN_MAZE];
}

export function answersFor(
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
  // A pack comes with its answers, so a student's copy of one is looked at last.
  for (const among of [files.filter(({ isInPack }) => !isInPack), files])
    for (const isMeant of ways) if (among.some(isMeant)) return among.filter(isMeant);
  return [];
}

/** The exercise lets each program make a maze of its own. That lies in the student's folder, usually beside the answer. */
export function ownMazeFor(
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

/** For a student who has not handed in their maze: a classmate's, or the one on the screen, if the answer fits it. */
export function borrowedMaze(
  name: string,
  classFiles: HandedFile[],
  answer?: HandedFile,
  onScreen?: Maze,
): Task | undefined {
  const mazes = firstOfEach(
    classFiles.flatMap((file) => (file.stem === name ? (file.maze ?? []) : [])),
    (a, b) => sameBytes(a.walls, b.walls),
  );
  const fitting = [...mazes, ...(onScreen ? [onScreen] : [])].find(
    (maze) => answer && fitOf(answer.contents, maze),
  );
  // A pack's maze is the same for all, so it serves also for an answer that does not fit it.
  const maze = fitting ?? (name !== OWN_MAZE && mazes.length === 1 ? mazes[0] : undefined);
  return maze && taskOf(name, maze);
}
