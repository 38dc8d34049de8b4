// What a mode does first with a save that has opened. The fuzz test does the same with damaged saves.
import { checkLog } from '../../engine/check-log';
import { advance, resumed } from '../../engine/play';
import { GAME_TYPES } from '../game-types';

const files = import.meta.glob(['./*.js', '!./all.js'], { eager: true, import: 'uses' });
const own = Object.assign({}, ...Object.values(files));

/** A game is checked as a challenge, opened, and played on for a moment. Its own use gets the opened game. */
function useOfGame({ rules, format }) {
  return (saved) => {
    checkLog(rules, saved);
    const game = resumed(rules, saved);
    advance(rules, game, game.time + 20);
    own[format.name]?.(game);
  };
}

/** By the format's name. */
export const uses = {
  ...own,
  ...Object.fromEntries(GAME_TYPES.map((type) => [type.format.name, useOfGame(type)])),
};
