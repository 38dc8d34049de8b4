import { arrive, choose, click, key, PHONE, reload, visit } from '../support/play';

const GAMES = ['mines', 'tetris', 'billiards', 'maze', 'balls'];

describe('the menu', () => {
  it('opens each game by mouse, and Esc and Back leave it', () => {
    visit('');
    GAMES.forEach((game, index) => {
      cy.get(`a[href="#/${game}"]`).realClick();
      arrive(game);
      if (index % 2) cy.go('back');
      else key.press('Escape');
      arrive('menu');
    });
  });

  it('works by arrows and Enter, and Esc closes a dialog first', () => {
    visit('');
    key.press('ArrowDown', 'ArrowRight', 'ArrowLeft', 'Enter');
    arrive('maze');
    click('How to play');
    cy.get('dialog').should('contain', 'Back to the menu');
    key.press('Escape');
    cy.get('dialog').should('not.exist');
    arrive('maze');
    key.press('Escape');
    arrive('menu');
    cy.focused().should('have.attr', 'href', '#/maze');
  });

  it('works by touch', PHONE, () => {
    visit('');
    cy.get('a[href="#/balls"]').realTouch();
    arrive('balls');
  });

  it('follows the browser’s language, and keeps what the player chooses', () => {
    visit('', {}, (page) =>
      Object.defineProperty(page.navigator, 'languages', { value: ['de', 'sk-SK'] }),
    );
    cy.contains('Bludisko');
    choose('Jazyk', 'Türkçe');
    click('Kara tahta');
    click('Ses');
    reload('menu');
    cy.get('html').should('have.attr', 'lang', 'tr').and('have.attr', 'data-theme', 'dark');
    cy.contains('Mayın Tarlası');
    cy.get('[aria-label=Ses]').should('have.attr', 'aria-pressed', 'false');
  });
});
