import { GAMES } from '../app/games';
import { entry } from './formats';

export const pages = await Promise.all(GAMES.map((game) => game.stickers()));
export const entriesOf = (stored) =>
  Object.fromEntries(Object.entries(stored).map(([key, data]) => [key, entry(key, data)]));
