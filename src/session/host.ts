import type { ReadonlySignal } from '@preact/signals';
import type { Jobs } from '../core/jobs';
import type { Pixels } from '../core/limits';
import type { Phrase } from '../core/language/phrase';
import type { Random } from '../core/random';
import type { Unbind } from '../core/unbind';
import type { OpenedFile, SharedFile } from './files';
import type { Sound } from './sounds';
import type { StoredSignals } from '../storage/stored-signal';

export interface Question {
  text: Phrase;
  agree: Phrase;
  /** The label of a second answer, which resolves to false. Cancel is always offered as well. */
  decline?: Phrase;
}

export interface NoticeAction {
  label: Phrase;
  run: () => void;
}

/** Runs one job at a time off the page's thread. A new job cancels the one before it. */
export interface BackgroundWork<Api extends Jobs> {
  /** From 0 to 1 while a job runs. */
  progress: ReadonlySignal<number | undefined>;
  /** Resolves to undefined if the job is cancelled. */
  run<Name extends keyof Api & string>(
    name: Name,
    input: Parameters<Api[Name]>[0],
  ): Promise<Awaited<ReturnType<Api[Name]>> | undefined>;
  cancel(): void;
  warmUp(): void;
}

/** All that a session or a mode gets from outside. The page has one, and the tests another. */
export interface Host {
  gameId: string;
  /** The mode is shown alone in another site, so it must not offer a way to any other. */
  isEmbedded?: boolean;
  stored: StoredSignals;
  /** Saves twice a second, when the page is hidden, and when unbound. */
  autosave: (save: () => void) => Unbind;
  deviceId: () => string;

  /** A steady clock in milliseconds, for measuring durations. */
  now: () => number;
  /** Milliseconds since 1970. */
  date: () => number;
  today: ReadonlySignal<string>;
  after: (milliseconds: number, run: () => void) => Unbind;
  /** Resolves in a new task. Awaiting it between two slow steps lets the page answer input in between. */
  nextTask: () => Promise<void>;
  freshSeed: () => number;
  freshRandom: () => Random;
  newWork: <Api extends Jobs>() => BackgroundWork<Api>;

  /** Resolves to whether the player agreed, or to undefined if they cancelled. */
  ask: (question: Question) => Promise<boolean | undefined>;
  /** Whether the player cannot see the game: a dialog is open over it, or its picture is lost. */
  isCovered: ReadonlySignal<boolean>;
  onVisibility: (handler: (isHidden: boolean) => void) => Unbind;
  /** Closes the dialog and the notice. */
  clearScreen: () => void;
  focusField: () => void;
  leave: () => void;
  /** Opens another mode of the game, whose `receive` gets the parcel. Modes call it through `defineHandover`. */
  deliver: (to: string, parcel: unknown) => void;
  /** Shows a link to send to a friend, with `message` beside it. `write` gets the name that the player signs with. */
  sendLink: (title: Phrase, message: Phrase, write: (name: string) => SharedFile) => void;

  /** Hands the player a file. */
  download: (name: string, content: string) => void;

  tell: (text: Phrase, action?: NoticeAction) => void;
  warn: (text: Phrase, action?: NoticeAction) => void;
  clearNotice: () => void;
  /** Runs an action. If it throws a `Refusal`, this shows the reason and returns false. */
  tryAction: (action: () => void) => boolean;
  tryAsync: (action: () => unknown, remedy?: NoticeAction) => Promise<boolean>;
  /** Translates at once, for a name that is stored as text. */
  translate: (text: Phrase) => string;
  /** Says something to a screen reader. */
  announce: (text: Phrase) => void;
  playSound: (sound: Sound, options?: { volume?: number; pitch?: number }) => void;
  /** Plays the sound of a win or a loss, and throws confetti for a win. */
  showEnding: (ending: { isWon: boolean }) => void;

  /** The field's width over its height. */
  fieldAspect: (layout?: { docks: number }) => number;
  reducedMotion: ReadonlySignal<boolean>;
  /** Reads a picture file and shrinks it to fit a square. Throws a `Refusal` for any other file. */
  readPicture: (file: OpenedFile, side: number) => Promise<{ aspect: number; url: string }>;
  /** Reads a picture file's pixels. Throws a `Refusal` if it is larger than `longestSide`. */
  readPixels: (file: OpenedFile, longestSide: number) => Promise<Pixels>;
}
