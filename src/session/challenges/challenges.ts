import { hashOf } from '../../core/bytes';
import { say } from '../../core/language/phrase';
import { Refusal } from '../../core/refusal';
import { together, type Unbind } from '../../core/unbind';
import { standingOf, type CheckedLog, type Standing } from '../../engine/check-log';
import type { Game, MoveLog, SavedGame } from '../../engine/move-log';
import { restarted } from '../../engine/play';
import { tryDecode } from '../../storage/format';
import type { CheckingJobs } from '../../storage/game-type';
import { union } from '../../storage/merge';
import {
  challengeFormat,
  CHALLENGES_KEPT,
  sentChallengesFormat,
  triedChallengesFormat,
  type Attempt,
  type Origin,
} from '../formats';
import type { Host, Question } from '../host';
import type { BeginOptions, SessionOptions } from '../options';
import { hadAdvantage } from '../records/verdicts';
import { compare, type Contest, type Score } from './contest';
import { answersFormat, mergeTables, type AnswerTable } from './formats';
import { Rival, rivalName } from './rival';

/** The outcome of a challenge, as the player sees it. */
export interface Duel {
  verdict: 'won' | 'lost' | 'drawn';
  own: Standing;
  rival: Standing;
}

/** The part of a session that challenges use. */
interface Contestant<Setup, State, Move> {
  readonly game: Game<Setup, State, Move>;
  readonly attempt: Attempt;
  readonly isOver: boolean;
  readonly stopwatch: { seconds: { readonly value: number } };
  readonly daily: { todaysOrigin(game: SavedGame<Setup, State, Move>): Origin | undefined };
  load(
    game: SavedGame<Setup, State, Move>,
    origin: Origin,
    options: BeginOptions,
  ): Promise<boolean>;
  pause(): void;
}

type Sender = NonNullable<Attempt['rival']>;

/** Two friends may well make the very same moves, so an answer is also known by who signed it. */
export const answerId = ({ run, name, face }: Sender) => hashOf(JSON.stringify([run, name, face]));

const scoreOf = ({ outcome, figure, progress }: Score): Score => ({ outcome, figure, progress });

const OPEN: Question = { text: say('challenge.confirm'), agree: say('challenge.open') };

/** The milliseconds after which the player is told that a check is under way. */
const SLOW_CHECK = 400;

/** A mode's challenges: sending a game to a friend, taking one up, and who won. */
export class Challenges<Setup, State, Move> {
  readonly rival = new Rival(this.host, this.options.type, () => this.session.attempt);
  private readonly rules = this.options.type.rules;
  private readonly format = this.options.type.format;
  private readonly modeKey = this.options.key ?? this.format.name;
  private readonly sent = this.host.stored(sentChallengesFormat, () => []);
  private readonly tried = this.host.stored(triedChallengesFormat, () => []);
  private readonly tables = this.host.stored(answersFormat, () => []);
  private readonly worker = this.host.newWork<CheckingJobs>();

  constructor(
    private readonly host: Host,
    private readonly session: Contestant<Setup, State, Move>,
    private readonly options: SessionOptions<Setup, State, Move>,
    readonly contest: Contest<Setup, Game<Setup, State, Move>>,
  ) {}

  /** Whether the game in play is one that can be compared with a record or a friend's game. */
  get applies(): boolean {
    return this.contest.appliesTo?.(this.session.game.setup) !== false;
  }

  get standing(): Standing {
    return standingOf(this.rules, this.session.game);
  }

