import { clamp } from '../../core/geometry';
import { say, verbatim, type Phrase } from '../../core/language/phrase';
import { excerpt } from '../../core/refusal';
import { homeOf } from '../../storage/set-aside';
import type { StoredEntries } from '../../games/entry';
import { gameOf } from '../stored';

const OWN: StoredEntries = {
  settings: ['settings'],
  days: ['days'],
  'days-help': ['days'],
  'days-late': ['days'],
  'challenges-sent': ['replays'],
  'challenges-tried': ['replays'],
  'challenges-sent-answers': ['answers'],
  'room-results': ['rooms'],
  'room-replay': ['replays'],
  'exercise-ticks': ['ticks'],
  looks: ['looks'],
  stickers: ['stickers'],
  activity: ['menu'],
};

const ARCADE = verbatim('Recess Arcade');

export const ownerOf = (key: string) => gameOf(key)?.title ?? ARCADE;

/** What an entry holds and for which mode, as far as this version knows. */
export function describe(key: string) {
  const home = homeOf(key);
  const game = gameOf(key);
  const [format, variant] = home.split(':');
  const known = new Map(Object.entries(game?.stored ?? OWN));
  const [holding, modeId] = known.get(home) ?? known.get(format) ?? [];
  const modeWith = (id?: string) => game?.modes.find((mode) => mode.id === id);
  return { holding, mode: modeWith(variant) ?? modeWith(modeId) };
}

/** Returns a text such as "drawing (Draw)". */
export function contentOf(key: string): Phrase {
  const { holding, mode } = describe(key);
  if (!holding) return verbatim(excerpt(homeOf(key), 40));
  return mode
    ? say('storage.inMode', { what: say(`storage.holding.${holding}`), mode: mode.name })
    : say(`storage.holding.${holding}`);
}

/** Returns a text such as "Maze: drawing (Draw)". */
export const nameOf = (key: string) =>
  say('storage.entry', { owner: ownerOf(key), content: contentOf(key) });

/** Groups the keys by their game. The arcade's own entries form one more group. */
export function byOwner(keys: string[]): { owner: Phrase; keys: string[] }[] {
  return [...new Set(keys.map(ownerOf))].map((owner) => ({
    owner,
    keys: keys.filter((key) => ownerOf(key) === owner),
  }));
}

export function sizeOf(bytes: number): Phrase {
  const power = clamp(Math.floor(Math.log10(bytes) / 3), 1, 3);
  const unit = ['kilobyte', 'megabyte', 'gigabyte'][power - 1];
  return {
    number: Math.max(0.1, bytes / 1000 ** power),
    style: { style: 'unit', unit, maximumFractionDigits: 1 },
  };
}
