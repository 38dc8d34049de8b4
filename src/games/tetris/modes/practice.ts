import { batch, computed, signal } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import { together, type Unbind } from '../../../core/unbind';
import type { OpenedFile, SharedFile } from '../../../session/files';
import type { Host, Question } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { Campaign } from '../../../session/records/campaign';
import { Session } from '../../../session/session';
import type { Plan } from '../rules/computer/search';
import type { Playfield } from '../rules/play/playfield';
import { isFault, type Finesse } from '../rules/practice/finesse';
import { coachingFormat, practiceType, setUpsFormat } from '../rules/practice/formats';
import {
  freePractice,
  practiceIdOf,
  PRACTICES,
  setUpPractice,
  withFault,
  withoutFirstMove,
  type PracticeId,
} from '../rules/practice/games';
import type { Placement } from '../rules/practice/placement';
import {
  playfieldAt,
  positionDuring,
  practiceConfig,
  type Position,
} from '../rules/practice/position';
import {
  MOST_MOVES,
  type Practice,
  type PracticeGame,
  type PracticeMove,
  type PracticeSetup,
} from '../rules/practice/rules';
import { setUpsOf, type SetUpId } from '../rules/practice/set-ups';
import { Controls } from './controls';
import { FileRouter } from './handover';
import type { TetrisJobs } from './jobs';
import type { Playable } from './playable';
import { PlayerInput } from './player-input';
import { PracticeEditor } from './practice-editor';
import { PracticeField } from './practice-field';
import { readPractice, writePosition } from './practice-files';
import { playEvent } from './sounds';

/** The milliseconds that a replay takes over one piece. */
const REPLAY_PACE = 800;

const REPLACE: Question = { text: say('tetris.practice.confirm'), agree: say('common.replace') };

const hasMoves = ({ moves, undone = [] }: PracticeGame) => moves.length + undone.length > 0;

export class PracticeMode implements Mode, Playable {
  readonly pieces = PRACTICES[this.id];
  readonly controls = new Controls(this.host);
  readonly coaching = this.host.stored(coachingFormat, () => ({
    hasGravity: false,
    finesse: 'show' as const,
  }));
  readonly adviser = this.host.newWork<TetrisJobs>();
  /** What the computer would do here. It has no plan if the computer has found no way. */
  readonly advice = signal<{ plan?: Plan } | undefined>();
  /** The finesse of the last piece. `isRetry` means that the piece was given back. */
  readonly finesse = signal<(Finesse & { isRetry: boolean }) | undefined>();
  readonly campaign = new Campaign(this.host, {
    levels: setUpsOf(this.pieces).map((id) => ({ id })),
    format: setUpsFormat,
    // A file could hold a set-up that is nearly solved already.
    idOf: ({ setup }: PracticeGame, { origin }) =>
      origin.kind === 'fresh' ? setup.setUp : undefined,
    figures: ({ state }) => ({ faults: state.position.faults }),
    goals: ({ state }, isHelped) => [!isHelped, !isHelped && state.position.faults === 0],
  });
  readonly session: Session<PracticeSetup, Practice, PracticeMove> = new Session(this.host, {
    type: practiceType,
    key: `tetris-practice:${this.id}`,
    fresh: (_, previous) => this.setupFor(previous && this.setUpAfter(previous.setup)),
    campaign: this.campaign,
    hasBegun: hasMoves,
    // A set-up takes only seconds to play again. A board that was opened is work, even if it is untouched.
    hasWork: (game) => !game.setup.setUp && (hasMoves(game) || game.setup.pages[0].pile.length > 0),
    waitsForPlayer: () => this.coaching.value.hasGravity,
    undo: { onDone: () => this.resetPiece() },
    replayPace: () => REPLAY_PACE,
    onReplaced: () => this.resetPiece(),
    onPause: () => this.player.releaseAll(),
  });
  readonly tool = this.session.tool(['play', 'paint']);
  readonly config = computed(() => practiceConfig(this.pieces, this.coaching.value.hasGravity));
  readonly editor = new PracticeEditor(this.host, this.session, (move, replacesLast) =>
    this.move(move, replacesLast),
  );
  readonly player: PlayerInput = new PlayerInput(this.host, {
    bindings: this.controls.bindings,
    controls: this.controls,
    field: () => {
      this.tick();
      return this.isLive() ? this.field : undefined;
    },
    send: (input) => this.live.send(input),
  });
  private readonly live = new PracticeField(this.host, {
    position: () => this.position,
    config: () => this.config.value,
    onLanding: (placement, finesse) => this.place(placement, finesse),
  });
  readonly events = this.live.events;
  readonly files = new FileRouter(this.host, 'practice', (text) => this.openText(text));
  private readonly fileReader = this.host.newWork<TetrisJobs>();

  constructor(
    private readonly host: Host,
    readonly id: PracticeId,
  ) {
    this.events.listen((event) => playEvent(host, event));
  }

  get position(): Position {
    return this.session.state.position;
  }

  /** The stored position changes only when a piece lands. This one includes a hold that was made since then. */
  get positionOnShow(): Position {
    return positionDuring(this.position, this.field);
  }

  get field(): Playfield {
    return this.live.field;
  }

