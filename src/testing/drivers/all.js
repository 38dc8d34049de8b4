// A driver plays one mode through what its view and its panel call. Each function gets the mode and the device.
//   create    makes the mode from a host
//   work      does something that the player would mind losing
//   replacers every way to put another game, table or drawing in its place
//   finish    plays a game to its end
//   save      stores the game under a name, where the mode can
//   hints     every way to be shown a hint
//   best      the record as the mode itself shows it
//   tool      what a tap does, and a setting of it that is not the first
//   view      the part of the state that does not move by itself
const files = import.meta.glob(['./*.js', '!./all.js'], { eager: true, import: 'drivers' });

/** By `game/mode`. */
export const drivers = Object.assign({}, ...Object.values(files));
