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

const ANSWER_WORD = /[\s_.-]*(cozum|cevap|yanit|solution|answer|megoldas|riesenie).*/;

export const isAnswerName = (name: string) => ANSWER_WORD.test(stemOf(name));

/** The name of the maze that an answer is named after, such as `plain` for `plain_cozum (1).txt`. */
export const mazeNameIn = (answer: string) => stemOf(answer).replace(ANSWER_WORD, '');

/** Whether a file is named as an answer to this maze, perhaps with a student's name before that. */
export function isAnswerTo(maze: string, file: string): boolean {
  const name = mazeNameIn(file);
  return isAnswerName(file) && (name === maze || name.endsWith(`_${maze}`));
}

/** Whether two or more of these files have an answer that is named after them. */
export function holdsPack(files: string[]): boolean {
  const answers = files.filter(isAnswerName);
  const mazes = new Set(files.filter((file) => !isAnswerName(file)).map(stemOf));
  return [...mazes].filter((maze) => answers.some((file) => isAnswerTo(maze, file))).length > 1;
}