  /** The playfield on the screen: the one in play, or a moment of a replay. */
  get shown(): Playfield {
    if (!this.session.replay.value) return this.field;
    return playfieldAt(this.session.shown.state.position, this.config.value);
  }

  /** Whether the piece moves by itself, because of gravity or a held key. */
  get isMoving(): boolean {
    const { directions, softDropping, falling } = this.field;
    const isPulled = this.coaching.value.hasGravity || softDropping || directions.length > 0;
    return this.isLive() && falling !== undefined && isPulled;
  }

  open(): Unbind {
    this.adviser.warmUp();
    return together(
      () => this.adviser.cancel(),
      () => this.fileReader.cancel(),
      () => this.interrupt(),
    );
  }

  players(): PlayerInput[] {
    return [this.player];
  }

  isLive(): boolean {
    return this.session.isRunning && this.tool.value === 'play';
  }

  interrupt(): void {
    this.player.releaseAll();
    if (this.coaching.value.hasGravity) this.session.pause();
  }

  tick(): void {
    this.live.tick(this.isMoving);
  }

  startAgain(): void {
    const { setUp } = this.session.game.setup;
    const options = { isQuick: true, isRetry: setUp !== undefined };
    void this.session.begin(this.setupFor(setUp), { kind: 'fresh' }, options);
  }

  /** Begins a set-up, or free practice in an empty well. */
  choose(setUp?: SetUpId): Promise<boolean> {
    return this.session.begin(this.setupFor(setUp), { kind: 'fresh' }, { question: REPLACE });
  }

  /** Returns undefined after the last set-up, which is followed by free practice. */
  setUpAfter({ setUp }: PracticeSetup): SetUpId | undefined {
    const all = setUpsOf(this.pieces);
    return setUp && all.at(all.indexOf(setUp) + 1);
  }

  /** Shows what the computer would do. If that is on show already, does it. */
  async hint(): Promise<void> {
    const { host, session, pieces, position } = this;
    if (!this.isLive()) return;
    if (this.advice.value?.plan) return this.followAdvice();
    await host.tryAsync(async () => {
      const { setUp } = session.game.setup;
      const advice = await this.adviser.run('advice', { pieces, setUp, position });
      if (!advice || position !== this.position) return;
      host.clearNotice();
      session.noteHelp();
      this.live.restart();
      this.advice.value = advice;
      host.playSound('chime');
    });
  }

  followAdvice(): void {
    const plan = this.advice.value?.plan;
    if (plan && this.isLive()) this.live.follow(plan);
  }

  /** Switching gravity off also ends a pause, since nothing is left to pause. */
  setGravity(hasGravity: boolean): void {
    this.coaching.patch({ hasGravity });
    if (!hasGravity) this.session.resume();
  }

  togglePaint(): void {
    this.player.releaseAll();
    this.resetPiece();
    this.tool.value = this.tool.value === 'paint' ? 'play' : 'paint';
    this.session.resume();
  }

  receive(file: OpenedFile): Promise<void> {
    return this.files.open(file);
  }

  shared(): SharedFile {
    const content = writePosition(this.session.game.setup, this.positionOnShow);
    return { name: `${this.id}.json`, content };
  }

  private setupFor(setUp?: SetUpId): PracticeSetup {
    return setUp
      ? setUpPractice(this.pieces, setUp)
      : freePractice(this.pieces, this.host.freshSeed());
  }

  /** If the board belongs to the other practice mode, this returns that mode and opens nothing. */
  private async openText(text: string): Promise<PracticeId | undefined> {
    const opened = await readPractice(text, this.host.freshSeed(), this.fileReader);
    if (!opened) return undefined;
    const { game, note } = opened;
    const owner = practiceIdOf(game.setup);
    if (owner !== this.id) return owner;
    const isOpen = await this.session.load(game, { kind: 'file' }, { question: REPLACE });
    if (isOpen && note) this.host.tell(note);
    return undefined;
  }

  private move(move: PracticeMove, replacesLast = false): void {
    const { session } = this;
    batch(() => {
      if (!replacesLast && session.game.moves.length >= MOST_MOVES)
        session.swap(withoutFirstMove(session.game));
      session.move(move, { replacesLast });
      this.resetPiece();
    });
  }

  /** Puts the piece back at the top, and forgets what was said about it. */
  private resetPiece(): void {
    this.adviser.cancel();
    this.advice.value = this.finesse.value = undefined;
    this.player.hasSwiped = false;
    this.live.restart();
  }

  /** Makes the move for a piece that has landed, or gives the piece back if it took too many keys. */
  private place(placement: Placement, judged?: Finesse): void {
    const wanted = this.coaching.value.finesse;
    const finesse = this.player.hasSwiped ? undefined : judged;
    const faults = Number(finesse !== undefined && isFault(finesse));
    const isRetry = wanted === 'again' && faults > 0;
    batch(() => {
      if (isRetry) this.session.swap(withFault(this.session.game));
      else this.move({ kind: 'place', ...placement, faults });
      if (finesse && wanted !== 'off') this.finesse.value = { ...finesse, isRetry };
    });
    if (isRetry) this.host.playSound('refuse');
  }
}
