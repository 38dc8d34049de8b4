// Some learning platforms give no folders, and put each student's name into the name of their file instead.
import { isMazeName, mazeNameIn } from '../checking/file-names';
import type { Folder } from './class-folder';
import type { HandedFile } from './handed-file';

/** The name without the maze's and the word for an answer: `Ayşe` for `Ayşe_plain_cozum.txt`. It may be empty. */
function ownerOf(file: HandedFile, mazes: string[]): string {
  const name = mazeNameIn(file.name);
  const maze = [...mazes, ...name.split('_').slice(-1).filter(isMazeName)].find((each) =>
    file.isNamedFor(each),
  );
  const length = name.length - (maze?.length ?? 0);
  return file.name
    .normalize()
    .slice(0, length)
    .replace(/[\s_.-]+$/, '');
}

/**
 * Makes a folder for each name among the answers. Those without a name are the teacher's key, unless there is nobody
 * else: then they are the work of the student whose folder this is.
 */
export function studentsAmong(answers: HandedFile[], mazes: string[], ifAlone?: string): Folder[] {
  const owners = answers.map((file) => ownerOf(file, mazes));
  const names = new Set(
    owners.some(Boolean) || ifAlone === undefined ? owners.filter(Boolean) : owners,
  );
  return [...names].map((name) => ({
    name: name || (ifAlone ?? ''),
    files: answers.filter((_, index) => owners[index] === name).map(({ file }) => file),
  }));
}
