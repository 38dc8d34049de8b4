// Reads a class's folder from a drop or from the folder chooser. Nothing leaves the browser.
import { say } from '../../../../core/language/phrase';
import { requireBytes } from '../../../../core/limits';
import { excerpt, orRefusal, Refusal } from '../../../../core/refusal';
import {
  classOf,
  isClutter,
  isGroup,
  isPackName,
  LARGEST_MARKED_FILE,
  mayBeMazeOrAnswer,
  MOST_FILES,
  type ClassFile,
  type ClassFolder,
  type Folder,
} from '../../rules/marking/class-folder';

/** A file, or a folder with what is in it. */
export type Item =
  { name: string; file(): Promise<File> } | { name: string; children(): Promise<Item[]> };

type Directory = Extract<Item, { children: unknown }>;
type Leaf = Exclude<Item, Directory>;

const isDirectory = (item: Item): item is Directory => 'children' in item;
const isLeaf = (item: Item): item is Leaf => !isDirectory(item);

/** A browser hands out a folder's entries in batches, and an empty batch is the last. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

export function droppedItem(entry: FileSystemEntry): Item {
  const { name } = entry;
  return entry.isDirectory
    ? {
        name,
        children: async () => (await entriesOf(entry as FileSystemDirectoryEntry)).map(droppedItem),
      }
    : {
        name,
        file: () => new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail)),
      };
}

/** The chooser gives a flat list of files with their paths. This makes a tree of it again. */
export function chosenItems(files: File[], depth = 0): Item[] {
  const pathOf = (file: File) => (file.webkitRelativePath || file.name).split('/');
  const groups = new Map<string, File[]>();
  for (const file of files) {
    const name = pathOf(file)[depth];
    if (!groups.get(name)?.push(file)) groups.set(name, [file]);
  }
  return [...groups].map(([name, inside]) =>
    pathOf(inside[0]).length === depth + 1
      ? { name, file: () => Promise.resolve(inside[0]) }
      : { name, children: () => Promise.resolve(chosenItems(inside, depth + 1)) },
  );
}

const cannotRead = (name: string) => say('marking.cannotRead', { name: excerpt(name, 60) });

async function fileAt(item: Leaf, path: string[]): Promise<ClassFile> {
  try {
    const file = await item.file();
    const tooLarge = orRefusal(() => requireBytes(item.name, file.size, LARGEST_MARKED_FILE));
    return { path, content: tooLarge?.phrase ?? new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return { path, content: cannotRead(item.name) };
  }
}

async function childrenOf(directory: Directory): Promise<Item[]> {
  const children = await directory.children().catch(() => {
    throw new Refusal(cannotRead(directory.name));
  });
  return children.filter(({ name }) => !isClutter(name));
}

/** A folder that cannot be read still gets its row, with the reason. */
async function folderOf(root: Directory): Promise<Folder> {
  const folder: Folder = { name: root.name, files: [] };
  let count = 0;
  async function read(directory: Directory, above: string[]): Promise<void> {
    for (const item of await childrenOf(directory)) {
      if (++count > MOST_FILES)
        throw new Refusal(say('marking.tooManyFiles', { most: MOST_FILES }));
      const path = [...above, item.name];
      if (isDirectory(item)) await read(item, path);
      else if (mayBeMazeOrAnswer(item.name)) folder.files.push(await fileAt(item, path));
      else folder.hasOtherFiles = true;
    }
  }
  return read(root, []).then(
    () => folder,
    (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return { name: root.name, files: [], problem: error.phrase };
    },
  );
}

async function studentsIn(folder: Directory): Promise<Directory[]> {
  const items = await childrenOf(folder).catch((): Item[] => []);
  return isGroup(items.map((item) => ({ name: item.name, isFolder: isDirectory(item) })))
    ? items.filter(isDirectory).map((item) => ({ ...item, name: `${folder.name}/${item.name}` }))
    : [folder];
}

/** Unpacking an archive often makes two folders of the same name, one inside the other. */
async function contentsOf(root: Directory): Promise<Item[]> {
  const items = await childrenOf(root);
  const [only] = items;
  return items.length === 1 && only.name === root.name && isDirectory(only)
    ? childrenOf(only)
    : items;
}

/** One folder is the class, also if its mazes are dropped along with it. Several folders are the students. */
export async function readClass(items: Item[]): Promise<ClassFolder> {
  const folders = items.filter(isDirectory);
  const candidates = folders.length > 1 ? folders.filter(({ name }) => !isPackName(name)) : folders;
  const root = candidates.length === 1 ? candidates[0] : undefined;
  const all = [...items.filter((item) => item !== root), ...(root ? await contentsOf(root) : [])];
  const leaves = all.filter(isLeaf);
  const loose = leaves.filter(({ name }) => mayBeMazeOrAnswer(name));
  const students = await Promise.all(all.filter(isDirectory).map(studentsIn));
  return classOf({
    name: root?.name ?? '',
    folders: await Promise.all(students.flat().map(folderOf)),
    loose: await Promise.all(loose.map((item) => fileAt(item, [item.name]))),
    otherNames: leaves.filter((item) => !loose.includes(item)).map(({ name }) => name),
  });
}
