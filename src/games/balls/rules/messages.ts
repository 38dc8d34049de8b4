import { phrases } from '../../../core/phrase';

/** What a file can have too many of. */
export const say = phrases({
  balls: ['Balls', 'Labdák', 'Lopty', 'Toplar'],
  pegs: ['Pegs', 'Szögek', 'Kolíky', 'Çiviler'],
  walls: ['Walls', 'Falak', 'Steny', 'Duvarlar'],
});
