import { union } from '../../../core/merge';
import { bbbvOf } from './bbbv';
import type { Setup } from './deal';
import type { Game } from './game';

export interface Score {
  time: number;
  bbbv: number;
  clicks: number;
}

/** A finished game, with its save file so that it can be watched again. */
export interface Finished extends Score {
  size: string;
  won: boolean;
  date: number;
  save: string;
}

export interface SizeRecords {
  played: number;
  won: number;
  fastest: Finished[];
  bestRate: number;
  bestEfficiency: number;
  highestBbbv: number;
}

export const NO_RECORDS: SizeRecords = {
  played: 0,
  won: 0,
  fastest: [],
  bestRate: 0,
  bestEfficiency: 0,
  highestBbbv: 0,
};

const FASTEST_KEPT = 5;
const HISTORY = { games: 200, characters: 600_000 };

export const sizeName = ({ width, height, mines }: Setup) => `${width}×${height}/${mines}`;

/** No-guess boards are easier to win, so they have records of their own. */
export const recordsKey = (setup: Setup) =>
  `${sizeName(setup)} ${setup.noGuess ? 'no-guess' : 'random'}`;

export const scoreOf = ({ board, time, clicks }: Game): Score => ({
  time,
  clicks,
  bbbv: board ? bbbvOf(board) : 0,
});

/** 3BV a second. A board that one click clears has no rate. */
export const rateOf = ({ bbbv, time }: Score) => (time > 0 ? (1000 * bbbv) / time : 0);

export const efficiencyOf = ({ bbbv, clicks }: Score) =>
  Math.round((100 * bbbv) / Math.max(1, clicks));

export function withResult(records: SizeRecords, game: Finished | undefined): SizeRecords {
  const played = records.played + 1;
  if (!game?.won) return { ...records, played };
  return {
    played,
    won: records.won + 1,
    fastest: [...records.fastest, game].sort((a, b) => a.time - b.time).slice(0, FASTEST_KEPT),
    bestRate: Math.max(records.bestRate, rateOf(game)),
    bestEfficiency: Math.max(records.bestEfficiency, efficiencyOf(game)),
    highestBbbv: Math.max(records.highestBbbv, game.bbbv),
  };
}

/** The newest games first, as many as there is room for. */
export function trimmedHistory(games: Finished[]): Finished[] {
  let characters = 0;
  return games
    .toSorted((a, b) => b.date - a.date)
    .filter(
      ({ save }, index) =>
        (characters += save.length) <= HISTORY.characters && index < HISTORY.games,
    );
}

/** The counts are those of the device that has played more: adding them would count a shared past twice. */
export function mergedRecords(mine: SizeRecords, theirs: SizeRecords): SizeRecords {
  const highest = (figure: 'bestRate' | 'bestEfficiency' | 'highestBbbv') =>
    Math.max(mine[figure], theirs[figure]);
  return {
    ...(theirs.played > mine.played ? theirs : mine),
    fastest: union(mine.fastest, theirs.fastest)
      .sort((a, b) => a.time - b.time)
      .slice(0, FASTEST_KEPT),
    bestRate: highest('bestRate'),
    bestEfficiency: highest('bestEfficiency'),
    highestBbbv: highest('highestBbbv'),
  };
}
