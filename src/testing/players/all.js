const files = import.meta.glob(['./*.js', '!./play.js'], { eager: true, import: 'players' });

/** By the name of the format that each one plays. */
export const players = Object.assign({}, ...Object.values(files));
