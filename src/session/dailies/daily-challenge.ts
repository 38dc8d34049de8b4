import { say } from '../../core/language/phrase';
import { excerpt, Refusal } from '../../core/refusal';
import type { Game, SavedGame } from '../../engine/move-log';
import type { Outcome } from '../../engine/rules';
import type { DailyOrigin, Help, Origin } from '../formats';
import type { Host, Question } from '../host';
import type { Daily } from '../options';
import type { Slot } from '../slot';
import { DailyResults } from './daily-results';
import { isDay } from './days';

const SPOILER: Question = {
  text: say('common.spoiler'),
  agree: say('challenge.watch'),
  decline: say('common.playFirst'),
};

/** Returns undefined unless the game is the challenge of one of these days. */
export function dailyOrigin<Setup, State, Move>(
  daily: Daily<Setup, State, Move> | undefined,
  game: SavedGame<Setup, State, Move>,
  days: string[],
): DailyOrigin | undefined {
  const day = days.find((each) => daily?.isDealOf(game, each));
  return day ? { kind: 'daily', day } : undefined;
}

/** A session's part in the daily challenge. In a mode that has none, no game is ever recognised as one. */
export class DailyChallenge<Setup, State, Move> {
  private readonly results = new DailyResults(this.host);

  constructor(
    private readonly host: Host,
    private readonly slot: Slot<Game<Setup, State, Move>>,
    private readonly daily: Daily<Setup, State, Move> | undefined,
  ) {}

  /** If this game is another try at a day's challenge: the day's first result, which is the one that counts. */
  get firstResult(): string | undefined {
    const { origin, result } = this.slot.attempt;
    if (origin.kind !== 'daily') return undefined;
    return result ? result.firstResult : this.results.resultOn(origin.day);
  }

  isOn(day: string): boolean {
    const { origin } = this.slot.attempt;
    return origin.kind === 'daily' && origin.day === day;
  }

  /** Resolves to undefined if the mode has no daily, or if dealing it was cancelled. */
  async deal(day: string): Promise<{ setup: Setup; origin: DailyOrigin } | undefined> {
    const today = this.host.today.value;
    if (!isDay(day) || day > today)
      throw new Refusal(say('calendar.noSuchDay', { day: excerpt(day) }));
    const setup = await this.daily?.deal(day);
    if (setup === undefined) return undefined;
    return { setup, origin: { kind: 'daily', day, ...(day < today && { isLate: true }) } };
  }

  /** The day's deal is the day's challenge, also when it is repeated or comes from a save or a link. */
  trueOrigin(game: SavedGame<Setup, State, Move>, source: Origin): Origin {
    const previous = this.slot.attempt.origin;
    if (!['given', 'file', 'link'].includes(source.kind)) return source;
    if (previous.kind === 'daily' && this.daily?.isDealOf(game, previous.day)) return previous;
    return this.todaysOrigin(game) ?? source;
  }

  todaysOrigin(game: SavedGame<Setup, State, Move>): DailyOrigin | undefined {
    return dailyOrigin(this.daily, game, [this.host.today.value]);
  }

  helpOn(day: string): Help | undefined {
    return this.results.helpOn(day);
  }

  /** Notes help on the game in play. On a day's challenge it outlasts giving up. */
  noteHelp(kind: Help): void {
    const { origin, help = kind } = this.slot.attempt;
    this.slot.note({ help });
    if (origin.kind === 'daily') this.results.noteHelp(origin.day, help);
  }

  noteResult(outcome: Outcome): void {
    const { origin, help } = this.slot.attempt;
    if (origin.kind !== 'daily') return;
    const figure = this.daily?.figure(this.slot.state, outcome);
    if (figure !== undefined) this.results.noteResult(origin, figure, help !== undefined);
  }

  /** Seeing today's challenge before playing it is help, so the player chooses. */
  async askBeforeWatching(game: SavedGame<Setup, State, Move>): Promise<'watch' | 'play' | 'stay'> {
    const day = this.todaysOrigin(game)?.day;
    if (day === undefined || this.results.isDone(day)) return 'watch';
    const wantsToWatch = await this.host.ask(SPOILER);
    if (!wantsToWatch) return wantsToWatch === false ? 'play' : 'stay';
    if (this.isOn(day)) this.noteHelp('hint');
    else this.results.noteHelp(day, 'hint');
    return 'watch';
  }
}
