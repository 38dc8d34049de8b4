import { createInterface } from 'node:readline';
import type { Language, Phrase } from '../core/phrase';
import { decodeText } from '../core/text';

/** Lines from a terminal or a pipe. Ctrl-C and the end of the input both end them. */
export class Prompter {
  private readonly terminal = process.stdin.isTTY && process.stdout.isTTY;
  private readonly reader;
  private readonly lines;
  private ended = false;

  constructor(private readonly language: Language) {
    // Piped bytes are kept as they are, so that `betölt` can be read in any encoding that files can.
    if (!this.terminal) process.stdin.setEncoding('latin1');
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
    console.log(phrase(this.language));
  }

  /** Nothing once the input has ended. */
  async ask(prompt: string): Promise<string | undefined> {
    if (this.terminal && !this.ended) {
      this.reader.setPrompt(prompt);
      this.reader.prompt();
    } else {
      process.stdout.write(prompt);
    }
    const line = await this.lines.next();
    if (!this.terminal || line.done) console.log();
    if (line.done) return undefined;
    return this.terminal
      ? line.value
      : decodeText(Buffer.from(line.value.replace(/^\xff\xfe|\0/g, ''), 'latin1'), this.language);
  }

  close(): void {
    this.reader.close();
    process.stdin.destroy();
  }
}
