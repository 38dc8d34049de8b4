import { cell, DEALT, OLD_HAND } from '../support/boards';
import { arrive, button, click, key, mouse, result, stat, visit } from '../support/play';
import { expectStored } from '../support/storage';
import { enter } from '../support/tour';

const expectField = () => cy.focused().should('have.class', 'surface');

describe('Esc', () => {
  it('closes a dialog, a replay, the result and a text field before it leaves', () => {
    visit('mines', { 'mines-game': DEALT, ...OLD_HAND });
    mouse.click(cell(2, 0));
    mouse.click(cell(0, 0));
    click('Watch again');
    key.press('?');
    cy.get('dialog');
    key.press('Escape');
    cy.get('dialog').should('not.exist');
    cy.get('.scrubber');
    key.press('Escape');
    result();
    key.press('Escape');
    result().should('not.exist');
    cy.get('#command').realClick();
    key.press('Escape');
    expectField();
    click('Show the result');
    result();
    key.press('Escape', 'Escape');
    arrive('menu');
  });

  it('leaves a school exercise at any moment', () => {
    visit('mines?mode=classic');
    cy.focused().should('have.id', 'command');
    key.press('Escape');
    arrive('menu');
    for (const game of ['tetris', 'billiards']) {
      enter(game, 'classic');
      click('How to play');
      cy.get('dialog .keys');
      key.press('Escape');
      arrive('menu');
      cy.get('dialog').should('not.exist');
    }
  });

  it('closes only a dialog where the exercise does not demand more', () => {
    visit('maze?mode=classic');
    click('How to play');
    cy.get('dialog .keys');
    key.press('Escape');
    cy.get('dialog').should('not.exist');
    cy.hash().should('equal', '#/maze?mode=classic');
  });
});

describe('the keys go back to the field', () => {
  it('after a button, by mouse or by key', () => {
    visit('mines');
    click('Intermediate');
    expectField();
    button('Beginner').focus();
    key.press('Space');
    stat('mines').should('have.text', '10');
    key.press('Space', 'Space');
    expectStored('mines-game', ({ done }) => expect(done).to.equal(1));
  });

  it('after the map of tables', () => {
    visit('billiards');
    button('Table 1 of 48').focus();
    key.press('Enter');
    button('Table 2, 0 stars').focus();
    key.press('Enter');
    stat('table').should('have.text', '2');
    key.press('Space', 'Enter');
    stat('shots').should('have.text', '1');
  });
});

it('rings the field only for someone at the keyboard', () => {
  visit('maze');
  expectField().should('have.css', 'outline-style', 'none');
  key.press('ArrowLeft');
  expectField().should('have.css', 'outline-style', 'dotted');
  mouse.click(cell(3, 3));
  expectField().should('have.css', 'outline-style', 'none');
});
