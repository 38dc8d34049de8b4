// A bot as a running program, which reads and writes one line of JSON at a time.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel } from '../../bots/bot-game';
import { say, sentences, type Phrase } from '../../core/language/phrase';
import { MEGABYTE } from '../../core/limits';
import { excerpt, Refusal } from '../../core/refusal';
import { startProgram, statusOf, type Program } from '../programs/program';

/** The most characters that may wait to be read. A bot that prints without end is held up here. */
const MOST_UNREAD = MEGABYTE;
/** These seconds are added to the time for a bot's first line, since an interpreter has to start. */
const START_UP = 3;
/** The milliseconds in which a bot may end by itself, once its input has ended. */
const LAST_WORDS = 300;
const LONGEST_QUOTE = 160;

export class BotProcess implements Channel {
  /** The milliseconds for which the arcade has waited for answers, not counting the first. */
  waited = 0;
  private unread = '';
  private line = { number: 0, text: '' };
  private hasEnded = false;
  private wake?: () => void;

  private constructor(
    private readonly program: Program,
    private readonly seconds: number,
  ) {
    const { child } = program;
    // Writing to a bot that has ended fails. The next `listen` reports that it has ended.
    child.stdin?.on('error', () => undefined);
    child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      this.unread += text;
      if (this.unread.length > MOST_UNREAD) child.stdout?.pause();
      this.wake?.();
    });
    child.on('close', () => {
      // The last line may lack its line break.
      this.unread += '\n';
      this.hasEnded = true;
      this.wake?.();
    });
  }

  /** The bot's error output goes straight to the terminal, so that its author can print there to debug. */
  static async start(command: string[], seconds: number): Promise<BotProcess> {
    const program = await startProgram(command, { stdio: ['pipe', 'pipe', 'inherit'] });
    return new BotProcess(program, seconds);
  }

  tell(message: object): void {
    this.program.child.stdin?.write(`${JSON.stringify(message)}\n`);
  }

  async listen(isAnswer: (message: unknown) => boolean = () => true): Promise<unknown> {
    const isFirst = this.line.number === 0;
    const since = performance.now();
    const seconds = this.seconds + (isFirst ? START_UP : 0);
    const clock = { isUp: false };
    const timer = setTimeout(() => {
      clock.isUp = true;
      this.wake?.();
    }, 1000 * seconds);
    try {
      for (;;) {
        while (this.takeLine()) {
          const message = this.parsedLine();
          if (isAnswer(message)) return message;
        }
        this.requireMore(clock.isUp, seconds);
        this.program.child.stdout?.resume();
        await new Promise<void>((wake) => (this.wake = wake));
      }
    } finally {
      clearTimeout(timer);
      if (!isFirst) this.waited += performance.now() - since;
    }
  }

  blame(reason: Phrase): Refusal {
    const { number, text } = this.line;
    const quote = say('bot.atLine', { line: number, text: excerpt(text, LONGEST_QUOTE) });
    return new Refusal(sentences(quote, reason));
  }

  wait(milliseconds: number): Promise<void> {
    return sleep(milliseconds);
  }

  /** Ends the bot's input, and gives it a moment to end by itself. */
  async close(): Promise<void> {
    const { child } = this.program;
    child.stdin?.end();
    if (!this.hasEnded)
      await Promise.race([once(child, 'exit'), sleep(LAST_WORDS, undefined, { ref: false })]);
    this.kill();
  }

  kill(): void {
    this.program.kill();
    this.program.child.stdout?.destroy();
    this.program.child.stdin?.destroy();
  }

  /** Moves on to the next line that is not blank. Returns false if no whole line has come yet. */
  private takeLine(): boolean {
    for (let end; (end = this.unread.indexOf('\n')) >= 0;) {
      // Trimming also removes a carriage return and a byte order mark.
      const text = this.unread.slice(0, end).trim();
      this.unread = this.unread.slice(end + 1);
      if (text || this.unread || !this.hasEnded) this.line = { number: this.line.number + 1, text };
      if (text) return true;
    }
    return false;
  }

  private parsedLine(): unknown {
    try {
      return JSON.parse(this.line.text);
    } catch {
      throw this.blame(say(this.line.text.startsWith('{') ? 'bot.nearlyJson' : 'bot.notJson'));
    }
  }

  private requireMore(isTimeUp: boolean, seconds: number): void {
    const line = this.line.number + 1;
    if (this.hasEnded)
      throw new Refusal(say('bot.ended', { line, status: statusOf(this.program.child) }));
    if (this.unread.length > MOST_UNREAD) throw new Refusal(say('bot.lineTooLong', { line }));
    if (isTimeUp) throw new Refusal(say('bot.timeout', { line, seconds }));
  }
}
