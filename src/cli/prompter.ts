import { createInterface } from 'node:readline';
import type { Phrase } from '../core/language/phrase';
import { normaliseText } from '../core/text/text';
import type { Translate } from './command';
import { print, printLine } from './output';

/** Reads lines from a terminal or a pipe, until Ctrl-C or the end of the input. */
export class Prompter {
  private readonly terminal = process.stdin.isTTY && process.stdout.isTTY;
  private readonly reader;
  private readonly lines;
  private ended = false;

  constructor(private readonly translate: Translate) {
    this.reader = createInterface({
      input: process.stdin,
      output: process.stdout,
      terminal: this.terminal,
      crlfDelay: Infinity,
    });
    this.lines = this.reader[Symbol.asyncIterator]();
    this.reader.on('close', () => (this.ended = true));
    process.once('SIGINT', () => this.close());
  }

  say(phrase: Phrase): void {
    printLine(this.translate(phrase));
  }

  /** Resolves to undefined once the input has ended. */
  async ask(prompt: string): Promise<string | undefined> {
    if (this.terminal && !this.ended) {
      this.reader.setPrompt(prompt);
      this.reader.prompt();
    } else {
      print(prompt);
    }
    const line = await this.lines.next();
    if (!this.terminal || line.done) printLine();
    if (line.done) return undefined;
    // A UTF-16 byte order mark is decoded as replacement characters, which are not part of the first line.
    return normaliseText(line.value).replace(/^\ufffd+/, '');
  }

  close(): void {
    this.reader.close();
    process.stdin.destroy();
  }
}
