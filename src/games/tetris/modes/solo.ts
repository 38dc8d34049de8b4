import { computed } from '@preact/signals';
import type { OpenedFile } from '../../../session/files';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import type { SessionOptions } from '../../../session/options';
import { BestResults } from '../../../session/records/best-results';
import { Session } from '../../../session/session';
import { isSprint, type ModeConfig } from '../rules/config';
import { haveSamePieces } from '../rules/pieces/deal';
import { dangerOf } from '../rules/play/danger';
import type { Input, Playfield } from '../rules/play/playfield';
import { recordingFormat, recordsFormat, soloType } from '../rules/solo/formats';
import { kindOf, modeOfConfig, recordKey } from '../rules/solo/modes';
import {
  beats,
  recordsIn,
  recordsOf,
  rowsOf,
  type Records,
  type StoredRecords,
} from '../rules/solo/records';
import type { SoloGame, SoloSetup } from '../rules/solo/rules';
import { stickersFor } from '../rules/stickers';
import type { Bindings } from './bindings';
import type { Controls } from './controls';
import { FileRouter, type AnyModeId } from './handover';
import type { Playable } from './playable';
import { PlayerInput } from './player-input';
import { playEvent } from './sounds';

interface SoloOptions {
  /** A challenge brings its own config, which must be of the same kind as this one. */
  usualConfig: ModeConfig;
  bindings: Bindings;
  controls?: Controls;
  /** Whether the mode shows a challenger's game beside the well. */
  hasGhost?: boolean;
  session: Pick<
    SessionOptions<SoloSetup, Playfield, Input>,
    'fresh' | 'isKnown' | 'daily' | 'onEnd'
  >;
  /** Called for a game that beats the mode's record, or sets its first one. */
  onBest?: (game: SoloGame) => void;
}

/** What the modes with one well and a clock share: a real-time session, the player's input and the records. */
export abstract class SoloMode implements Mode, Playable {
  readonly session: Session<SoloSetup, Playfield, Input> = new Session(this.host, {
    ...this.options.session,
    type: soloType,
    key: `tetris-game:${this.id}`,
    clock: 'realTime',
    hasBegun: ({ time }) => time > 0,
    hasWork: ({ state }) => state.phase === 'playing' && state.piecesPlaced > 0,
    record: (game) => this.keepRecords(game),
    stickers: ({ state }, isFair) => (isFair ? stickersFor(state) : {}),
    contest: {
      measure: this.measure,
      best: () => this.records()[this.measure] || undefined,
      appliesTo: ({ config }) => kindOf(config) === kindOf(this.options.usualConfig),
      isSameDeal: (setup, other) => haveSamePieces(setup.deal, other.deal),
      hasGhost: this.options.hasGhost,
    },
    onPause: () => this.player.releaseAll(),
    onResume: () => this.player.synchronise(this.session.state),
  });
  /** These are computed so that whatever reads them is not drawn again for every move. */
  readonly configInPlay = computed(() => this.session.game.setup.config);
  readonly piecesPlaced = computed(() => this.session.state.piecesPlaced);
  readonly player: PlayerInput = new PlayerInput(this.host, {
    bindings: this.options.bindings,
    controls: this.options.controls,
    field: () => {
      if (this.session.isPaused || this.session.isOver) return undefined;
      this.session.tick();
      return this.session.state;
    },
    send: (input) => this.session.move(input),
  });
  readonly files = new FileRouter(this.host, 'marathon', (text) => this.watch(text));

  constructor(
    protected readonly host: Host,
    readonly id: AnyModeId,
    private readonly options: SoloOptions,
  ) {
    this.session.events.listen((event) => {
      if (event.kind === 'land') host.clearNotice();
      playEvent(host, event);
    });
  }

  players(): PlayerInput[] {
    return [this.player];
  }

  isLive(): boolean {
    return this.session.isRunning || this.session.countdown.value > 0;
  }

  tension(): number {
    return dangerOf(this.session.state);
  }

  interrupt(): void {
    this.session.pause();
  }

  /** Players restart a sprint very often and lose little by it, so they are not asked. */
  startAgain(): void {
    void this.session.beginFresh({ isQuick: isSprint(this.configInPlay.value) });
  }

  recordId(): string {
    return recordKey(this.id, this.configInPlay.value);
  }

  /** The records for games like the one in play. */
  records(): Records {
    return recordsIn(this.storedRecords(), this.configInPlay.value);
  }

  receive(file: OpenedFile): Promise<void> {
    return this.files.open(file);
  }

  /** Shows a replay. If it belongs to another mode, this returns that mode instead. */
  async watch(text: string): Promise<AnyModeId | undefined> {
    const recording = recordingFormat.decode(text);
    const owner = modeOfConfig(recording.setup.config);
    if (owner !== this.id) return owner;
    // Reading a long replay takes a while, and so does starting it.
    await this.host.nextTask();
    this.session.watchGame(recording);
    return undefined;
  }

  protected storedRecords(): StoredRecords {
    return this.bests.all;
  }

  private get measure() {
    return isSprint(this.options.usualConfig) ? 'time' : 'score';
  }

  private get bests() {
    return new BestResults(this.host, recordsFormat, `${recordsFormat.name}:${this.recordId()}`);
  }

  /** Returns whether the game beats an earlier record. */
  private keepRecords(game: SoloGame): boolean {
    const before = this.records();
    for (const [name, row] of rowsOf(recordsOf(game.state))) this.bests.note(name, row);
    const isBest = beats(game.state, before);
    if (isBest) this.options.onBest?.(game);
    return isBest && before.time > 0;
  }
}
