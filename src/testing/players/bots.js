import { anyName, form, oneOf } from './play';

export const players = {
  'bot-replay': form({
    bot: anyName,
    seed: anyName,
    fault: oneOf(undefined, 'Line 3.'),
    game: anyName,
  }),
};
