import { union } from '../../../../storage/merge';
import { bbbvOf } from '../board/bbbv';
import { logicOf, type BoardSpec } from '../dealing/spec';
import { clicksIn, type ModernLog } from '../modern/rules';
import { mergedTallies, withGame, type Tallies } from './tallies';

export interface Score {
  time: number;
  bbbv: number;
  clicks: number;
}

/** A finished game, with its save file so that it can be watched again. */
export interface FinishedGame extends Score {
  size: string;
  won: boolean;
  date: number;
  save: string;
  isHelped?: boolean;
}

export interface Win {
  date: number;
  time: number;
}

export interface SizeRecords {
  tallies: Tallies;
  fastest: FinishedGame[];
  /** The latest wins, with the oldest first. */
  recent: Win[];
  bestRate: number;
  bestEfficiency: number;
  highestBbbv: number;
}

export const NO_RECORDS: SizeRecords = {
  tallies: {},
  fastest: [],
  recent: [],
  bestRate: 0,
  bestEfficiency: 0,
  highestBbbv: 0,
};

const FASTEST_KEPT = 5;
const RECENT_KEPT = 50;
const HISTORY = { games: 200, characters: 600_000 };

export const sizeName = ({ width, height, mines }: Pick<BoardSpec, 'width' | 'height' | 'mines'>) =>
  `${width}×${height}/${mines}`;

export const recordsKey = (spec: BoardSpec) => `${sizeName(spec)} ${logicOf(spec)}`;

/** The mean time of the last `count` wins. Returns undefined until there are that many. */
export const meanOfLast = (count: number, wins: Win[]) =>
  wins.length < count
    ? undefined
    : wins.slice(-count).reduce((sum, { time }) => sum + time, 0) / count;

/** By how many milliseconds the last five wins are faster than the five before. */
export function trendOf(wins: Win[]): number | undefined {
  const now = meanOfLast(5, wins);
  const before = meanOfLast(5, wins.slice(0, -5));
  return now === undefined || before === undefined ? undefined : before - now;
}

export const scoreOf = (game: ModernLog): Score => ({
  time: game.time,
  clicks: clicksIn(game),
  bbbv: game.setup.board ? bbbvOf(game.setup.board) : 0,
});

/** 3BV per second. It is 0 for a board that the first click clears. */
export const rateOf = ({ bbbv, time }: Score) => (time > 0 ? (1000 * bbbv) / time : 0);

export const efficiencyOf = ({ bbbv, clicks }: Score) =>
  Math.round((100 * bbbv) / Math.max(1, clicks));

const latest = (wins: Win[]) => wins.sort((a, b) => a.date - b.date).slice(-RECENT_KEPT);

export function withResult(
  records: SizeRecords,
  game: FinishedGame | undefined,
  device: string,
): SizeRecords {
  const tallies = withGame(records.tallies, device, game?.won === true);
  if (!game?.won) return { ...records, tallies };
  return {
    tallies,
    fastest: [...records.fastest, game].sort((a, b) => a.time - b.time).slice(0, FASTEST_KEPT),
    recent: latest([...records.recent, { date: game.date, time: game.time }]),
    bestRate: Math.max(records.bestRate, rateOf(game)),
    bestEfficiency: Math.max(records.bestEfficiency, efficiencyOf(game)),
    highestBbbv: Math.max(records.highestBbbv, game.bbbv),
  };
}

/** Keeps as many games as there is room for, with the newest first. */
export function trimmedHistory(games: FinishedGame[]): FinishedGame[] {
  let characters = 0;
  return [...games]
    .sort((a, b) => b.date - a.date)
    .filter(({ save }) => {
      // One game that is too long must not push out all the older ones.
      const fits = characters + save.length <= HISTORY.characters;
      if (fits) characters += save.length;
      return fits;
    })
    .slice(0, HISTORY.games);
}

export function mergedRecords(mine: SizeRecords, theirs: SizeRecords): SizeRecords {
  const highest = (figure: 'bestRate' | 'bestEfficiency' | 'highestBbbv') =>
    Math.max(mine[figure], theirs[figure]);
  return {
    tallies: mergedTallies(mine.tallies, theirs.tallies),
    fastest: union(mine.fastest, theirs.fastest)
      .sort((a, b) => a.time - b.time)
      .slice(0, FASTEST_KEPT),
    recent: latest(union(mine.recent, theirs.recent)),
    bestRate: highest('bestRate'),
    bestEfficiency: highest('bestEfficiency'),
    highestBbbv: highest('highestBbbv'),
  };
}
