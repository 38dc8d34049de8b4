import { createInterface } from 'node:readline';
import type { Phrase } from '../core/language/phrase';
import { tidied } from '../core/text/text';
import type { Translate } from './command';
import { print, printLine } from './output';

/** Lines from a terminal or a pipe. Ctrl-C and the end of the input both end them. */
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

  /** Nothing once the input has ended. */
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
    // What a byte order mark of UTF-16 leaves behind is no part of the first line.
    return tidied(line.value).replace(/^\ufffd+/, '');
  }

  close(): void {
    this.reader.close();
    process.stdin.destroy();
  }
}
