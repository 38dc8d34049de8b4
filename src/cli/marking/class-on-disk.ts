// Reads a class's folder from the disk. Nothing in it is changed.
import { basename, join, resolve } from 'node:path';
import { say } from '../../core/language/phrase';
import { orRefusal, Refusal } from '../../core/refusal';
import {
  classOf,
  isClutter,
  isGroup,
  LARGEST_MARKED_FILE,
  mayBeMazeOrAnswer,
  MOST_FILES,
  type ClassFile,
  type ClassFolder,
  type Folder,
} from '../../games/maze/rules/marking/class-folder';
import { readBytes } from '../files';
import { entriesIn, ownEntriesIn, walk } from '../programs/folder';

function fileAt(root: string, path: string[]): ClassFile {
  const bytes = orRefusal(() => readBytes(join(root, ...path), LARGEST_MARKED_FILE));
  return { path, content: bytes instanceof Refusal ? bytes.phrase : bytes };
}

/** A folder that cannot be read still gets its row, with the reason. */
function folderAt(root: string, name: string): Folder {
  const folder: Folder = { name, files: [] };
  const failed = orRefusal(() => {
    let count = 0;
    for (const { path, isFolder } of walk(root, isClutter)) {
      if (++count > MOST_FILES)
        throw new Refusal(say('marking.tooManyFiles', { most: MOST_FILES }));
      if (isFolder) continue;
      if (mayBeMazeOrAnswer(path[path.length - 1])) folder.files.push(fileAt(root, path));
      else folder.hasOtherFiles = true;
    }
  });
  return failed instanceof Refusal ? { name, files: [], problem: failed.phrase } : folder;
}

/** Unpacking an archive often makes two folders of the same name, one inside the other. */
export function classFolderIn(root: string): string {
  const inner = workingFolderIn(root, 1);
  return basename(inner) === basename(resolve(root)) ? inner : root;
}

function studentsIn(root: string, name: string): string[] {
  const entries = orRefusal(() => ownEntriesIn(join(root, name)));
  const inside = (entries instanceof Refusal ? [] : entries)
    .map(({ path, isFolder }) => ({ name: path[0], isFolder }))
    .filter((entry) => !isClutter(entry.name));
  return isGroup(inside) ? inside.map((entry) => `${name}/${entry.name}`) : [name];
}

export function readClass(root: string): ClassFolder {
  const entries = entriesIn(root).filter(({ path }) => !isClutter(path[0]));
  const namesOf = (areFolders: boolean) =>
    entries.filter(({ isFolder }) => isFolder === areFolders).map(({ path }) => path[0]);
  return classOf({
    name: basename(resolve(root)),
    folders: namesOf(true)
      .flatMap((name) => studentsIn(root, name))
      .map((name) => folderAt(join(root, name), name)),
    loose: namesOf(false)
      .filter(mayBeMazeOrAnswer)
      .map((name) => fileAt(root, [name])),
    otherNames: namesOf(false).filter((name) => !mayBeMazeOrAnswer(name)),
  });
}

/** An unpacked archive often holds one more folder, and the work is inside that. */
export function workingFolderIn(root: string, depth = 3): string {
  const entries = ownEntriesIn(root).filter(({ path }) => !isClutter(path[0]));
  const isWrapper = depth > 0 && entries.length === 1 && entries[0].isFolder;
  return isWrapper ? workingFolderIn(join(root, ...entries[0].path), depth - 1) : root;
}
