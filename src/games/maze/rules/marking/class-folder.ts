// Sorts what is in a class's folder into the students' work and the teacher's own files.
import { say, type Phrase } from '../../../../core/language/phrase';
import { MEGABYTE, requireAtMost } from '../../../../core/limits';
import { excerpt, Refusal } from '../../../../core/refusal';
import { foldCase } from '../../../../core/text/text';
import { isAnswerName } from '../checking/file-names';

const MOST_STUDENTS = 500;
/** The most files and folders that one student's folder may hold. */
export const MOST_FILES = 10_000;
/** The largest maze or answer that is read. It is enough for the largest maze that the page opens. */
export const LARGEST_MARKED_FILE = 20 * MEGABYTE;

/** A file, by the names that lead to it. `content` is the reason instead, if the file could not be read. */
export interface ClassFile {
  path: string[];
  content: Uint8Array | Phrase;
}

/** A folder with the files at any depth in it that may be mazes or answers. */
export interface Folder {
  name: string;
  files: ClassFile[];
  /** Whether it has any other files, such as a program. */
  hasOtherFiles?: boolean;
  /** Why the folder could not be read. */
  problem?: Phrase;
}

export interface ClassFolder {
  name: string;
  students: Folder[];
  /** The files that lie beside the students' folders, and those of a pack. */
  teacherFiles: ClassFile[];
  /** The names of the other files that lie beside the students' folders. */
  strays: string[];
}

const PACK_NAMES =
  /^(pack|tests?|mazes|tesztek|labirintusok|testy|bludiska|testler|labirentler|paket)$/;

const ARCHIVE = /\.(zip|rar|7z|tar|t?gz)$/i;

const PROJECT_FOLDERS =
  /^(src|sources?|code|kod|bin|obj|out|outputs?|inputs?|build|debug|release|lib|data|docs?|properties|drafts?|final|old|new)$/;

/**
 * Tells a group of students, such as `9A` or `late`, from one student's project. It holds only folders, and those are
 * named as people are. A wrong guess only splits a row in two, where the other mistake would hide students.
 */
export const isGroup = (inside: { name: string; isFolder: boolean }[]) =>
  inside.length > 1 &&
  inside.every(
    ({ name, isFolder }) =>
      isFolder &&
      /^(\p{Lu}|\d{3})/u.test(name) &&
      !PROJECT_FOLDERS.test(foldCase(name)) &&
      !isPackName(name),
  );

export const isPackName = (name: string) => PACK_NAMES.test(foldCase(name));

export const nameOf = ({ path }: ClassFile) => path[path.length - 1];

/** Operating systems, archivers and package managers leave these behind. They hold no student's work. */
export const isClutter = (name: string) =>
  /^(\.|__MACOSX$|__pycache__$|node_modules$|Thumbs\.db$|desktop\.ini$)/.test(name);

/** Only these files are read, so that a folder with videos or build products in it is marked as fast. */
export const mayBeMazeOrAnswer = (name: string) =>
  /\.txt$/i.test(name) || (isAnswerName(name) && /^[^.]+(\.(csv|out|text))?$/i.test(name));

/** A student's folder may hold the same files as a pack, so a pack is known by its name too. */
const isPack = ({ name, files, hasOtherFiles }: Folder) =>
  isPackName(name) && !hasOtherFiles && files.some((file) => !isAnswerName(nameOf(file)));

export const byName = (a: { name: string }, b: { name: string }) =>
  a.name.localeCompare(b.name, undefined, { numeric: true });

interface Found {
  name: string;
  folders: Folder[];
  /** The mazes and answers that lie directly in the class's folder, and the names of the other files there. */
  loose: ClassFile[];
  otherNames: string[];
}

/** An archive that has not been unpacked is a student's too, and gets a row that says so. */
export function classOf({ name, folders, loose, otherNames }: Found): ClassFolder {
  const isUnpacked = (archive: string) =>
    folders.some((folder) => folder.name === archive.replace(ARCHIVE, ''));
  const archives = otherNames
    .filter((other) => ARCHIVE.test(other) && !isUnpacked(other))
    .map((archive): Folder => ({ name: archive, files: [], problem: say('marking.archive') }));
  const students = [...folders.filter((folder) => !isPack(folder)), ...archives].sort(byName);
  requireAtMost(students.length, MOST_STUDENTS, say('marking.students'));
  return {
    name,
    students,
    teacherFiles: [...loose, ...folders.filter(isPack).flatMap(({ files }) => files)],
    strays: otherNames.filter((other) => !ARCHIVE.test(other)),
  };
}

export const noStudentsIn = ({ name }: ClassFolder) =>
  new Refusal(say('marking.noStudents', { name: excerpt(name, 60) }));
