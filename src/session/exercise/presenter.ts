import { signal } from '@preact/signals';
import { verbatim, type Phrase } from '../../core/language/phrase';
import type { Unbind } from '../../core/unbind';
import type { OpenedFile } from '../files';
import type { Host, Question } from '../host';

/** The milliseconds that a viewer gets to take in one change. */
export const BEAT = 1400;
const KEYSTROKE = 90;
const POLL = 25;

/** Text that is shown in columns of equal width, such as a file. */
export interface Listing {
  title: Phrase;
  text: string;
  /** The rows to keep free for a text that grows, so that the field beside it stays still. */
  rows?: number;
}

/** What a script uses to keep its pace, and to show what a player would do with their hands. */
export class Presenter {
  /** The line that is being typed, the key that was pressed, or the constants that were set. */
  readonly input = signal<Phrase | undefined>();
  readonly listing = signal<Listing | undefined>();
  /** The question that the mode has asked, while it is on show. */
  readonly question = signal<Question | undefined>();
  /** Whether the demonstrated program has been ended. */
  readonly hasQuit = signal(false);
  /** Whether the field is hidden while its first picture is made. */
  readonly isCurtainDown = signal(false);
  private readonly timers = new Set<Unbind>();
  private isStopped = false;

  constructor(private readonly host: Pick<Host, 'after' | 'clearNotice' | 'tryAction'>) {}

  /** After `stop` it never resolves, which ends the script where it stands. */
  wait(milliseconds = BEAT): Promise<void> {
    return new Promise((resolve) => {
      if (this.isStopped) return;
      const cancel = this.host.after(milliseconds, () => {
        this.timers.delete(cancel);
        resolve();
      });
      this.timers.add(cancel);
    });
  }

  /** A moving game follows the frames of its scene, so a script waits for its state and not for a time. */
  async until(isReached: () => boolean): Promise<void> {
    while (!isReached()) await this.wait(POLL);
  }

  /** Hides the field while its first picture is made, which may take a worker a moment. */
  async behindCurtain(preparation: Promise<unknown>): Promise<void> {
    this.isCurtainDown.value = true;
    await preparation;
    this.isCurtainDown.value = false;
  }

  show(input: Phrase | string): void {
    this.input.value = typeof input === 'string' ? verbatim(input) : input;
  }

  /** Shows a line letter by letter, behind a prompt. */
  async type(line: string): Promise<void> {
    for (let length = 0; length <= line.length; length++) {
      this.show(`> ${line.slice(0, length)}`);
      await this.wait(KEYSTROKE);
    }
    await this.wait(4 * KEYSTROKE);
  }

  /** Does what the game may refuse, and shows its error message as a player would get it. Returns false if it did refuse. */
  attempt(action: () => void): boolean {
    this.host.clearNotice();
    return this.host.tryAction(action);
  }

  /** Shows a text file, and returns it for a mode to open. */
  showFile(name: string, text: string, rows?: number): OpenedFile {
    this.listing.value = { title: verbatim(name), text, rows };
    const bytes = new TextEncoder().encode(text);
    return { name, type: 'text/plain', origin: { kind: 'file' }, bytes, text: () => text };
  }

  /** Shows a question for long enough to read it, and then agrees. */
  async agreeTo(question: Question): Promise<true> {
    this.question.value = question;
    await this.wait(2 * BEAT);
    this.question.value = undefined;
    return true;
  }

  /** Ends the program as Esc does. */
  pressEscape(): void {
    this.show('Esc');
    this.hasQuit.value = true;
  }

  stop(): void {
    this.isStopped = true;
    this.timers.forEach((cancel) => cancel());
  }
}
