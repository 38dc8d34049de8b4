import { arrive, goTo } from './play';

/** Each game's mode ids, by the game's id. */
export const MODES = Cypress.env('games');

/** Opens a mode without loading the page again. */
export function enter(game, mode) {
  goTo(`#/${game}?mode=${mode}`);
  cy.get(`[data-game=${game}][data-mode=${mode}]`);
  arrive(game);
}
