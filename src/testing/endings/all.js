// Every kind of ending of every mode that has one, and a seeded way to reach it.
//   begin   chooses the level or the opponent, where the first game cannot end in this way
//   finish  plays the game in progress to this ending, whatever its deal
//   isWon, stars  what the result card must show
const files = import.meta.glob(['./*.js', '!./all.js', '!./helpers.js'], {
  eager: true,
  import: 'endings',
});

/** By `game/mode`. */
export const ENDINGS = Object.assign({}, ...Object.values(files));
