import { signal } from '@preact/signals';
import type { Phrase } from '../../core/language/phrase';
import { Random } from '../../core/random';
import { together, type Unbind } from '../../core/unbind';
import { memoryDisk } from '../../storage/memory-disk';
import { Store } from '../../storage/store';
import { storedSignalsOn } from '../../storage/stored-signal';
import type { Host } from '../host';
import { sessionOf, type Mode } from '../mode';
import { Presenter } from './presenter';
import type { Requirement } from './sheet';

const ignore = () => undefined;

/** Entries that begin empty and are thrown away, so that no script can reach the player's games or settings. */
function scratchStorage({ date }: Host): Host['stored'] {
  const store = new Store(memoryDisk(), {
    id: 'demonstration',
    date,
    onKept: ignore,
    onRefused: ignore,
    onRecovered: ignore,
    onSetAside: ignore,
  });
  return storedSignalsOn({ store, date, onTrouble: ignore });
}

/** One showing of a requirement: a mode of its own, and the script that plays it. */
export class Demonstration<Made extends { mode: Mode }> {
  readonly presenter = new Presenter(this.host);
  readonly made: Made;
  readonly isFinished = signal(false);
  private isRunning = false;

  /** `make` is what makes the player's own mode too. */
  constructor(
    private readonly host: Host,
    readonly requirement: Requirement<Made['mode']>,
    make: (host: Host) => Made,
  ) {
    this.made = make(this.scratchHost());
  }

  /** Returns the function that stops it. */
  start(): Unbind {
    const { mode } = this.made;
    this.isRunning = true;
    const close = together(mode.session.open(), mode.open?.());
    void this.host.tryAsync(async () => {
      await this.requirement.script(mode, this.presenter);
      // Otherwise Tetris would play on by itself, and spoil the last picture.
      sessionOf(mode)?.pause();
      this.isFinished.value = true;
    });
    return () => {
      this.isRunning = false;
      this.presenter.stop();
      close();
      this.host.clearNotice();
    };
  }

  private scratchHost(): Host {
    const { host } = this;
    // A seed makes each showing the same, so what the tests have checked is what every student sees.
    const random = Random.seeded(this.requirement.id);
    const freshSeed = () => random.below(2 ** 31);
    // A job may end after the demonstration, and must then say nothing over the player's game.
    const whileRunning = (show: (text: Phrase) => void) => (text: Phrase) => {
      if (this.isRunning) show(text);
    };
    return {
      ...host,
      stored: scratchStorage(host),
      autosave: () => ignore,
      deviceId: () => 'demonstration',
      freshSeed,
      freshRandom: () => Random.seeded(freshSeed()),
      ask: (question) => this.presenter.agreeTo(question),
      // A notice comes without its button, which would act outside the script.
      tell: whileRunning(host.tell),
      warn: whileRunning(host.warn),
      clearScreen: () => {
        if (this.isRunning) host.clearNotice();
      },
      focusField: ignore,
    };
  }
}
