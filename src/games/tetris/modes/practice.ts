import { batch, computed, signal } from '@preact/signals';
import type { Point } from '../../../core/geometry';
import { say, sentences } from '../../../core/language/phrase';
import type { Attempt } from '../../../session/formats';
import type { Host, Question } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { Session } from '../../../session/legacy/session';
import type { Plan } from '../rules/computer/search';
import { RUBBLE } from '../rules/pieces/pieces';
import { isFault, type Finesse } from '../rules/practice/finesse';
import { coachingFormat, practiceFormat, setUpsFormat } from '../rules/practice/formats';
import {
  carryOut,
  gameAt,
  painted,
  positionDuring,
  rulesFor,
  type Position,
} from '../rules/practice/position';
import {
  freePractice,
  positionOf,
  practiceIdOf,
  practiceOf,
  PRACTICES,
  turnedTo,
  withInstead,
  withNext,
  type Practice,
  type PracticeId,
} from '../rules/practice/practice';
import { meets, setUpNamed, setUpsOf, starsFor, type SetUpId } from '../rules/practice/set-ups';
import type { Game, GameEvent } from '../rules/play/state';
import { looksLikeSave } from '../../../storage/format';
import { opening } from './file-homes';
import { controlsOf, Hands, relay, type Playable } from './hands';
import type { TetrisJobs } from './jobs';
import { PracticeWell } from './practice-well';
import { playEvent } from './sounds';

/** Milliseconds a piece, in a replay. */
const REPLAY_PACE = 800;

const REPLACE: Question = { text: say('tetris.practice.confirm'), agree: say('common.replace') };

export const loadFumen = () => import(/* webpackChunkName: "fumen" */ '../rules/practice/fumen');

export class PracticeMode implements Mode, Playable {
  readonly pieces = PRACTICES[this.id];
  readonly controls = controlsOf(this.host);
  readonly coaching = this.host.stored(coachingFormat, () => ({
    hasGravity: false,
    finesse: 'show' as const,
  }));
  readonly solved = this.host.stored(setUpsFormat, () => ({}));
  readonly events = relay<[GameEvent, Game]>();
  readonly adviser = this.host.newWork<TetrisJobs>();
  /** What the computer would do here. Without a plan, it has found no way. */
  readonly advice = signal<{ plan?: Plan } | undefined>();
  /** Of the last piece. `isRetry` where that has been given back. */
  readonly finesse = signal<(Finesse & { isRetry: boolean }) | undefined>();
  readonly colour = signal(this.pieces === 'dominoes' ? 1 : RUBBLE);
  readonly session: Session<Practice> = new Session(this.host, {
    format: practiceFormat,
    key: `tetris-practice:${this.id}`,
    fresh: (_, previous) => this.practiceAt(previous && this.setUpAfter(previous)),
    hasBegun: ({ positions }) => positions.length > 1,
    // A set-up takes seconds. A board that has been opened is work, even untouched.
    hasWork: ({ setUp, positions }) =>
      !setUp && (positions.length > 1 || positions[0].pile.length > 0),
    ending: (practice) => (positionOf(practice).isSolved ? 'won' : undefined),
    waitsForPlayer: () => this.coaching.value.hasGravity,
    undo: {
      before: (practice) => turnedTo(practice, practice.at - 1),
      after: (practice) => turnedTo(practice, practice.at + 1),
      onDone: () => this.arrive(),
    },
    onReplaced: () => this.arrive(),
    onPause: () => this.hands.letGo(),
    onEnd: (practice, ending, attempt) => ending && this.keepScore(practice, attempt),
    replayOf: (practice) => ({ subject: practice, duration: REPLAY_PACE * practice.at }),
  });
  readonly tool = this.session.tool(['play', 'paint']);
  readonly rules = computed(() => rulesFor(this.pieces, this.coaching.value.hasGravity));
  readonly hands: Hands = new Hands({
    ...this.controls,
    now: this.host.now,
    game: () => (this.tick(), this.isLive() ? this.game : undefined),
    onInput: () => this.settle(),
  });
  private readonly well = new PracticeWell(this.host, (event, game) => {
    playEvent(this.host, event);
    this.events.send(event, game);
  });
  private readonly opener = opening(this.host, 'practice', (text) => this.openText(text));
  readonly files = this.opener.files;
  readonly receive = this.opener.receive;

  constructor(
    private readonly host: Host,
    readonly id: PracticeId,
  ) {}

  get position(): Position {
    return positionOf(this.session.state);
  }

  /** The stored position changes only when a piece lands. This one has a hold that was made since. */
  get positionOnShow(): Position {
    return positionDuring(this.position, this.game);
  }

  get game(): Game {
    return this.well.gameAt(this.position, this.rules.value);
  }

  /** The game on the screen: the one in play, or a moment of a replay. */
  get shown(): Game {
    const replay = this.session.replay.value;
    if (!replay) return this.game;
    return gameAt(
      replay.subject.positions[Math.round(replay.time / REPLAY_PACE)],
      this.rules.value,
    );
  }

  /** Whether anything moves without another key. */
  get isMoving(): boolean {
    const { directions, softDropping, falling } = this.game;
    const isPulled = this.coaching.value.hasGravity || softDropping || directions.length > 0;
    return this.isLive() && falling !== undefined && isPulled;
  }

  open() {
    this.adviser.warmUp();
    return () => [this.adviser.cancel(), this.interrupt()];
  }

  seats(): Hands[] {
    return [this.hands];
  }

  isLive(): boolean {
    return this.session.isRunning && this.tool.value === 'play';
  }

  interrupt(): void {
    this.hands.letGo();
    if (this.coaching.value.hasGravity) this.session.pause();
  }

