// Tells from a file's name, in the arcade's languages, whether it is a maze, an answer or a copy.
import { foldCase } from '../../../../core/text/text';

/** What browsers, file managers and the command's backups add to the name of a copy. */
const COPY_MARKS =
  /^copy of |(?:\s?\(\d+\)|\.\d+|[\s-]+(?:copy|kopya(?:si)?|masolata?|kopia)(?: \d+)?)+$/g;

/** Removes the extension and the marks of a copy, so that `Week 3 (1).txt` and `week 3.txt` have the same stem. */
export const stemOf = (name: string) =>
  foldCase(name)
    .replace(/\.\w+$/, '')
    .replace(COPY_MARKS, '');

export const isMazeName = (name: string) =>
  /^(maze|labirent|labirintus|bludisko)$/.test(stemOf(name));

export const isAnswerName = (name: string) =>
  /cozum|cevap|yanit|solution|answer|megoldas|riesenie/.test(stemOf(name));
