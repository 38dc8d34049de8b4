// Students do not all lay their folders out as the teacher's command expects.
import { join } from 'node:path';
import { say, type Phrase } from '../../core/language/phrase';
import { excerpt } from '../../core/refusal';
import { isClutter } from '../../games/maze/rules/marking/class-folder';
import { listForCopying, type Listing } from '../programs/folder';
import { workingFolderIn } from './class-on-disk';

const FILES_NAMED = 5;

/** The words of a command that look like a file's path, such as `main.py` or `src/Main.java`. */
const filesIn = (command: string): string[] =>
  command.match(/(?<![\w*./-])\w[\w/-]*\.[a-z]\w*/gi) ?? [];

const pathsIn = ({ entries }: Listing) =>
  entries
    .filter(({ path, isFolder }) => !isFolder && !path.some(isClutter))
    .sort((a, b) => a.path.length - b.path.length)
    .map(({ path }) => path.join('/'));

/** Lists the folder to run in. If the command names a file that lies deeper, that is the folder that has the file. */
export function listingFor(student: string, command: string): Listing {
  const listing = listForCopying(workingFolderIn(student));
  const files = filesIn(command);
  const folders = pathsIn(listing).flatMap((path) =>
    files.flatMap((file) => (`/${path}`.endsWith(`/${file}`) ? path.slice(0, -file.length) : [])),
  );
  return folders[0] ? listForCopying(join(listing.root, folders[0])) : listing;
}

/** If an error names a file of the command that the student does not have, this says what they have instead. */
export function noteOnMissingFile(
  listing: Listing,
  command: string,
  errors: string[],
): Phrase | undefined {
  const paths = pathsIn(listing);
  const name = filesIn(command).find(
    (file) => !paths.includes(file) && errors.join().includes(file),
  );
  const names = paths.slice(0, FILES_NAMED).map((path) => excerpt(path, 60));
  return name ? say('marking.hasOtherFiles', { name, names: names.join(', ') }) : undefined;
}