  /** How far along each side is at this moment, from 0 to 1. */
  get race(): { own?: number; rival: number } | undefined {
    const { contest, standing } = this;
    const { result } = this.rival;
    if (!result) return undefined;
    // A turn-based game's own time changes only with a move, and the rival must go on between moves.
    const isOnStopwatch = this.options.clock === 'fromFirstMove' && !this.rules.elapsed;
    const now = isOnStopwatch ? 1000 * this.session.stopwatch.seconds.value : standing.elapsed;
    const rival = contest.hasEvenPace
      ? result.progress * Math.min(1, now / Math.max(1, result.elapsed))
      : (result.marks.filter(([elapsed]) => now > 0 && elapsed <= now).at(-1)?.[1] ?? 0);
    const full = contest.measure === 'score' ? Math.max(1, standing.progress, result.progress) : 1;
    return {
      own: contest.hidesProgress ? undefined : standing.progress / full,
      rival: rival / full,
    };
  }

  /** It is undefined until the player's game has come to the end that counts. */
  get duel(): Duel | undefined {
    const rival = this.rival.result;
    if (!rival || !this.session.isOver) return undefined;
    const own = this.standing;
    // In a run of stages, the player goes on for as many stages as the rival did.
    if (own.outcome === 'won' && own.stage < rival.stage) return undefined;
    const lead = compare(this.contest.measure, own, rival);
    return { verdict: lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn', own, rival };
  }

  /** Whether the game in play has come from a friend or been sent to one. */
  get isShared(): boolean {
    const run = this.format.encode(this.session.game);
    return !!this.session.attempt.rival || this.sent.value.some((each) => each.run === run);
  }

  /** If the game in play is a sent one with its answer: all the answers that it has had. */
  get table(): AnswerTable | undefined {
    const { rival } = this.session.attempt;
    return this.tables.value.find(({ id }) => id === rival?.answers);
  }

  open(): Unbind {
    return together(this.rival.open(), () => this.worker.cancel());
  }

  /** Writes the finished game as a challenge, or as the answer to the rival's. A challenge is kept for its answer. */
  send(): (name: string, face?: number) => string {
    const { game, attempt } = this.session;
    const own = { run: this.format.encode(game), isHelped: hadAdvantage(attempt) };
    const answers =
      attempt.rival && !attempt.rival.isAnswer ? hashOf(attempt.rival.run) : undefined;
    if (!answers) this.sent.value = union([own], this.sent.value).slice(0, CHALLENGES_KEPT);
    return (name, face) =>
      challengeFormat.encode({ ...own, name, face, answers, mode: this.modeKey });
  }

  /** Call this when a game ends or is given up. Whoever plays its deal or its challenge again has had practice. */
  noteTried(): void {
    const { game, attempt } = this.session;
    const played = [attempt.rival?.run, this.dealOf(game, attempt.origin)];
    const hashes = played.filter((text) => text !== undefined).map(hashOf);
    this.tried.value = union(hashes, this.tried.value).slice(0, 10 * CHALLENGES_KEPT);
  }

  hasPlayed(game: MoveLog<Setup, Move>, origin: Origin): boolean {
    const deal = origin.kind === 'fresh' ? undefined : this.dealOf(game, origin);
    return deal !== undefined && this.tried.value.includes(hashOf(deal));
  }

  /** Begins the friend's game, or shows who won if it answers one that was sent from here. */
  async accept(text: string): Promise<void> {
    const { mode, answers, ...sender } = challengeFormat.decode(text);
    if (mode !== this.modeKey) throw new Refusal(say('input.otherKind'));
    const { rival: present } = this.session.attempt;
    const sent = this.sent.value.find((each) => hashOf(each.run) === answers);
    // A link that is opened again does not start over.
    if (present?.run === sender.run && !sent) return;
    if (this.duel && !present?.isAnswer && this.format.encode(this.session.game) === sender.run)
      return this.host.tell(say('challenge.ownAnswer'));

    const game = this.format.decode(sender.run);
    if (this.contest.appliesTo?.(game.setup) === false)
      throw new Refusal(say('challenge.doesNotHold'));
    const result = await this.check(sender.run);
    if (!result) return;
    this.rival.know(sender.run, result, game);
    const begin = (own: SavedGame<Setup, State, Move>, origin: Origin, attempt: Partial<Attempt>) =>
      this.session.load(own, origin, { question: OPEN, attempt });

    const own = sent && tryDecode(this.format, sent.run);
    if (own && !(own instanceof Refusal) && this.isSameDeal(own, game)) {
      const isNoted = await this.noteAnswer(sent, sender, result);
      if (
        !isNoted ||
        (present && present.answers === answers && answerId(present) === answerId(sender))
      )
        return;
      const help = sent.isHelped ? 'help' : undefined;
      const rival = { ...sender, isAnswer: true, answers };
      // This is the very game that was sent, so having played its deal was no practice for it.
      await begin(own, { kind: 'link' }, { rival, help, isRepeat: undefined });
      return;
    }
    const isOwn = this.sent.value.some(({ run }) => run === sender.run);
    const isKnown = isOwn || this.tried.value.includes(hashOf(sender.run));
    const origin = this.session.daily.todaysOrigin(game) ?? { kind: 'link' };
    const attempt: Partial<Attempt> = { rival: sender, ...(isKnown && { help: 'help' }) };
    if (await begin(restarted(this.rules, game), origin, attempt))
      this.greet(sender, isOwn, isKnown);
  }

  /** Enters an answer in its challenge's table. Resolves to false if the player cancels or leaves. */
  private async noteAnswer(
    sent: Pick<Sender, 'run' | 'isHelped'>,
    sender: Sender,
    score: Score,
  ): Promise<boolean> {
    const id = hashOf(sent.run);
    const known = this.tables.value.find((table) => table.id === id);
    const { name, face, isHelped } = sender;
    const answer = { id: answerId(sender), name, face, ...scoreOf(score), isHelped };
    if (known?.answers.some((each) => each.id === answer.id)) return true;
    const own = known?.own ?? (await this.check(sent.run));
    if (!own) return false;
    const table: AnswerTable = {
      id,
      mode: this.modeKey,
      measure: this.contest.measure,
      date: this.host.date(),
      own: { ...scoreOf(own), isHelped: sent.isHelped },
      answers: [answer],
    };
    this.tables.value = mergeTables(this.tables.value, [table]);
    return true;
  }

  /** Throws a `Refusal` unless the moves make a finished game. Resolves to undefined if the player cancels or leaves. */
  private async check(run: string): Promise<CheckedLog | undefined> {
    const { host } = this;
    const notice = { isShown: false };
    const stopWaiting = host.after(SLOW_CHECK, () => {
      notice.isShown = true;
      host.tell(say('challenge.checking'), {
        label: say('common.cancel'),
        run: () => this.worker.cancel(),
      });
    });
    const result = await this.worker.run('checkGame', run).finally(stopWaiting);
    if (notice.isShown) host.clearNotice();
    if (result === 'illegal' || (result && !result.outcome))
      throw new Refusal(say('challenge.doesNotHold'));
    return result;
  }

  private greet(sender: Sender, isOwn: boolean, isKnown: boolean): void {
    // A newcomer has yet to read how to play.
    if (this.options.clock === 'realTime') this.session.pause();
    this.host.tell(
      isKnown || this.session.attempt.isRepeat
        ? say(isOwn ? 'challenge.own' : 'challenge.again')
        : say('challenge.greeting', { name: rivalName({ rival: sender }) }),
    );
  }

  private startText(game: MoveLog<Setup, Move>): string {
    return this.format.encode(restarted(this.rules, game));
  }

  /** A text that names a game's deal. A level has none, since it is there for everyone to practise. */
  private dealOf(game: MoveLog<Setup, Move>, origin: Origin): string | undefined {
    if (origin.kind === 'level') return undefined;
    return origin.kind === 'daily' ? `${this.modeKey} ${origin.day}` : this.startText(game);
  }

  private isSameDeal(game: MoveLog<Setup, Move>, other: MoveLog<Setup, Move>): boolean {
    const { isSameDeal } = this.contest;
    if (isSameDeal) return isSameDeal(game.setup, other.setup);
    return this.startText(game) === this.startText(other);
  }
}
