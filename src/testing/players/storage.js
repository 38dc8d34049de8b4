import { anyName, form, oneOf } from './play';

export const players = {
  change: form({ key: anyName, base: oneOf(undefined, '{}'), text: anyName }),
  shared: form({ game: anyName, mode: anyName, payload: anyName }),
};
