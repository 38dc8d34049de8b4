// Tells whether a file gives the exercise's answer to a blocked maze, or only contains those words.
import { foldCase } from '../../../../core/text/text';

/** The letters with accents match anything, because a file in another encoding garbles them. */
const SENTENCE = String.raw`labirentin\s+\S{0,4}z\S{0,2}m\S{0,2}\s+yoktur`;
const CONTAINS = new RegExp(SENTENCE);
/** The sentence on its own line, perhaps with a label such as "Sonuç:" before it, and a remark after its full stop. */
const STATES = new RegExp(
  String.raw`^[-*=>"'“„\s]*(?:[\p{L} ]{1,20}:\s*)?(?:bu\s+)?${SENTENCE}(?:[-*=<"'”“,;\s]*$|\s*[.!(])`,
  'u',
);
const CODE =
  /[{}]|[\w)"']\s*;\s*$|\w\(|\w\s*=[^=]|^\s*(?:#|\/[/*]|(?:import|def|echo|puts|print)\s)/;

const LONGEST_FILE = 1_000_000;
/** A name, a class and a title may stand beside the sentence, but an essay may not. */
const MOST_OTHER_LINES = 4;
const LONGEST_LINE = 300;

/** Rows of a maze have no words. They are ignored, because a program may print its maze above the sentence. */
const hasWords = (line: string) => /[^\P{L}xo]{2}/u.test(line);

/**
 * Returns `stated` if the file says that there is no solution, and `program` if the sentence is part of source code.
 * Returns `mentioned` if other words may change its meaning, and undefined if the sentence does not occur.
 */
export function noSolutionIn(text: string): 'stated' | 'program' | 'mentioned' | undefined {
  const folded = foldCase(text.slice(0, LONGEST_FILE));
  if (!CONTAINS.test(folded)) return undefined;
  // In Python, a comment may have the sentence on a line of its own.
  if (folded.includes('"""')) return 'program';
  const lines = folded
    .split('\n')
    .filter(hasWords)
    .map((line) => line.slice(0, LONGEST_LINE));
  const others = lines.filter((line) => !STATES.test(line));
  const isStated = others.length < lines.length;
  // One line with a sign of code in it may be a heading, such as "# Ayşe" or "size = 10".
  if (others.filter((line) => CODE.test(line)).length > (isStated ? 1 : 0)) return 'program';
  return isStated && others.length <= MOST_OTHER_LINES ? 'stated' : 'mentioned';
}
