import { MOST_STARS, starsText, type BestsFormat } from '../../storage/bests';
import type { Attempt } from '../formats';
import type { Host } from '../host';
import { BestResults } from './best-results';

export interface CampaignOptions<Level extends { id: string }, Figure extends string, Game> {
  /** In the order of the map. A released level keeps its id, since stars are stored under it. */
  levels: readonly Level[];
  format: BestsFormat<Figure | 'stars'>;
  /** The id under which a won game keeps its stars. Returns undefined for a game that keeps none. */
  idOf: (game: Game, attempt: Attempt) => string | undefined;
  /** What is kept beside the stars, such as the steps. */
  figures: (game: Game) => Record<Figure, number>;
  /** Whether the game meets each of the two goals that earn a star. */
  goals: (game: Game, isHelped: boolean) => [boolean, boolean];
}

/** The part of a campaign that a session calls. */
export interface StarKeeper<Game> {
  noteWin(game: Game, attempt: Attempt): boolean;
}

/** A list of levels, with the stars and the best figures that the player has on each. No level is locked. */
export class Campaign<
  Level extends { id: string },
  Figure extends string,
  Game,
> implements StarKeeper<Game> {
  readonly levels = this.options.levels;
  readonly bests;

  constructor(
    host: Pick<Host, 'stored'>,
    private readonly options: CampaignOptions<Level, Figure, Game>,
  ) {
    this.bests = new BestResults(host, options.format);
  }

  /** The first level without a star. It is undefined once every level is won. */
  get firstOpen(): Level | undefined {
    return this.levels.find((level) => this.starsOn(level) === 0);
  }

  /** The number of that level, or 1 once every level is won. */
  get firstOpenNumber(): number {
    return this.firstOpen ? this.numberOf(this.firstOpen) : 1;
  }

  /** Levels are counted from 1, and after the last comes the first again. */
  levelAt(number: number): Level {
    return this.levels[(number - 1) % this.levels.length];
  }

  /** Returns 0 for a level that is not on the map. */
  numberOf({ id }: { id: string }): number {
    return this.levels.findIndex((level) => level.id === id) + 1;
  }

  /** The most stars that the player has won on a level. */
  starsOn({ id }: { id: string }): number {
    return this.bests.of(id)?.stars ?? 0;
  }

  starsText(levels: readonly { id: string }[] = this.levels): string {
    return starsText(this.bests.all, levels);
  }

  /** A win earns one star, and each goal another. With help, the last star is out of reach. */
  starsFor(game: Game, { help }: Pick<Attempt, 'help'>): number {
    const isHelped = help !== undefined;
    const stars = 1 + this.options.goals(game, isHelped).filter(Boolean).length;
    return Math.min(stars, isHelped ? MOST_STARS - 1 : MOST_STARS);
  }

  /** Returns whether the win beats one of the level's earlier figures. */
  noteWin(game: Game, attempt: Attempt): boolean {
    const id = this.options.idOf(game, attempt);
    if (id === undefined) return false;
    const result = { ...this.options.figures(game), stars: this.starsFor(game, attempt) };
    return this.bests.note(id, result).some((figure) => figure !== 'stars');
  }
}