  /** Brings the piece up to this moment. */
  tick(): void {
    const { game, isMoving } = this;
    this.well.catchUp(game, isMoving);
    if (isMoving) this.settle();
  }

  startAgain(): void {
    const { setUp } = this.session.state;
    const manner = { isQuick: true, isRetry: setUp !== undefined };
    void this.session.begin(this.practiceAt(setUp), { kind: 'fresh' }, manner);
  }

  /** Without a set-up, an empty well. */
  choose(setUp?: SetUpId): Promise<boolean> {
    return this.session.begin(this.practiceAt(setUp), { kind: 'fresh' }, { question: REPLACE });
  }

  async hint(): Promise<void> {
    const { host, session, pieces, position } = this;
    if (!this.isLive()) return;
    if (this.advice.value?.plan) return this.followAdvice();
    await host.tryLater(async () => {
      const { setUp } = session.state;
      const advice = await this.adviser.run('advice', { pieces, setUp, position });
      if (!advice || position !== this.position) return;
      host.clearNotice();
      session.noteHelp();
      this.well.restart();
      this.advice.value = advice;
      host.playSound('chime');
    });
  }

  followAdvice(): void {
    const plan = this.advice.value?.plan;
    if (!plan || !this.isLive()) return;
    this.well.restart();
    carryOut(this.game, plan);
    this.settle({ isCounted: false });
  }

  /** A cell of the chosen colour is rubbed out. Gives the way to go on, in the same step of undo. */
  paint(first: Point): (cell: Point) => void {
    const { session } = this;
    const before = session.state;
    const rules = this.rules.value;
    const colour =
      this.game.well.at(first.x, first.y) === this.colour.value ? 0 : this.colour.value;
    const stroke = ({ x, y }: Point) => {
      if (this.game.well.at(x, y) === colour) return;
      const position = painted(this.position, rules, x, y, colour);
      if (position === this.position) return this.host.tell(say('tetris.practice.fullRow'));
      this.change(withNext(before, position));
      this.host.playSound('tick');
    };
    stroke(first);
    return stroke;
  }

  /** Without gravity there is nothing to pause. */
  setGravity(hasGravity: boolean): void {
    this.coaching.patch({ hasGravity });
    if (!hasGravity) this.session.resume();
  }

  togglePaint(): void {
    this.hands.letGo();
    this.arrive();
    this.tool.value = this.tool.value === 'paint' ? 'play' : 'paint';
    this.session.resume();
  }

  edit(changes: Partial<Position>): void {
    this.change(withNext(this.session.state, { ...this.position, ...changes }));
  }

  /** Only the position on show, to go on from. */
  shared() {
    const { pieces, positionOnShow, session } = this;
    const board = { ...positionOnShow, placed: 0, faults: 0, isSolved: false };
    const content = practiceFormat.encode(freePractice(pieces, session.state.seed, [board]));
    return { name: `${this.id}.json`, content };
  }

  private practiceAt(setUp?: SetUpId): Practice {
    return setUp
      ? practiceOf(this.pieces, setUp)
      : freePractice(this.pieces, this.host.freshSeed());
  }

  /** After the last comes free practice. */
  setUpAfter({ setUp }: Practice): SetUpId | undefined {
    const all = setUpsOf(this.pieces);
    return setUp && all.at(all.indexOf(setUp) + 1);
  }

  /** Gives the mode that the board belongs to, if that is another. */
  private async openText(text: string): Promise<string | undefined> {
    const fumen = looksLikeSave(text) ? undefined : (await loadFumen()).readFumen(text);
    const practice = fumen
      ? freePractice('tetrominoes', this.host.freshSeed(), fumen.positions)
      : practiceFormat.decode(text);
    if (practiceIdOf(practice) !== this.id) return practiceIdOf(practice);
    const isOpen = await this.session.begin(practice, { kind: 'file' }, { question: REPLACE });
    if (!isOpen || !fumen) return undefined;
    const { positions, fullRows } = fumen;
    const notes = [
      ...(positions.length > 1 ? [say('tetris.fumen.pages', { count: positions.length })] : []),
      ...(fullRows > 0 ? [say('tetris.fumen.fullRows', { count: fullRows })] : []),
    ];
    if (notes.length > 0) this.host.tell(sentences(...notes));
    return undefined;
  }

  private change(practice: Practice): void {
    batch(() => {
      this.arrive();
      this.session.play(practice);
    });
  }

  private arrive(): void {
    this.adviser.cancel();
    this.advice.value = this.finesse.value = undefined;
    this.hands.hasSwiped = false;
    this.well.restart();
  }

  private settle({ isCounted = true } = {}): void {
    const placement = this.well.settle();
    if (!placement) return;
    const { landing, after } = placement;
    const { setUp } = this.session.state;
    const wanted = this.coaching.value.finesse;
    const finesse = isCounted && !this.hands.hasSwiped ? placement.finesse : undefined;
    const faults = after.faults + Number(finesse !== undefined && isFault(finesse));
    const isRetry = wanted === 'again' && faults > after.faults;
    const isSolved = setUp !== undefined && meets(setUpNamed(setUp).goal, landing, after);
    batch(() => {
      if (isRetry) this.change(withInstead(this.session.state, { ...this.position, faults }));
      else this.change(withNext(this.session.state, { ...after, faults, isSolved }));
      if (finesse && wanted !== 'off') this.finesse.value = { ...finesse, isRetry };
    });
    if (isRetry) this.host.playSound('refuse');
  }

  private keepScore(practice: Practice, { help, origin }: Attempt): void {
    const { faults } = positionOf(practice);
    if (!practice.setUp || origin.kind !== 'fresh') return;
    const best = { faults, stars: starsFor(faults, help !== undefined) };
    this.solved.value = setUpsFormat.merge(this.solved.value, { [practice.setUp]: best });
  }
}
