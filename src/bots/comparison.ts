// Sets a bot's figures beside the solver's, from the same games.
import type { FigureName } from './bot-game';
import { meanOf, shareOf, type Estimate } from './margins';

export type Figures = Partial<Record<FigureName, number>>;

export interface Comparison {
  figure: FigureName;
  bot?: Estimate;
  solver?: Estimate;
  /** Who is ahead. It is `level` if the difference is within its own margin, or if there are too few games to tell. */
  leader: 'bot' | 'solver' | 'level';
}

const FIGURES: FigureName[] = ['wins', 'steps', 'rows', 'points'];

/** With fewer pairs than this, even one player being better every time may well be chance. */
const FEWEST_PAIRS = 6;

/** Each game is compared with its twin, so that a hard board counts against neither. */
function leaderIn(figure: FigureName, bot: Figures[], solver: Figures[]): Comparison['leader'] {
  const differences = bot.flatMap(({ [figure]: own }, index) => {
    const other = solver[index][figure];
    return own === undefined || other === undefined ? [] : own - other;
  });
  const { mean = 0, margin = Infinity } = meanOf(differences) ?? {};
  if (Math.abs(mean) <= margin || differences.filter(Boolean).length < FEWEST_PAIRS) return 'level';
  return mean > 0 === (figure !== 'steps') ? 'bot' : 'solver';
}

export function compare(bot: Figures[], solver: Figures[]): Comparison[] {
  return FIGURES.flatMap((figure) => {
    const [own, other] = [bot, solver].map((games) =>
      (figure === 'wins' ? shareOf : meanOf)(games.flatMap((game) => game[figure] ?? [])),
    );
    const leader = leaderIn(figure, bot, solver);
    return (own ?? other) ? { figure, bot: own, solver: other, leader } : [];
  });
}
