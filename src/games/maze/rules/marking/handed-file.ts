import { Refusal } from '../../../../core/refusal';
import { decodeText } from '../../../../core/text/text';
import { contentsOf, type Contents } from '../checking/contents';
import { isSolved, symbolsOf } from '../checking/drawn-answer';
import { isAnswerName, isAnswerTo, stemOf } from '../checking/file-names';
import type { Maze } from '../maze';
import { isPackName, nameOf, type ClassFile } from './class-folder';
import { taskOf, type Task } from './marks';

/** A file, with what it holds. That is worked out only when it is needed, since most answers are paired by name. */
export class HandedFile {
  readonly name = nameOf(this.file);
  readonly stem = stemOf(this.name);
  readonly folder = this.file.path.slice(0, -1).join('/');
  readonly path = this.file.path.join('/');
  readonly isInPack = isPackName(this.file.path.at(-2) ?? '');
  readonly isAnswer = isAnswerName(this.name);
  private known?: Contents;

  constructor(readonly file: ClassFile) {}

  get contents(): Contents {
    const { name, file } = this;
    return (this.known ??=
      file.content instanceof Uint8Array
        ? contentsOf({ name, bytes: file.content })
        : { name, refusal: file.content });
  }

  /** It is undefined unless the file clearly holds a maze without a path. */
  get maze(): Maze | undefined {
    const reading = this.isAnswer ? undefined : this.contents.reading;
    const isClear = reading && !reading.doubt && reading.grid.height > 1 && !isSolved(reading.grid);
    return isClear ? reading.maze : undefined;
  }

  get task(): Task | undefined {
    const { maze, contents } = this;
    return maze && contents.grid && taskOf(this.stem, maze, symbolsOf(contents.grid, maze));
  }

  get looksLikeAnswer(): boolean {
    if (this.isAnswer) return true;
    const { grid, saysNoSolution } = this.contents;
    return saysNoSolution === true || (grid !== undefined && isSolved(grid));
  }

  isNamedFor(task: string): boolean {
    return isAnswerTo(task, this.name);
  }

  text(): string {
    const { content } = this.file;
    if (content instanceof Uint8Array) return decodeText(content);
    throw new Refusal(content);
  }
}

/** An original comes before its copies: it lies less deep, and has a shorter name. */
export const handedFiles = (files: ClassFile[]) =>
  files
    .map((file) => new HandedFile(file))
    .sort(
      (a, b) =>
        a.file.path.length - b.file.path.length ||
        a.name.length - b.name.length ||
        a.path.localeCompare(b.path),
    );
