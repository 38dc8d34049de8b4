import { computed, signal } from '@preact/signals';
import { Random } from '../core/random';
import { Refusal } from '../core/refusal';
import { decodeText } from '../core/text/text';
import { storedSignalsOn } from '../storage/stored-signal';
import { fakeDisk, storeOn } from './disk';
import { inLanguage } from './texts';

const JOBS = import.meta.glob('../games/*/modes/jobs.ts', { eager: true, import: 'jobs' });
const ignore = () => {};

/** Lets promises, and so jobs, questions and writes, come to their end. */
export const settle = () => new Promise(setImmediate);

export function fileOf({ name = 'file.txt', content }, kind = 'file') {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return { name, type: '', origin: { kind }, bytes, text: () => decodeText(bytes) };
}

function workFor(gameId, jobs) {
  const progress = signal();
  let latest;
  const cancel = () => void (latest = progress.value = undefined);
  async function run(name, input) {
    const job = (latest = {});
    progress.value = 0;
    await Promise.resolve();
    if (job !== latest) return undefined;
    cancel();
    return (jobs ?? JOBS[`../games/${gameId}/modes/jobs.ts`])[name](input, ignore);
  }
  return { progress, run, cancel, warmUp: ignore };
}

/** A browser for sessions in Node, with a disk, a clock that a test winds, and a player who gives `answer`. */
export class Device {
  answer = true;
  /** A test of long games may raise this, since each autosave encodes the whole game. */
  autosaveEvery = 500;
  questions = [];
  endings = [];
  /** The notice on show: its `text` in English, and its `action`. */
  notice;
  /** The last parcel for another mode, and the last link that was offered, signed with `playerName`. */
  handedOver;
  link;
  playerName = '';
  /** The last file that the player was handed. */
  downloaded;
  /** The worker's jobs, for a test of a game that is not in the arcade. */
  jobs;
  isCovered = signal(false);
  #date = signal(Date.parse('2026-12-25T12:00Z'));
  #random;
  #timers = new Set();
  #onVisibility = new Set();
  #close;
  #store;

  constructor(entries, seed = 1) {
    this.#random = Random.seeded(seed);
    this.disk = fakeDisk(entries);
  }

  /** Loads the page afresh, and opens a mode in it. */
  async open(gameId, createMode) {
    this.#close?.();
    this.#timers.clear();
    await settle();
    const store = storeOn(this.disk);
    await (this.#store = store).load();
    const mode = createMode(this.#hostFor(gameId, store));
    const unbinds = [mode.session.open(), mode.open && mode.open()];
    this.#close = () => unbinds.forEach((unbind) => unbind?.());
    await settle();
    return mode;
  }

  /** Another window has stored this. */
  async storeElsewhere(entries) {
    await this.disk.write(entries);
    await this.#store.refresh(Object.keys(entries));
  }

  pass(milliseconds) {
    const end = this.#date.peek() + milliseconds;
    for (;;) {
      const [next] = [...this.#timers].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      this.#timers.delete(next);
      this.#date.value = next.due;
      next.run();
    }
    this.#date.value = end;
  }

  /** Sets the calendar, with no time played. */
  setDate(date) {
    const by = Date.parse(date) - this.#date.peek();
    this.#timers.forEach((timer) => (timer.due += by));
    this.#skipped += by;
    this.#date.value += by;
  }
  #skipped = 0;

  setHidden(isHidden) {
    this.#onVisibility.forEach((handler) => handler(isHidden));
  }

  #after(milliseconds, run) {
    const timer = { due: this.#date.peek() + milliseconds, run };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  #autosave(save) {
    let stop;
    const again = () => (stop = this.#after(this.autosaveEvery, () => [again(), save()]));
    again();
    return () => [stop(), save()];
  }

  #hostFor(gameId, store) {
    const date = () => this.#date.peek();
    const tell = (text, action) => (this.notice = { text: inLanguage(text), action });
    const clearNotice = () => (this.notice = undefined);
    const refused = (error) => {
      if (!(error instanceof Refusal)) throw error;
      tell(error.phrase);
      return false;
    };
    const onTrouble = (trouble) => {
      throw new Error(trouble);
    };
    const freshSeed = () => this.#random.below(2 ** 31);
    return {
      gameId,
      date,
      freshSeed,
      tell,
      warn: tell,
      clearNotice,
      clearScreen: clearNotice,

      focusField: ignore,
      leave: ignore,
      deliver: (to, parcel) => (this.handedOver = { to, parcel }),
      sendLink: (_title, _message, write) => (this.link = write(this.playerName)),
      download: (name, content) => (this.downloaded = { name, content }),
      announce: ignore,
      playSound: ignore,
      stored: storedSignalsOn({ store, date, onTrouble }),
      autosave: (save) => this.#autosave(save),
      deviceId: () => 'test',
      now: () => date() - this.#skipped,
      today: computed(() => new Date(this.#date.value).toISOString().slice(0, 10)),
      after: (milliseconds, run) => this.#after(milliseconds, run),
      nextTask: async () => {},
      freshRandom: () => Random.seeded(freshSeed()),
      newWork: () => workFor(gameId, this.jobs),
      ask: async ({ text }) => {
        this.questions.push(inLanguage(text));
        return this.answer;
      },
      isCovered: this.isCovered,
      onVisibility: (handler) => {
        this.#onVisibility.add(handler);
        return () => this.#onVisibility.delete(handler);
      },
      tryAction(action) {
        try {
          action();
          return true;
        } catch (error) {
          return refused(error);
        }
      },
      tryAsync: (action) => (async () => action())().then(() => true, refused),
      translate: inLanguage,
      showEnding: (ending) => this.endings.push(ending),
      fieldAspect: () => 1.5,
      reducedMotion: signal(false),
      readPicture: async () => ({ aspect: 1, url: 'data:image/webp;base64,AAAA' }),
    };
  }
}
