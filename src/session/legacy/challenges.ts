import { computed, untracked } from '@preact/signals';
import { hashOf } from '../../core/bytes';
import { tryDecode } from '../../storage/format';
import { union } from '../../storage/merge';
import { say, type Text } from '../../core/language/phrase';
import { Refusal } from '../../core/refusal';
import { compare, type Contest, type Run, type Standing } from './contest';
import {
  challengeFormat,
  CHALLENGES_KEPT,
  sentChallengesFormat,
  triedChallengesFormat,
  type Attempt,
  type Origin,
} from '../formats';
import type { GameRules } from './game-rules';
import type { Host, Question } from '../host';
import { dailyOrigin, hadAdvantage } from './results';
import type { Session } from './session';

/** The outcome of a challenge, as the player sees it. */
export interface Duel {
  verdict: 'won' | 'lost' | 'drawn';
  own: Standing;
  rival: Standing;
}

export const rivalName = ({ rival }: Pick<Attempt, 'rival'>): Text =>
  rival?.name.trim() ? rival.name : say('challenge.friend');

/** A mode's challenges: sending a game to a friend, taking one up, and who won. */
export class Challenges<Game> {
  private readonly sent;
  private readonly tried;
  private readonly rivalText = computed(() => this.session.attempt.rival?.run);
  private readonly rivalRun = computed(() => {
    const text = this.rivalText.value;
    return text === undefined ? undefined : untracked(() => this.runIn(text));
  });

  constructor(
    private readonly host: Host,
    private readonly session: Session<Game, unknown>,
    private readonly rules: GameRules<Game, unknown>,
    readonly contest: Contest<Game>,
  ) {
    this.sent = host.stored(sentChallengesFormat, () => []);
    this.tried = host.stored(triedChallengesFormat, () => []);
  }

  get applies(): boolean {
    return this.contest.appliesTo?.(this.session.state) !== false;
  }

  get standing(): Standing {
    return this.standingOf(this.session.state);
  }

  get rival() {
    const log = this.rivalGame;
    return { log, result: log && this.standingOf(log) };
  }

  get rivalGame(): Game | undefined {
    return this.rivalRun.value?.game;
  }

  /** How far along each side is at this moment, from 0 to 1. */
  get race(): { own?: number; rival: number } | undefined {
    const run = this.rivalRun.value;
    const { contest, session } = this;
    if (!run) return undefined;
    const now = contest.elapsed?.(session.state) ?? 1000 * session.stopwatch.seconds.value;
    const own = contest.progress(session.state);
    const rival = run.marks.filter(([elapsed]) => now > 0 && elapsed <= now).at(-1)?.[1] ?? 0;
    const full = contest.measure === 'score' ? Math.max(1, own, contest.progress(run.game)) : 1;
    return { own: contest.hidesProgress ? undefined : own / full, rival: rival / full };
  }

