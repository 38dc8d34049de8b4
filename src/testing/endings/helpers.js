import { drivers } from '../drivers/all';

export const won = (finish, more) => ({ isWon: true, finish, ...more });
export const lost = (finish, more) => ({ isWon: false, finish, ...more });
export const level = (number) => (mode) => mode.session.beginFresh({}, number);

/** The driver's own way through a game. */
export const usually = (name) => async (mode, device) => {
  await drivers[name].work(mode, device);
  await drivers[name].finish(mode, device);
};

/** Wins with 3, 2 and 1 stars, for a `finish` that is told how many to lose. */
export const withEachStars = (finish, more) =>
  Object.fromEntries(
    [3, 2, 1].map((stars) => [
      `${stars} stars`,
      won((mode, device) => finish(mode, 3 - stars, device), { stars, ...more }),
    ]),
  );
