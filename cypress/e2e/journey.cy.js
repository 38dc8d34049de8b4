import { cell } from '../support/boards';
import {
  arrive,
  click,
  expectView,
  key,
  openFile,
  PHONE,
  reload,
  result,
  spoken,
  stat,
  status,
  tap,
  touch,
  visit,
} from '../support/play';
import { expectStored } from '../support/storage';

describe('the journey', () => {
  it('is walked by keys to three stars, which the map keeps', () => {
    visit('maze');
    key.press('ArrowRight', 'ArrowDown');
    spoken().should('contain', 'Found: the round key');
    expectStored('maze-journey', ({ moves }) => expect(moves).to.have.length(2));
    reload('maze');
    key.press('ArrowUp', 'ArrowRight', 'ArrowRight');
    result().find('.stars .won').should('have.length', 3);
    click('Next level');
    stat('level').should('have.text', '2');
    key.press('m');
    cy.get('dialog').should(([dialog]) => expect(dialog.getAnimations()).to.be.empty);
    click('Level 1, 3 stars');
    stat('level').should('have.text', '1');
  });

  it('tells a finger that it is stuck, and takes the move back', PHONE, () => {
    visit('maze', { 'maze-journey': { id: 'gates-1', moves: [] } });
    expectView(({ turned }) => expect(turned).to.equal(true));
    touch.swipe(cell(2, 4), cell(3, 4));
    [0, 1].forEach(() => touch.swipe(cell(4, 2), cell(4, 1)));
    status().should('contain', 'no way on');
    tap('Undo');
    status().should('contain', 'along its arrows');
  });

  it('turns with the phone in the middle of a level, and the keys follow', PHONE, () => {
    visit('maze');
    key.press('ArrowDown', 'ArrowRight');
    stat('keys').should('have.text', '1/1');
    cy.viewport(844, 390);
    expectView(({ width, height }) => expect(width).to.be.above(height));
    key.press('ArrowUp', 'ArrowRight', 'ArrowRight');
    result().find('.stars .won').should('have.length', 3);
  });

  it('has a map that keys can walk, with Endless in sight at its end and a way back', () => {
    visit('maze');
    key.press('m');
    cy.get('.last-stop').should(([stop]) =>
      expect(stop.getBoundingClientRect().bottom).to.be.below(Cypress.config('viewportHeight')),
    );
    key.press('ArrowRight', 'ArrowRight', 'ArrowDown');
    cy.focused().should('have.attr', 'aria-label', 'Level 9, 0 stars');
    key.press('End', 'Enter');
    cy.get('[data-mode=walk]');
    arrive('maze');
    click('Map');
    cy.get('[data-mode=journey]');
    cy.get('dialog [aria-current=true]').should('contain', '1');
  });

  it('hands a file to Endless', () => {
    visit('maze');
    openFile('OOX\nXOX\nXOO');
    cy.get('[data-mode=walk]');
    stat('steps').should('have.text', '0/4');
  });
});