  /** Once the player's game has come to the end that counts. */
  get duel(): Duel | undefined {
    const game = this.rivalGame;
    const { state, isOver } = this.session;
    if (!game || !isOver || this.contest.isSettled?.(state, game) === false) return undefined;
    const own = this.standingOf(state);
    const rival = this.standingOf(game);
    const lead = compare(this.contest.measure, own, rival);
    return { verdict: lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn', own, rival };
  }

  standingOf(game: Game): Standing {
    const { figure, progress } = this.contest;
    return {
      isWon: this.rules.ending(game) === 'won',
      outcome: this.rules.ending(game),
      figure: figure(game),
      progress: progress(game),
    };
  }

  /** The finished game as a challenge, which answers the rival's if there is one. It is kept for the answer. */
  send(): (name: string) => string {
    const { state, attempt } = this.session;
    const own = { run: this.rules.format.encode(state), isHelped: hadAdvantage(attempt) };
    const answers =
      attempt.rival && !attempt.rival.isAnswer ? hashOf(attempt.rival.run) : undefined;
    if (!answers) this.sent.value = union([own], this.sent.value).slice(0, CHALLENGES_KEPT);
    return (name) => challengeFormat.encode({ ...own, name, answers, mode: this.modeKey });
  }

  /** Call when a game ends or is given up. Whoever plays its deal or its challenge again has had practice. */
  noteTried(): void {
    const { state, attempt } = this.session;
    const played = [this.rivalText.value, this.dealOf(state, attempt.origin)];
    const hashes = played.filter((text) => text !== undefined).map(hashOf);
    this.tried.value = union(hashes, this.tried.value).slice(0, 10 * CHALLENGES_KEPT);
  }

  hasPlayed(game: Game, origin: Origin): boolean {
    const deal = origin.kind === 'fresh' ? undefined : this.dealOf(game, origin);
    return deal !== undefined && this.tried.value.includes(hashOf(deal));
  }

  /** Begins the friend's game, or shows who won if it answers one that was sent from here. */
  async accept(text: string): Promise<void> {
    const { mode, answers, ...rival } = challengeFormat.decode(text);
    if (mode !== this.modeKey) throw new Refusal(say('input.otherKind'));
    const game = this.rules.format.decode(rival.run);
    const run = this.finishedRunOf(game);
    if (!run) throw new Refusal(say('challenge.doesNotHold'));
    // A link that is opened again does not start over.
    if (this.rivalText.value === rival.run) return;
    if (this.duel && this.rules.format.encode(this.session.state) === rival.run)
      return this.host.tell(say('challenge.ownAnswer'));

    const sent = this.sent.value.find((each) => hashOf(each.run) === answers);
    const own = sent && this.runIn(sent.run)?.game;
    const question = { text: say('challenge.confirm'), agree: say('challenge.open') };
    if (own && this.isSameDeal(own, run.game)) {
      const isWon = this.rules.ending(own) === 'won';
      await this.session.begin(
        own,
        { kind: 'link' },
        {
          question,
          attempt: {
            rival: { ...rival, isAnswer: true },
            help: sent.isHelped ? 'help' : undefined,
            result: { isWon, isRecord: false },
          },
        },
      );
    } else await this.takeUp(run.game, rival, question);
  }

  private async takeUp(game: Game, rival: NonNullable<Attempt['rival']>, question: Question) {
    const { host, session, rules } = this;
    const isOwn = this.sent.value.some(({ run }) => run === rival.run);
    const isKnown = isOwn || this.tried.value.includes(hashOf(rival.run));
    const origin = dailyOrigin(rules, game, [host.today.value]) ?? { kind: 'link' };
    const attempt: Partial<Attempt> = { rival, ...(isKnown && { help: 'help' }) };
    if (!(await session.begin(this.contest.fromStart(game), origin, { question, attempt }))) return;
    // A newcomer has yet to read how to play.
    if (rules.isRealTime) session.pause();
    const name = rivalName({ rival });
    host.tell(
      isKnown || session.attempt.isRepeat
        ? say(isOwn ? 'challenge.own' : 'challenge.again')
        : say('challenge.greeting', { name }),
    );
  }

  private get modeKey(): string {
    return this.rules.key ?? this.rules.format.name;
  }

  private startOf(game: Game): string {
    return this.rules.format.encode(this.contest.fromStart(game));
  }

  /** A text that names a game's deal. A level has none, since it is there for everyone to practise. */
  private dealOf(game: Game, origin: Origin): string | undefined {
    if (origin.kind === 'level') return undefined;
    return origin.kind === 'daily' ? `${this.modeKey} ${origin.day}` : this.startOf(game);
  }

  private isSameDeal(game: Game, other: Game): boolean {
    return this.contest.isSameDeal?.(game, other) ?? this.startOf(game) === this.startOf(other);
  }

  private finishedRunOf(game: Game): Run<Game> | undefined {
    const run = this.contest.rerun(game);
    return run && this.rules.ending(run.game) ? run : undefined;
  }

  private runIn(text: string): Run<Game> | undefined {
    const game = tryDecode(this.rules.format, text);
    return game instanceof Refusal ? undefined : this.finishedRunOf(game);
  }
}
